#include "screens/tide/choosing.h"

void choosing_begin(Scene *scene) {
    ((Choosing *)scene)->draft_number =
        ((const TideSnapshot *)session_snapshot(scene->context))->draft_number;
}

bool choosing_hears(Choosing *screen, Action action) {
    Session *session = screen->scene.context;
    const TideSnapshot *seen = session_snapshot(session);
    pause_if_asked(session, action);
    return seen->status.waiting && screen->scene.age >= DEAF_SECONDS && !screen->chosen &&
           session_is_played(session, seen->drafting);
}

void choosing_command(Choosing *screen, CommandKind kind, int argument) {
    Session *session = screen->scene.context;
    const TideSnapshot *seen = session_snapshot(session);
    screen->chosen = true;
    input_buffer_command(&session->drive->seats[seen->drafting].buffer,
                         (Command){(uint8_t)kind, (uint16_t)argument});
}

void choosing_update(Choosing *screen, int64_t nanoseconds, float watching_seconds) {
    Session *session = screen->scene.context;
    const TideSnapshot *seen = session_snapshot(session);
    const bool same = seen->status.waiting && seen->draft_number == screen->draft_number;
    if (same &&
        (session_is_played(session, seen->drafting) || screen->scene.age >= watching_seconds))
        session_advance(session, nanoseconds);
    seen = session_snapshot(session);
    const bool waiting = seen->status.waiting && !session->over;
    if (waiting && seen->draft_number == screen->draft_number) return;
    scenes_pop(&session->app->scenes);
    if (waiting) open_choice(session);
}
