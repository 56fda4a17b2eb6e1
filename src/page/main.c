/* The program that a web page runs, in place of the command line's.
 *
 *     tidestorm FOLDER [setup CODE | replay FILE]
 *
 * FOLDER holds the player's files. tools/web/page.js passes the arguments. */
#include "base/memory.h"
#include "platform/browser.h"
#include "platform/wall_clock.h"
#include "profile/installed_mods.h"
#include "profile/settings.h"
#include "screens/registry.h"
#include "screens/screens.h"

typedef struct Loop {
    App *app;
    int64_t last_frame_at;
} Loop;

/* The page sets the pace, so a lower frame rate means leaving frames out. They come a little
 * unevenly, and one that is nearly due is taken. */
static void run_frame(void *context) {
    Loop *loop = context;
    App *app = loop->app;
    const int64_t last = loop->last_frame_at;
    const int64_t now = wall_nanoseconds(),
                  period = frame_limiter_period(app_activity(app),
                                                setting_get(&app->profile, SETTING_FRAME_CAP), 0);
    if (now - last < period * 4 / 5) return;
    app_frame(app, last ? now - last : 0);
    open_title_if_no_screen(app); /* A page cannot quit. */
    browser_note_frame(scenes_top(&app->scenes)->type->name);
    loop->last_frame_at = now;
}

static void open_first_screen(App *app, const char *kind, const char *value) {
    open_title_if_no_screen(app);
    if (strcmp(kind, "setup") == 0) play_setup_code(app, value);
    if (strcmp(kind, "replay") == 0) watch_replay(app, value, NULL);
    scenes_apply_changes(&app->scenes);
}

int main(int count, char **arguments) {
    Profile profile = {0};
    Error problem = {{0}}, failure = {{0}};
    profile_open(&profile, arguments[1], &problem);
    Content *content = installed_mods_load(&profile, recipe_of(NULL, 0));
    App *app = app_create(content, placement_of_size(PAGE_WIDTH, PAGE_HEIGHT), true, &failure);
    if (!app) {
        fprintf(stderr, "%s\n", failure.message);
        return 1;
    }
    app->open_file = open_dropped_file;
    app->notices.log = stderr;
    notice_post(&app->notices, NOTICE_PROBLEM, problem.message);
    app_take_profile(app, profile);
    open_first_screen(app, count == 4 ? arguments[2] : "", arguments[count - 1]);
    Loop *loop = NEW(Loop);
    loop->app = app;
    browser_run_frames(run_frame, loop);
    return 0;
}
