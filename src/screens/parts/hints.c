#include "screens/parts/hints.h"

#include "screens/registry.h"
#include "session/seats.h"
#include "ui/widgets.h"

static const float WAIT_SECONDS = 0.8f, FADE_SECONDS = 0.5f, SHOWN_SECONDS = 6, READING_SECONDS = 3;

enum { MAX_CUES = 15 };

/* The settings hold how many lessons have been seen, and a bit for each cue. */
static const char LESSONS[] = "hints_seen", CUES[] = "cues_seen";

static ShortString setting_name(const GameUi *game_ui, const char *kind) {
    return short_string("%s.%s", game_ui->game->schema->id, kind);
}

static int get_seen(const App *app, const GameUi *game_ui, const char *kind) {
    return (int)(kv_store_get(&app->profile.settings, setting_name(game_ui, kind).text) &
                 INT16_MAX);
}

static void set_seen(App *app, const GameUi *game_ui, const char *kind, int value) {
    kv_store_set(&app->profile.settings, setting_name(game_ui, kind).text, value);
    kv_store_save(&app->profile.settings, app->profile.worker);
}

static void mark_seen(const Hints *hints, App *app, const GameUi *game_ui) {
    if (hints->cue)
        set_seen(app, game_ui, CUES, get_seen(app, game_ui, CUES) | 1 << (hints->cue - 1));
    else
        set_seen(app, game_ui, LESSONS, get_seen(app, game_ui, LESSONS) + 1);
}

static bool has_been_read(const Hints *hints) {
    return hints->age > WAIT_SECONDS + READING_SECONDS;
}

/* A cue cannot wait, so it begins to fade in at once. It also interrupts a later cue. */
static void look_for_cue(Hints *hints, App *app, const GameUi *game_ui, const void *snapshot) {
    const int seen = get_seen(app, game_ui, CUES);
    for (int cue = 0; cue + 1 != hints->cue && cue < MAX_CUES; cue++) {
        if (seen & 1 << cue) continue;
        const ShortString text = game_ui->cue(&app->ui, snapshot, cue);
        if (!*text.text) continue;
        if (has_been_read(hints)) mark_seen(hints, app, game_ui);
        *hints = (Hints){text, WAIT_SECONDS, cue + 1};
        return;
    }
}

void hints_advance(Hints *hints, const Session *session, float seconds) {
    App *app = session->app;
    const GameUi *game_ui = session->launch.game_ui;
    /* A hint names the keys of a single device, so none is shown in local co-op. */
    if (!seats_played(session) || app->devices.shared || session->over ||
        session_status(session).waiting)
        return;
    const void *snapshot = session_shown_snapshot(session);
    look_for_cue(hints, app, game_ui, snapshot);
    const int lessons = get_seen(app, game_ui, LESSONS);
    const ShortString now = hints->cue ? game_ui->cue(&app->ui, snapshot, hints->cue - 1)
                                       : game_ui->hint(&app->ui, snapshot, lessons);
    if (*now.text) hints->text = now; /* Refresh the text, since the player may switch devices. */
    if (!*hints->text.text) return;
    hints->age += min_f(seconds, MAX_FRAME_MS / 1000.0f);
    /* Once a cue has been read, it fades as soon as its moment is over. */
    if (hints->cue && !*now.text && has_been_read(hints))
        hints->age = max_f(hints->age, WAIT_SECONDS + SHOWN_SECONDS - FADE_SECONDS);
    if (hints->age < WAIT_SECONDS + SHOWN_SECONDS) return;
    mark_seen(hints, app, game_ui);
    *hints = (Hints){0};
}

void hints_draw(const Hints *hints, const Session *session) {
    const GameUi *game_ui = session->launch.game_ui;
    Canvas *canvas = session->app->ui.canvas;
    const float shown = hints->age - WAIT_SECONDS,
                opacity = saturate(min_f(shown, SHOWN_SECONDS - shown) / FADE_SECONDS);
    if (opacity == 0) return;
    const char *hint = hints->text.text;
    const ViewTransform before = canvas->transform;
    canvas->transform = canvas_hud_transform(canvas);
    const Box window = canvas_visible(canvas);
    const Vec2 at = {PAGE_WIDTH / 2.0f, window.y + window.height - 104 - 8 * opacity};
    const TextStyle style = {.size = 19,
                             .colour = rgba(CREAM, opacity),
                             .align = ALIGN_CENTRE,
                             .room = window.width - 120};

    const Box box = box_around(at, text_width(canvas, hint, style) + 52, 46);
    const PoolPosition start = pool_position(&canvas->pool);
    draw_panel(canvas, box,
               (Panel){.corner = 12,
                       .cut = true,
                       .top = rgba(INK, 0.6f * opacity),
                       .bottom = rgba(INK, 0.6f * opacity),
                       .edge = rgba(game_ui->accent, 0.7f * opacity),
                       .edge_width = 1.5f});
    draw_text(canvas, at, hint, style);
    pool_fade_since(&canvas->pool, start, session_plate_opacity(session, box));
    canvas->transform = before;
}

void hints_reset(App *app) {
    for (int game = 0; game < GAME_COUNT; game++) {
        set_seen(app, GAME_UIS[game], LESSONS, 0);
        set_seen(app, GAME_UIS[game], CUES, 0);
    }
}

bool hints_none_seen(const App *app) {
    int seen = 0;
    for (int game = 0; game < GAME_COUNT; game++)
        seen += get_seen(app, GAME_UIS[game], LESSONS) + get_seen(app, GAME_UIS[game], CUES);
    return seen == 0;
}
