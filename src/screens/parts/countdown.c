#include "screens/parts/countdown.h"

#include "ui/widgets.h"

static int beats_left(const Session *session) {
    return (int)ceilf(session->countdown / COUNTDOWN_BEAT_SECONDS);
}

/* A slow frame must not eat the countdown, since the player has not seen it yet. */
bool countdown_advance(Session *session, int64_t nanoseconds) {
    if (session->countdown <= 0) return false;
    const int before = beats_left(session);
    const bool is_starting = session->countdown == COUNTDOWN_SECONDS;
    session->countdown = max_f(session->countdown - min_f((float)nanoseconds / 1e9f, 0.1f), 0);
    if (beats_left(session) != before || is_starting)
        ui_sound(&session->app->ui, session->countdown > 0 ? "count" : "count-go");
    session_ignore_held_buttons(session);
    if (session->race)
        race_update(session->race, session_status(session).clock.now, &session->app->notices);
    return true;
}

/* The dial is above the window's middle, so that it does not hide a hero. It fades over a ship. */
void countdown_draw(const Session *session) {
    if (session->countdown <= 0) return;
    Canvas *canvas = session->app->ui.canvas;
    const Vec2 centre = {PAGE_WIDTH / 2.0f, 200};
    const Colour accent = rgb(session->launch.game_ui->accent);
    const float left =
        session->countdown / COUNTDOWN_BEAT_SECONDS - (float)(beats_left(session) - 1);
    canvas_flush(canvas);
    const PoolPosition start = pool_position(&canvas->pool);
    draw_mask(canvas, LAYER_PAINT, MASK_DISC, centre, 54, 1, rgba(INK, 0.75f));
    draw_band(canvas, LAYER_PAINT,
              (Band){centre, 50, -PI / 2, TAU * left, {6, 6}, {accent, accent}});
    draw_text(
        canvas, centre, NUMBER_TEXT(beats_left(session)),
        (TextStyle){.size = 60, .colour = rgb(WHITE), .face = FACE_BLACK, .align = ALIGN_CENTRE});
    pool_fade_since(&canvas->pool, start,
                    max_f(session_plate_opacity(session, box_around(centre, 90, 90)), 0.55f));
}
