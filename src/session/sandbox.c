#include "session/sandbox.h"

void sandbox_restart_monitor(Session *session) {
    monitor_restart(&session->monitor, session->drive->run);
}

/* The meters start again before the tick, so that they see what the tool sets off. */
void sandbox_run_command(Session *session, Command command) {
    const Practice *practice = session->drive->run->game->practice;
    const int tool = command.kind - COMMAND_TOOL;
    sandbox_restart_monitor(session);
    session_queue_command(session, 0, command);
    if (session_tick(session)) session_feed_view(session, true);
    if (tool >= 0 && tool < practice->tool_count && practice->tools[tool].kind == TOOL_MINUTE)
        sandbox_restart_monitor(session);
    /* Make the pilots think again at once. After a jump back in time, their next decision would be
     * scheduled far in the future. */
    for (int seat = 0; seat < MAX_PLAYERS; seat++) pilot_reset(&session->drive->seats[seat].pilot);
    session->accumulator = accumulator_at_tick();
}

bool sandbox_tool_is_off(const Session *session, const Tool *tool) {
    return tool->is_off(session->drive->run->state);
}

int sandbox_last_minute(const Session *session) {
    enum { IF_ENDLESS = 30 };
    const Run *run = session->drive->run;
    const int last = run->game->practice->last_minute(run->state);
    return last == NO_LAST_MINUTE ? IF_ENDLESS : last;
}

void sandbox_reload(Session *session) {
    Content *content = session->over ? NULL : watch_take(session->watch);
    if (!content) return;
    bytes_truncate(&session->reload_error, 0);
    /* Also keep the old tables if an edit has broken an installed mod that was working. */
    bool valid = content->usable;
    for (int i = 0; valid && i < content->recipe.mod_count; i++)
        valid = !mod_is_refused(&content->mods[i]) ||
                session->app->content->mods[i].state != MOD_LOADED;
    Run *old = session->drive->run;
    Error error = {{0}};
    Run *run = valid ? run_create(old->game, content_tables(content, old->game->schema),
                                  &old->setup, simd_chosen(), &error)
                     : NULL;
    if (!run) {
        bytes_print(&session->reload_error, valid ? "%s\n" : "%s",
                    valid ? error.message : content->report);
        content_destroy(content);
        return;
    }
    run_carry_over(run, old);
    session->drive->run = run;
    session->limits_told = 0;
    sandbox_restart_monitor(session);
    Content *old_content = app_swap_content(session->app, content);
    session_reset_view(session);
    run_destroy(old);
    content_destroy(old_content);
}
