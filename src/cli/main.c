#include <SDL_main.h>

#include "cli/cli.h"
#include "platform/desktop.h"
#include "platform/terminal.h"

int main(int argc, char **argv) {
    terminal_soften_signals();
    const Terminal terminal = terminal_attach();
    const ExitStatus status =
        cli_run(argc - 1, (const char *const *)argv + 1,
                (Console){stdout, stderr, .unread = terminal.absent || !stream_is_terminal(stderr),
                          .absent = terminal.absent, .alert = desktop_alert});
    terminal_release(terminal);
    return (int)status;
}
