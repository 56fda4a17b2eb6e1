#include "screens/parts/hints.h"

#include "screens/registry.h"
#include "session/seats.h"
#include "ui/widgets.h"

static const float WAIT_SECONDS = 0.8f, FADE_SECONDS = 0.5f, SHOWN_SECONDS = 6;

static ShortString setting_name(const GameUi *game_ui) {
    return short_string("%s.hints_seen", game_ui->game->schema->id);
}

static int seen_count(const App *app, const GameUi *game_ui) {
    return (int)(kv_store_get(&app->profile.settings, setting_name(game_ui).text) & INT16_MAX);
}

static void set_seen_count(App *app, const GameUi *game_ui, int count) {
    kv_store_set(&app->profile.settings, setting_name(game_ui).text, count);
    kv_store_save(&app->profile.settings, app->profile.worker);
}

void hints_advance(Hints *hints, const Session *session, float seconds) {
    App *app = session->app;
    const GameUi *game_ui = session->launch.game_ui;
    /* A hint names the keys of a single device, so none is shown in local co-op. */
    if (!seats_played(session) || app->devices.shared || session->over ||
        session_status(session).waiting)
        return;
    const int seen = seen_count(app, game_ui);
    const ShortString now = game_ui->hint(&app->ui, session_shown_snapshot(session), seen);
    if (*now.text) hints->text = now; /* Refresh the text, since the player may switch devices. */
    if (!*hints->text.text) return;
    hints->age += min_f(seconds, MAX_FRAME_MS / 1000.0f);
    if (hints->age < WAIT_SECONDS + SHOWN_SECONDS) return;
    *hints = (Hints){0};
    set_seen_count(app, game_ui, seen + 1);
}

void hints_draw(const Hints *hints, Canvas *canvas, uint32_t accent) {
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

    draw_panel(canvas, box_around(at, text_width(canvas, hint, style) + 52, 46),
               (Panel){.corner = 12,
                       .cut = true,
                       .top = rgba(INK, 0.6f * opacity),
                       .bottom = rgba(INK, 0.6f * opacity),
                       .edge = rgba(accent, 0.7f * opacity),
                       .edge_width = 1.5f});
    draw_text(canvas, at, hint, style);
    canvas->transform = before;
}

void hints_reset(App *app) {
    for (int game = 0; game < GAME_COUNT; game++) set_seen_count(app, GAME_UIS[game], 0);
}

bool hints_none_seen(const App *app) {
    int seen = 0;
    for (int game = 0; game < GAME_COUNT; game++) seen += seen_count(app, GAME_UIS[game]);
    return seen == 0;
}
