#include "session/online.h"

#include "app/hosting.h"
#include "session/seats.h"
#include "ui/widgets.h"

/* Nothing is announced in the first ticks, when the seats saved for late guests go to the pilot. */
static void announce_handovers(Session *session, unsigned piloted_before) {
    const Match *match = session->launch.match;
    App *app = session->app;
    if (match->rollback->head <= MAX_TICK_HZ || match->catching_up) return;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!((match->piloted ^ piloted_before) & 1u << seat) || seat == match->lobby.seat)
            continue;
        notice_post(&app->notices, NOTICE_NEWS,
                    say(&app->ui,
                        match->piloted & 1u << seat
                            ? "{player} has left, and the pilot has taken over."
                            : "{player} has taken over from the pilot.",
                        player_name(&app->ui, seat).text)
                        .text);
    }
}

static void announce_raised_delay(Session *session) {
    if (session->told_of_delay || !match_raised_delay(session->launch.match)) return;
    session->told_of_delay = true;
    notice_post(&session->app->notices, NOTICE_NEWS,
                "So large a crowd is slow to predict, so your moves take a little longer to show.");
}

/* The others cannot play while a choice is open, so a player who has walked away takes its first
 * offer. The wait begins afresh with each choice, and whenever the player does anything. */
static void choose_for_absent_player(Session *session) {
    static const float CHOICE_TIMEOUT_SECONDS = 45;
    App *app = session->app;
    const RunStatus status = session_status(session);
    const bool is_ours = status.waiting && !session->over && !online_is_catching_up(session) &&
                         seat_is_local_player(session, status.chooser);
    session->seconds_choosing =
        is_ours ? session->seconds_choosing + (float)app->frame_nanoseconds / 1e9f : 0;
    if (min_f(session->seconds_choosing, app->idle_seconds) < CHOICE_TIMEOUT_SECONDS) return;
    session->seconds_choosing = 0;
    session_queue_command(session, status.chooser, (Command){COMMAND_PICK, 0});
    notice_post(&app->notices, NOTICE_NEWS,
                "The others were waiting, so you took the first offer.");
}

static void announce_lost_mapping(Session *session) {
    const PortMapping *mapping = &session->app->port_mapping;
    if (session->had_mapping && mapping->state == MAPPING_FAILED)
        notice_post(&session->app->notices, NOTICE_PROBLEM, port_mapping_advice(mapping->failure));
    session->had_mapping = mapping->state == MAPPING_OPEN;
}

void online_advance(Session *session, bool attending) {
    Match *match = session->launch.match;
    App *app = session->app;
    const unsigned piloted = match->piloted;
    const bool was_catching_up = match->catching_up;
    seats_read_devices(session, attending);
    app_advance_match(app, match);
    if (was_catching_up && !match->catching_up) session_reset_view(session);
    session_feed_view(session, !was_catching_up);
    announce_handovers(session, piloted);
    announce_raised_delay(session);
    announce_lost_mapping(session);
    choose_for_absent_player(session);
    session->accumulator = match->accumulator;
    session->over |= match_is_over(match);
    /* The session ends only after the peers' final checksums have been compared, since a desync
     * changes what is saved. */
    if (match->disconnect || match->settled) session_end(session);
    session_after_ticks(session, app->frame_nanoseconds, 100);
}
