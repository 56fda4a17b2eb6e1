#include "screens/online.h"

#include "net/udp.h"
#include "screens/screens.h"
#include "screens/seats.h"
#include "ui/widgets.h"

static void tell_of_leavers(Session *session, unsigned piloted_before) {
    const Match *match = session->launch.match;
    App *app = session->app;
    for (int seat = 0; seat < MAX_PLAYERS && match->rollback->head > MAX_TICK_HZ; seat++)
        if ((match->piloted & ~piloted_before) & 1u << seat)
            fail(&app->trouble, "%s",
                 say(&app->ui, "{player} has left, and the pilot has taken over.",
                     player_name(&app->ui, seat).text)
                     .text);
}

void online_advance(Session *session, bool attending) {
    Match *match = session->launch.match;
    App *app = session->app;
    const unsigned piloted = match->piloted;
    app->connected = !match->parting;
    seats_read_devices(session, attending);
    match_advance(match, app->frame_nanoseconds);
    session_feed_view(session, true);
    tell_of_leavers(session, piloted);
    session->pacer = match->pacer;
    session->over |= match_is_over(match);
    /* The end waits for the others' last hashes, since a desync decides what is kept. */
    if (match->parting) session_end(session);
    session_follow(session, app->frame_nanoseconds, 100);
    if (match->parting && app->scripted) scenes_clear(&app->scenes);
}

void online_close(Session *session) {
    Match *match = session->launch.match;
    App *app = session->app;
    match_leave(match);
    if (*match->why.message) app->trouble = match->why;
    if (match->parting == PARTING_DESYNC) {
        tape_keep(&session->tape);
        session->ranked = false;
        app->failed = true;
    }
    if (app->report) app->report(app->report_context, match);
}

void online_draw(const Session *session) {
    const Ui *ui = &session->app->ui;
    if (!match_is_held_up(session->launch.match)) return;
    canvas_flush(ui->canvas);
    widget_sheet(ui, box_around(vec2(PAGE_WIDTH / 2.0f, 250), 420, 64));
    widget_spinner(ui, vec2(PAGE_WIDTH / 2.0f - 172, 250), 14, session->launch.front->accent);
    widget_name(ui, vec2(PAGE_WIDTH / 2.0f + 16, 250), "Waiting for the other players", 19, 330);
}

void online_meet_again(Session *session) {
    const Match *old = session->launch.match;
    App *app = session->app;
    Launch launch = session->launch;
    session_end(session);
    launch.match = old->hosts ? lobby_host(old->address, old->code, old->lobby.seats, &app->trouble)
                              : lobby_join(old->address, old->code, &app->trouble);
    if (!launch.match) return;
    launch.match->lobby.fixed = old->hosts && old->lobby.fixed;
    launch.match->choice = old->choice;
    launch.match->patient = true;
    open_lobby(app, &launch);
}
