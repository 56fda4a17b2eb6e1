#include "screens/quitting.h"

static void quit_unsaved(void *app) {
    ((App *)app)->must_quit = true;
}

const Question QUIT_UNSAVED = {
    "Not everything is saved",
    "A file could not be written. Free some space, or make the folder writable, and try again. If "
    "you quit now, your latest progress is lost.",
    "Try again", "Quit without saving", quit_unsaved};

bool ask_if_unsaved(App *app) {
    Error cause;
    if (app->must_quit || profile_is_saved(&app->profile, &cause)) return false;
    notice_post(&app->notices, NOTICE_PROBLEM, cause.message);
    ask(app, &QUIT_UNSAVED, app);
    return true;
}
