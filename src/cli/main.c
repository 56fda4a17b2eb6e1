#include <SDL_main.h>
#include <signal.h>

#include "cli/cli.h"
#include "platform/terminal.h"

int main(int argc, char **argv) {
#ifdef SIGXFSZ
    /* Makes a write past the file size limit fail with an error instead of killing the process. */
    signal(SIGXFSZ, SIG_IGN);
#endif
    const Terminal terminal = terminal_attach();
    const ExitStatus status = cli_run(argc - 1, (const char *const *)argv + 1,
                                      (Console){stdout, stderr, terminal.absent});
    terminal_release(terminal);
    return (int)status;
}
