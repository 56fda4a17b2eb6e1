#include <SDL_main.h>
#include <signal.h>

#include "cli/cli.h"

int main(int argc, char **argv) {
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN); /* A write past the user's limit then fails as on a full disk. */
#endif
    return (int)cli_run(argc - 1, (const char *const *)argv + 1, (Console){stdout, stderr});
}
