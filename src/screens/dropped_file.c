#include "screens/screens.h"

#include "profile/replay_file.h"

/* A file that is dropped in the middle of a run must not end it. */
void open_dropped_file(App *app, const char *path) {
    if (app->scenes.count == 0 || app->scenes.stack[0]->type == &RUN_SCREEN || app->connected)
        return;
    if (is_replay_file(path))
        watch_replay(app, path, NULL);
    else
        install_mod(app, path);
}
