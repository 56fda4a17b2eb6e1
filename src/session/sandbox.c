#include "session/sandbox.h"

void session_command(Session *session, Command command) {
    session_queue_command(session, 0, command);
    if (session_tick(session)) session_feed_view(session, true);
    /* A jump in time would leave the pilots waiting for a moment that is not coming. */
    for (int seat = 0; seat < MAX_PLAYERS; seat++) session->drive->seats[seat].pilot.think_at = 0;
    session->accumulator = accumulator_at_tick();
}

void session_reload(Session *session) {
    Content *content = session->over ? NULL : watch_take(session->watch);
    if (!content) return;
    bytes_truncate(&session->reload_error, 0);
    /* An installed mod that breaks while it is being edited keeps the old tables too. */
    bool sound = content->usable;
    for (int i = 0; sound && i < content->recipe.mod_count; i++)
        sound = content->mods[i].applied || !session->app->content->mods[i].applied;
    Run *old = session->drive->run;
    Error error = {{0}};
    Run *run = sound ? run_create(old->game, content_tables(content, old->game->schema),
                                  &old->setup, simd_chosen(), &error)
                     : NULL;
    if (!run) {
        bytes_print(&session->reload_error, sound ? "%s\n" : "%s",
                    sound ? error.message : content->report);
        content_destroy(content);
        return;
    }
    run_take_over(run, old);
    session->drive->run = run;
    session->limits_told = 0;
    Content *old_content = app_swap_content(session->app, content);
    session_reset_view(session);
    run_destroy(old);
    content_destroy(old_content);
}
