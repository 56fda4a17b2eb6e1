#include "session/online.h"

#include "session/seats.h"
#include "ui/widgets.h"

static void tell_of_leavers(Session *session, unsigned piloted_before) {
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
    tell_of_leavers(session, piloted);
    session->accumulator = match->accumulator;
    session->over |= match_is_over(match);
    /* The end waits for the others' last hashes, since a desync decides what is kept. */
    if (match->disconnect) session_end(session);
    session_follow(session, app->frame_nanoseconds, 100);
}
