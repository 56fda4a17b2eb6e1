#include "screens/navigation.h"

#include "net/udp.h"
#include "profile/replay_file.h"
#include "screens/lobby.h"
#include "screens/registry.h"

void replace_screens(App *app, const SceneType *screen) {
    scenes_clear(&app->scenes);
    scenes_push(&app->scenes, screen, app);
}

void open_title(App *app) {
    replace_screens(app, &TITLE_SCREEN);
}

void show_session(Session *session) {
    scenes_clear(&session->app->scenes);
    scenes_push(&session->app->scenes,
                session->mode == SESSION_REPLAY ? &VIEWER_SCREEN : &RUN_SCREEN, session);
}

Session *open_run(App *app, const Launch *launch, Error *error) {
    Session *session = session_create(app, launch, error);
    if (session) show_session(session);
    return session;
}

Session *start_run(App *app, const Launch *launch) {
    Error error;
    Session *session = open_run(app, launch, &error);
    if (!session) notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    return session;
}

void open_lobby(App *app, const Launch *launch) {
    scenes_clear(&app->scenes);
    Lobby *lobby = (Lobby *)scenes_push(&app->scenes, &LOBBY_SCREEN, app);
    lobby->launch = *launch;
    lobby->launch.setup = setup_copy(&launch->setup, &lobby->arena);
}

/* Ends an online session and reopens its lobby, with the same address and join code. */
static void reopen_lobby(Session *session) {
    const Match *old = session->launch.match;
    Launch launch = session->launch;
    Error error;
    session_end(session);
    launch.match = old->hosts ? udp_host_match(old->address, old->code, old->lobby.seats, &error)
                              : udp_join_match(old->address, old->code, GAMES, GAME_COUNT, &error);
    if (!launch.match) {
        notice_post(&session->app->notices, NOTICE_PROBLEM, error.message);
        return;
    }
    launch.match->lobby.fixed = old->hosts && old->lobby.fixed;
    launch.match->choice = old->choice;
    launch.match->patient = true;
    open_lobby(session->app, &launch);
}

/* Returns a launch for retrying a continued run. It has the same options, but a new seed and the
 * current tables, upgrades and unlocks. */
static Launch similar_launch(Session *session) {
    const Setup *setup = session_setup(session);
    Launch launch = {session->launch.game_ui, {.players = setup->players}, .fresh_seed = true};
    memcpy(launch.devices, session->launch.devices, sizeof launch.devices);
    for (const GameOption *option = launch.game_ui->game->options; option->name; option++)
        if (option->kind != OPTION_LEVELS && *setup_get(setup, option->name))
            setup_set(&launch.setup, &session->arena, option->name, setup_get(setup, option->name));
    return launch;
}

/* Retrying a run that was taken over from a replay reopens the replay at the take-over point. */
void open_run_again(Session *session) {
    if (session->mode == SESSION_ONLINE) {
        reopen_lobby(session);
        return;
    }
    const Launch launch =
        session->origin == ORIGIN_CONTINUED ? similar_launch(session) : session->launch;
    session_end(session);
    Session *next = start_run(session->app, &launch);
    if (!next || !launch.replay) return;
    session->launch.replay = NULL; /* The new session has taken ownership. */
    if (session->mode != SESSION_REPLAY) next->taken_over_at = session->taken_over_at;
}

void leave_session(const Session *session) {
    open_title(session->app);
    if (session->launch.back_to)
        scenes_push(&session->app->scenes, session->launch.back_to, session->app);
}

void open_choice(Session *session) {
    scenes_push(&session->app->scenes,
                session->launch.game_ui->choice_for(session_snapshot(session)), session);
}

Session *open_replay(App *app, const char *path, const SceneType *back_to, Error *error) {
    app_finish_writes(app); /* The replay may be one that is still being written. */
    Replay *replay = replay_load_latest(app->profile.worker, path, GAMES, GAME_COUNT, error);
    Session *session = replay ? open_run(app,
                                         &(Launch){.game_ui = game_ui_of(replay->game),
                                                   .replay = replay,
                                                   .back_to = back_to},
                                         error)
                              : NULL;
    if (session) return session;
    replay_destroy(replay);
    fail(error, "%s: %s", path_file_name(path).text, error->message);
    return NULL;
}

void watch_replay(App *app, const char *path, const SceneType *back_to) {
    Error error;
    if (!open_replay(app, path, back_to, &error))
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
}
