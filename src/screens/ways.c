/* The ways from one screen to another. */
#include "screens/screens.h"

#include "profile/replay_file.h"
#include "screens/online.h"
#include "screens/registry.h"

void open_alone(App *app, const SceneType *screen) {
    scenes_clear(&app->scenes);
    scenes_push(&app->scenes, screen, app);
}

void open_title(App *app) {
    open_alone(app, &TITLE_SCREEN);
}

void show_session(Session *session) {
    scenes_clear(&session->app->scenes);
    scenes_push(&session->app->scenes, drive_replay(session->drive) ? &VIEWER_SCREEN : &RUN_SCREEN,
                session);
}

Session *open_run(App *app, const Launch *launch, Error *error) {
    Session *session = session_create(app, launch, error);
    if (session) show_session(session);
    return session;
}

/* A new run like one that was continued, on today's tables, upgrades and unlocks. */
static Launch launch_like(Session *session) {
    const Run *run = session->drive->run;
    Launch launch = {session->launch.front, {.players = run->setup.players}, .fresh_seed = true};
    memcpy(launch.devices, session->launch.devices, sizeof launch.devices);
    for (const GameOption *option = run->game->options; option->name; option++)
        if (option->kind != OPTION_LEVELS && *setup_get(&run->setup, option->name))
            setup_set(&launch.setup, &session->arena, option->name,
                      setup_get(&run->setup, option->name));
    return launch;
}

/* After a take-over it is the replay that opens again, at the same place. */
void open_run_again(Session *session) {
    if (session->launch.match) {
        online_meet_again(session);
        return;
    }
    const Launch launch = session->continued ? launch_like(session) : session->launch;
    session_end(session);
    Session *next = open_run(session->app, &launch, &session->app->trouble);
    if (!next || !launch.replay) return;
    session->launch.replay = NULL; /* The new session has it now. */
    if (!drive_replay(session->drive)) next->taken_over_at = session->taken_over_at;
}

void leave_session(const Session *session) {
    open_title(session->app);
    if (session->launch.back_to)
        scenes_push(&session->app->scenes, session->launch.back_to, session->app);
}

void open_choice(Session *session) {
    scenes_push(&session->app->scenes, session->launch.front->choice_for(session_snapshot(session)),
                session);
}

Session *open_replay(App *app, const char *path, const SceneType *back_to) {
    Error error;
    profile_check(&app->profile, true, &app->trouble);
    Replay *replay = replay_load(path, GAMES, GAME_COUNT, &error);
    Session *session =
        replay
            ? open_run(
                  app,
                  &(Launch){.front = front_of(replay->game), .replay = replay, .back_to = back_to},
                  &error)
            : NULL;
    if (session) return session;
    replay_destroy(replay);
    fail(&app->trouble, "%s: %s", path_file_name(path).text, error.message);
    return NULL;
}
