#include "screens/parts/rehearsal.h"

#include "base/hash.h"
#include "screens/screens.h"

/* The game's own screens come first, since a draft is needed soonest. Returns NULL past the last.
 */
static const SceneType *nth_screen(const GameUi *game_ui, int nth) {
    static const SceneType *const SHARED[] = {&PAUSE_SCREEN, &RESULTS_SCREEN};
    for (const SceneType *const *choice = game_ui->choices; choice && *choice; choice++)
        if (nth-- == 0) return *choice;
    return nth < COUNT_OF(SHARED) ? SHARED[nth] : NULL;
}

static uint64_t conditions_of(const App *app) {
    Hash hash = {(uint64_t)app->preference_changes};
    hash_real(&hash, canvas_page_transform(app->ui.canvas).scale);
    hash_int(&hash, app->devices.active_pad != 0); /* Prompts name the buttons of that device. */
    return hash.value;
}

bool rehearsal_advance(Rehearsal *rehearsal, Session *session) {
    App *app = session->app;
    if (!app->preloads) return false;
    const uint64_t conditions = conditions_of(app);
    if (rehearsal->conditions != conditions) *rehearsal = (Rehearsal){.conditions = conditions};
    const SceneType *screen = nth_screen(session->launch.game_ui, rehearsal->screen);
    if (!screen) return false;
    const Hotspots hotspots = app->hotspots;
    canvas_begin_rehearsal(app->ui.canvas);
    const bool has_sample = screen->rehearse && screen->rehearse(session, rehearsal->sample);
    const bool complete = canvas_end_rehearsal(app->ui.canvas);
    app->hotspots = hotspots;
    if (!has_sample)
        *rehearsal = (Rehearsal){conditions, rehearsal->screen + 1, 0};
    else if (complete)
        rehearsal->sample++;
    return true;
}
