#include "screens/navigation.h"

#include "net/udp_match.h"
#include "profile/replay_file.h"
#include "screens/lobby.h"
#include "screens/registry.h"
#include "screens/resume.h"
#include "session/watching.h"

void replace_screens(App *app, const SceneType *screen) {
    scenes_clear(&app->scenes);
    scenes_push(&app->scenes, screen, app);
}

void open_title(App *app) {
    replace_screens(app, &TITLE_SCREEN);
}

void open_title_if_no_screen(App *app) {
    if (scenes_top(&app->scenes)) return;
    open_title(app);
    scenes_apply_changes(&app->scenes);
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

void reopen_lobby(Session *session, Launch launch) {
    Error error;
    session_end(session);
    launch.match = udp_reopen_match(session->launch.match, &error);
    if (launch.match)
        open_lobby(session->app, &launch);
    else
        notice_post(&session->app->notices, NOTICE_PROBLEM, error.message);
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

/* The new session takes over the replays that the old one's launch owns. */
static void start_again(Session *session, const Launch *launch) {
    session_end(session);
    if (!start_run(session->app, launch)) return;
    if (launch->replay) session->launch.replay = NULL;
    if (launch->basis) session->launch.basis = NULL;
}

static Launch launch_for_retry(Session *session) {
    Launch launch = session->origin == ORIGIN_CONTINUED && session->mode != SESSION_REPLAY
                        ? similar_launch(session)
                        : session->launch;
    if (session->race) launch.setup.seed = session_setup(session)->seed;
    launch.fresh_seed &= !session->race;
    return launch;
}

/* Such a run may have options that the player has not unlocked, so it must not be retried as a new
 * run that counts. */
static bool is_continued_practice(const Session *session) {
    return session->origin == ORIGIN_CONTINUED && session_is_practice(session);
}

void open_run_again(Session *session) {
    if (session->mode == SESSION_ONLINE) {
        reopen_lobby(session, session->launch);
    } else if (session->origin == ORIGIN_TAKEN_OVER) {
        open_practice(session, moment_of_tick(session->taken_over_at));
    } else if (is_continued_practice(session)) {
        open_same_seed(session);
    } else {
        const Launch launch = launch_for_retry(session);
        start_again(session, &launch);
    }
}

Replay *replay_of_session(const Session *session) {
    Error error;
    Replay *replay = session_copy_replay(session, &error);
    if (!replay) notice_post(&session->app->notices, NOTICE_PROBLEM, error.message);
    return replay;
}

void start_on_basis(App *app, Replay *basis, Rival rival, Skill skill) {
    if (!start_run(app, &(Launch){.game_ui = game_ui_of(basis->game),
                                  .basis = basis,
                                  .rival = rival,
                                  .rival_skill = skill}))
        replay_destroy(basis);
}

/* A run that the player launched takes today's upgrades. Any other keeps its whole setup. */
void open_same_seed(Session *session) {
    if (session->mode == SESSION_LIVE && session->origin != ORIGIN_TAKEN_OVER &&
        !is_continued_practice(session)) {
        Launch launch = launch_for_retry(session);
        launch.setup.seed = session_setup(session)->seed;
        launch.fresh_seed = false;
        launch.rival = RIVAL_NONE;
        start_again(session, &launch);
        return;
    }
    Replay *basis = replay_of_session(session);
    if (basis) start_on_basis(session->app, basis, RIVAL_NONE, SKILL_EXPERT);
}

static Session *open_own_replay(Session *session) {
    session_end(session);
    Launch launch = {session->launch.game_ui, .replay = replay_of_session(session)};
    Session *viewer = launch.replay ? start_run(session->app, &launch) : NULL;
    if (!viewer) replay_destroy(launch.replay);
    return viewer;
}

void watch_run(Session *session) {
    Session *viewer = open_own_replay(session);
    if (viewer) viewer->launch.back_to = &REPLAYS_SCREEN;
}

void open_practice(Session *session, Moment from) {
    Session *next = open_own_replay(session);
    if (!next) return;
    memcpy(next->launch.devices, session->launch.devices, sizeof next->launch.devices);
    watching_restore(next, checkpoints_find(&session->checkpoints, from));
    ((Resuming *)scenes_push(&session->app->scenes, &RESUMING_SCREEN, next))->practice_from = from;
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

static Replay *load(App *app, const char *path, Error *error) {
    app_finish_writes(app); /* The replay may be one that is still being written. */
    return replay_load_latest(app->profile.worker, path, GAMES, GAME_COUNT, error);
}

Replay *replay_of_run(App *app, const RunInfo *run) {
    Error error;
    Replay *replay =
        load(app, archive_replay_path(&app->profile.archive, run->id.text).text, &error);
    if (replay) return replay;
    fail(&error, "%s.replay: %s", run->id.text, error.message);
    notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    return NULL;
}

Session *open_replay(App *app, const char *path, const SceneType *back_to, Error *error) {
    Replay *replay = load(app, path, error);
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

void show_folder(App *app, const char *path) {
    Error error;
    if (*path && !desktop_show_folder(path, &error))
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
}
