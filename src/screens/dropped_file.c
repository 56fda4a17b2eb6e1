#include "screens/screens.h"

#include "profile/replay_file.h"

/* A dropped file is ignored during a run or while the network is in use, so that it ends
 * neither. */
void open_dropped_file(App *app, const char *path) {
    if (app->scenes.count == 0 || app->scenes.stack[0]->type == &RUN_SCREEN || app->connected)
        return;
    if (is_replay_file(path)) {
        finish_loading_mods(app);
        watch_replay(app, path, NULL);
    } else {
        install_mod(app, path);
    }
}
