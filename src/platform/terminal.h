/* Standard output and error. On Windows a program with a window starts without them. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct Terminal {
    bool absent;            /* Messages reach nobody, as after a double click. */
    unsigned old_code_page; /* or 0 */
} Terminal;

/* From now on both take UTF-8, and go to the terminal that started the program unless they were
 * sent elsewhere. */
Terminal terminal_attach(void);
void terminal_release(Terminal terminal);

bool terminal_shows(FILE *stream);

/* While this is on, Ctrl-C or a request to terminate is noted, and does not end the program. */
void terminal_catch_interrupts(bool on);
bool terminal_was_interrupted(void);
