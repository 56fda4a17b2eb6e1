#include "screens/parts/session_draw.h"

#include "screens/parts/hitboxes.h"
#include "screens/parts/race_draw.h"
#include "session/seats.h"
#include "ui/widgets.h"

void session_draw_world(const Session *session) {
    Canvas *canvas = session->app->ui.canvas;
    const float blend = session->over ? 1 : accumulator_blend(&session->accumulator);
    const ViewTransform world = session->launch.game_ui->view->draw_world(
        session->view, session_shown_snapshot(session), blend);
    if (session->race) race_draw_ghosts(session, world, blend);
    const bool with_grid = session->app->debug_level == DEBUG_HITBOXES;
    if (!with_grid && !session->monitor.shows_hitboxes) return;
    canvas_flush(canvas);
    canvas->transform = world;
    session->launch.game_ui->view->draw_shape_hitboxes(canvas, session_shown_snapshot(session));
    hitboxes_draw(canvas, session_shown_run(session), blend, with_grid);
    canvas->transform = canvas_page_transform(canvas);
}

static void draw_practice_tag(const Session *session) {
    const Ui *ui = &session->app->ui;
    const Box window = canvas_visible(ui->canvas),
              tag = box_around(vec2(PAGE_WIDTH / 2.0f, window.y + window.height - 11), 130, 19);
    canvas_flush(ui->canvas);
    draw_pill(ui->canvas, tag, 6, rgba(GOLD, 0.9f));
    draw_text(ui->canvas, box_centre(tag), "PRACTICE",
              (TextStyle){.size = 12,
                          .colour = rgb(INK),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .tracking = 2,
                          .room = tag.width - 12});
}

void session_draw_hud(const Session *session) {
    const GameUi *game_ui = session->launch.game_ui;
    Canvas *canvas = session->app->ui.canvas;
    canvas->transform = canvas_hud_transform(canvas);
    const char *notes[MAX_PLAYERS];
    ShortString texts[MAX_PLAYERS], keys[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        texts[seat] = seat_note(session, seat);
        notes[seat] = texts[seat].text;
    }
    for (int seat = 0; seat < session_setup(session)->players; seat++)
        keys[seat] = seat_key_name(session, seat, CONTROL_ABILITY);
    game_ui->view->draw_hud(
        session->view, session_shown_snapshot(session),
        (HudNotes){session->race ? NO_BEST_SCORE : session->best_score, notes, keys,
                   session->app->devices.mouse_aims && session->mode != SESSION_REPLAY});
    canvas->transform = canvas_hud_transform(canvas);
    if (session->race) race_draw_standing(session);
    if (session_is_practice(session)) draw_practice_tag(session);
    if (session->career) game_ui->career->draw_announcement(session->career);
    canvas->transform = canvas_page_transform(canvas);
}

void session_draw_waiting(const Session *session) {
    const Ui *ui = &session->app->ui;
    if (!match_is_stalled(session->launch.match)) return;
    canvas_flush(ui->canvas);
    widget_sheet(ui, box_around(vec2(PAGE_WIDTH / 2.0f, 250), 420, 64));
    widget_spinner(ui, vec2(PAGE_WIDTH / 2.0f - 172, 250), 14, session->launch.game_ui->accent);
    widget_name(ui, vec2(PAGE_WIDTH / 2.0f + 16, 250),
                session->launch.match->hosts || session_setup(session)->players > 2
                    ? "Waiting for the other players"
                    : "Waiting for the host",
                19, 330);
}

void session_draw_progress(const Session *session, const char *title, const char *line,
                           float share) {
    const Ui *ui = &session->app->ui;
    const Box track = {390, 392, 500, 14};
    draw_fill(ui->canvas, LAYER_PAINT, canvas_visible(ui->canvas), rgb(0x060818), rgb(0x14223E));
    canvas_flush(ui->canvas);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 300), title, line, session->launch.game_ui->accent);
    widget_progress(ui, track, 5, share);
    widget_name(ui, vec2(PAGE_WIDTH / 2.0f, 436),
                format_clock(time_to_seconds(session_status(session).clock.now)).text, 20, 200);
}
