#include "screens/parts/seat_tabs.h"

#include "session/seats.h"
#include "ui/widgets.h"

void seat_tabs_act(Session *session, Action action) {
    if ((action != ACTION_PREVIOUS && action != ACTION_NEXT) ||
        session_setup(session)->players == 1)
        return;
    session->shown_seat =
        (session->shown_seat + (action == ACTION_NEXT ? 1 : session_setup(session)->players - 1)) %
        session_setup(session)->players;
    ui_sound(&session->app->ui, "ui-move");
}

void seat_tabs_draw(const Session *session, Vec2 centre) {
    enum { PITCH = 118 };
    const Ui *ui = &session->app->ui;
    const float half = PITCH * (float)session_setup(session)->players / 2;
    if (session_setup(session)->players == 1) return;
    widget_key(ui, vec2(centre.x - half - 34, centre.y), ACTION_PREVIOUS);
    widget_key(ui, vec2(centre.x + half + 4, centre.y), ACTION_NEXT);
    for (int seat = 0; seat < session_setup(session)->players; seat++) {
        const Vec2 at = {centre.x - half + PITCH * ((float)seat + 0.5f), centre.y};
        const ShortString note = seat_note(session, seat);
        widget_tile(ui, box_around(at, PITCH - 8, 42), false, seat == session->shown_seat,
                    player_colour(seat));
        draw_text(ui->canvas, vec2(at.x, at.y - (*note.text ? 8.0f : 0)),
                  player_name(ui, seat).text,
                  (TextStyle){.size = 14,
                              .colour = rgb(player_colour(seat)),
                              .align = ALIGN_CENTRE,
                              .room = PITCH - 20});
        draw_text(ui->canvas, vec2(at.x, at.y + 9), note.text,
                  (TextStyle){.size = 11.5f,
                              .colour = rgb(MIST),
                              .face = FACE_MEDIUM,
                              .align = ALIGN_CENTRE,
                              .room = PITCH - 20});
    }
}
