#include "platform/terminal.h"

#include <signal.h>
#include <unistd.h>

#ifdef _WIN32
#include <fcntl.h>
#include <windows.h>

static bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

Terminal terminal_attach(void) {
    const bool has_out = leads_somewhere(STD_OUTPUT_HANDLE),
               has_err = leads_somewhere(STD_ERROR_HANDLE),
               attached = AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_out) freopen(attached ? "CONOUT$" : "NUL", "w", stdout);
    if (!has_err) freopen(attached ? "CONOUT$" : "NUL", "w", stderr);
    setvbuf(stderr, NULL, _IONBF, 0);
    _setmode(_fileno(stdout), _O_BINARY); /* A dump is then the same bytes on every system. */
    const Terminal terminal = {!has_err && !attached, GetConsoleOutputCP()};
    SetConsoleOutputCP(CP_UTF8);
    return terminal;
}

void terminal_release(Terminal terminal) {
    if (terminal.old_code_page) SetConsoleOutputCP(terminal.old_code_page);
}
#else
Terminal terminal_attach(void) {
    return (Terminal){0};
}

void terminal_release(Terminal terminal) {
    (void)terminal;
}
#endif

bool terminal_shows(FILE *stream) {
    return isatty(fileno(stream));
}

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number) {
    signal(number, note_interrupt); /* Some systems forget a handler once it has run. */
    interrupted = 1;
}

/* One that was set to be ignored, as for a job in the background, stays so. */
static void handle(int number, void (*handler)(int)) {
    if (signal(number, handler) == SIG_IGN) signal(number, SIG_IGN);
}

void terminal_catch_interrupts(bool on) {
    interrupted = 0;
    handle(SIGINT, on ? note_interrupt : SIG_DFL);
    handle(SIGTERM, on ? note_interrupt : SIG_DFL);
}

bool terminal_was_interrupted(void) {
    return interrupted;
}
