#include "platform/terminal.h"

#include <SDL.h>
#include <signal.h>
#include <unistd.h>

#ifdef _WIN32
#include <fcntl.h>
#include <windows.h>

static bool is_connected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

Terminal terminal_attach(void) {
    const bool has_out = is_connected(STD_OUTPUT_HANDLE), has_err = is_connected(STD_ERROR_HANDLE),
               attached = AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_out) freopen(attached ? "CONOUT$" : "NUL", "w", stdout);
    if (!has_err) freopen(attached ? "CONOUT$" : "NUL", "w", stderr);
    setvbuf(stderr, NULL, _IONBF, 0);
    /* With no CRLF translation, output is the same bytes on every system. */
    _setmode(_fileno(stdout), _O_BINARY);
    const Terminal terminal = {!has_err && !attached, GetConsoleOutputCP()};
    SetConsoleOutputCP(CP_UTF8);
    return terminal;
}

void terminal_release(Terminal terminal) {
    if (terminal.old_code_page) SetConsoleOutputCP(terminal.old_code_page);
}

/* Windows has none of those signals. */
void terminal_soften_signals(void) {
}
#else
Terminal terminal_attach(void) {
    return (Terminal){0};
}

void terminal_release(Terminal terminal) {
    (void)terminal;
}

static void on_hangup(int number) {
    (void)number;
    raise(SIGTERM);
}

void terminal_soften_signals(void) {
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    struct sigaction inherited;
    sigaction(SIGHUP, NULL, &inherited);
    /* Under nohup, a hangup must stay ignored. */
    if (inherited.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = on_hangup, .sa_flags = SA_RESTART},
                  NULL);
}
#endif

bool stream_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

/* SDL's event subsystem needs no display, and turns SIGINT and SIGTERM into SDL_QUIT. */
void terminal_catch_interrupts(bool on) {
    if (on)
        SDL_InitSubSystem(SDL_INIT_EVENTS);
    else
        SDL_QuitSubSystem(SDL_INIT_EVENTS);
}

bool quit_was_requested(void) {
    return SDL_QuitRequested();
}
