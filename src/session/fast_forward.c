#include "session/fast_forward.h"

#include "platform/terminal.h"
#include "platform/wall_clock.h"

/* How much of the end of a fast-forward, and of a seek, reaches the view. */
enum { SHOWN_SECONDS = 2, SHOWN_TICKS = 30 };
enum { MAX_WAIT_FOR_CHOICE_SECONDS = 300 };

/* Runs one tick, and drops its events unless `shown_from` has been reached. Returns false if the
 * session is over. */
static bool fast_forward_tick(Session *session, Moment shown_from) {
    Run *run = session->drive->run;
    const GameTime before = run_status(run).clock.now;
    if (!session_tick(session)) return false;
    const Clock clock = run_status(run).clock;
    if (moment_is_reached(shown_from, &clock)) {
        session_feed_view(session, false);
        session->launch.game_ui->view->advance(session->view, session_snapshot(session),
                                               clock_since(&clock, before));
    }
    run->events.count = 0;
    return true;
}

void fast_forward_to(Session *session, double seconds, const SceneType *choice) {
    const Run *run = session->drive->run;
    const GameTime target = time_from_seconds(seconds),
                   gives_up_at = target + time_from_seconds(MAX_WAIT_FOR_CHOICE_SECONDS);
    Seat *first = &session->drive->seats[0];
    const SeatKind kind = first->kind;
    if (kind == SEAT_PLAYER && target > 0) {
        first->kind = SEAT_IDLE;
        session_make_practice(session);
    }
    for (RunStatus status = run_status(run);
         status.clock.now < target ||
         (choice && status.clock.now < gives_up_at &&
          !(status.waiting &&
            session->launch.game_ui->choice_for(session_snapshot(session)) == choice));) {
        const GameTime second = status.clock.now / SECOND;
        if (!fast_forward_tick(session, moment_of_time(target - time_from_seconds(SHOWN_SECONDS))))
            break;
        status = run_status(run);
        if (status.clock.now / SECOND != second && quit_was_requested()) break;
    }
    first->kind = kind;
    if (target > 0) session->countdown = 0;
    if (session->race) ghost_wait_for(session->race->ghost, run_status(run).clock.now);
    session->accumulator = accumulator_at_tick();
    if (session->over) session->seconds_over = INFINITY;
}

bool fast_forward_toward(Session *session, Moment goal) {
    enum { FRAME_NANOSECONDS = 100000000 };
    const int64_t stops_at = wall_nanoseconds() + FRAME_NANOSECONDS;
    const Moment shown_from = {goal.tick - SHOWN_TICKS, goal.time - SECOND / 2};
    session->accumulator = accumulator_at_tick();
    while (wall_nanoseconds() < stops_at) {
        const Clock clock = session_status(session).clock;
        if (moment_is_reached(goal, &clock) || !fast_forward_tick(session, shown_from)) return true;
    }
    return false;
}
