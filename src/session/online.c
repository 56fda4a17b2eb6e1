#include "session/online.h"

#include "session/seats.h"
#include "ui/widgets.h"

static void announce_departures(Session *session, unsigned piloted_before) {
    const Match *match = session->launch.match;
    App *app = session->app;
    for (int seat = 0; seat < MAX_PLAYERS && match->rollback->head > MAX_TICK_HZ; seat++)
        if ((match->piloted & ~piloted_before) & 1u << seat)
            notice_post(&app->notices, NOTICE_NEWS,
                        say(&app->ui, "{player} has left, and the pilot has taken over.",
                            player_name(&app->ui, seat).text)
                            .text);
}

void online_advance(Session *session, bool attending) {
    Match *match = session->launch.match;
    App *app = session->app;
    const unsigned piloted = match->piloted;
    app->connected = !match->disconnect;
    seats_read_devices(session, attending);
    match_advance(match, app->frame_nanoseconds);
    session_feed_view(session, true);
    announce_departures(session, piloted);
    session->accumulator = match->accumulator;
    session->over |= match_is_over(match);
    /* End the session only on disconnection, after the peers' final checksums have been compared,
     * since a desync changes what is saved. */
    if (match->disconnect) session_end(session);
    session_after_ticks(session, app->frame_nanoseconds, 100);
}
