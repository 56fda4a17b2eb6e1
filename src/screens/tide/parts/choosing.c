#include "screens/tide/parts/choosing.h"

#include "screens/tide/parts/ability.h"
#include "session/online.h"
#include "ui/widgets.h"

void choosing_begin(Scene *scene) {
    ((Choosing *)scene)->draft_number =
        ((const TideSnapshot *)session_snapshot(scene->context))->draft_number;
}

/* A key such as Space both uses the ability and confirms. A player who is still tapping it when the
 * screen opens needs time to notice. */
static float guard_seconds(const Session *session, Action action) {
    static const float NOTICING_SECONDS = 0.9f;
    const Devices *devices = &session->app->devices;
    return action == ACTION_CONFIRM && ability_is_held(devices, devices->acted)
               ? NOTICING_SECONDS
               : INPUT_GUARD_SECONDS;
}

bool choosing_accepts(Choosing *screen, Action action) {
    Session *session = screen->scene.context;
    const TideSnapshot *seen = session_snapshot(session);
    pause_if_asked(session, action);
    return seen->status.waiting && seen->draft_number == screen->draft_number &&
           screen->scene.age >= guard_seconds(session, action) && !screen->chosen &&
           seat_acted(session, seen->drafting);
}

void choosing_command(Choosing *screen, CommandKind kind, int argument) {
    Session *session = screen->scene.context;
    const TideSnapshot *seen = session_snapshot(session);
    screen->chosen = true;
    session_queue_command(session, seen->drafting, (Command){(uint8_t)kind, (uint16_t)argument});
}

void choosing_update(Choosing *screen, int64_t nanoseconds, float watching_seconds) {
    Session *session = screen->scene.context;
    const TideSnapshot *seen = session_snapshot(session);
    const bool same = seen->status.waiting && seen->draft_number == screen->draft_number;
    if (same) devices_set_active(&session->app->devices, session->launch.devices[seen->drafting]);
    if (same &&
        (seat_is_local_player(session, seen->drafting) || screen->scene.age >= watching_seconds))
        session_advance(session, nanoseconds);
    seen = session_snapshot(session);
    const bool waiting = seen->status.waiting && !session->over && !online_is_catching_up(session);
    if (waiting && seen->draft_number == screen->draft_number) return;
    scenes_pop(&session->app->scenes);
    if (waiting) open_choice(session);
}

void choosing_draw_turn(const Session *session, const TideSnapshot *seen, Vec2 centre) {
    const Ui *ui = &session->app->ui;
    if (seen->players == 1) return;
    const bool own =
        session->mode == SESSION_ONLINE && seat_is_local_player(session, seen->drafting);
    widget_tile(ui, box_around(centre, 260, 36), true, true, player_colour(seen->drafting));
    draw_text(ui->canvas, centre,
              own ? "Your turn"
                  : say(ui, "{player} chooses", player_name(ui, seen->drafting).text).text,
              (TextStyle){.size = 18,
                          .colour = rgb(player_colour(seen->drafting)),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .room = 240});
}
