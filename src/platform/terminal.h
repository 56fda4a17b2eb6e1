/* Sets up standard output and standard error, which a Windows GUI program starts without, and
 * catches Ctrl-C. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct Terminal {
    bool absent;            /* There is no stderr, as after a double click on Windows. */
    unsigned old_code_page; /* The Windows console code page to restore, or 0. */
} Terminal;

/* Makes stdout and stderr accept UTF-8, and connects them to the terminal that started the program
 * unless they are redirected. Does nothing outside Windows. */
Terminal terminal_attach(void);
void terminal_release(Terminal terminal);

/* Returns whether the stream is a terminal, rather than a file or a pipe. */
bool stream_is_terminal(FILE *stream);

/* Keeps signals from ending the program before it has saved. A closed terminal then acts as a
 * termination request, and a write to a closed pipe or past the file size limit merely fails. */
void terminal_soften_signals(void);

/* While this is on, Ctrl-C and termination requests do not end the program. Poll for them with
 * quit_was_requested. */
void terminal_catch_interrupts(bool on);
/* Whether Ctrl-C, a termination request or the window's close button has asked the program to end.
 * Long-running work should poll this. */
bool quit_was_requested(void);
