#include "session/session.h"

#include <stdlib.h>

#include "app/online_runs.h"
#include "base/memory.h"
#include "driver/savestate.h"
#include "platform/wall_clock.h"
#include "profile/settings.h"
#include "session/missing_mods.h"
#include "session/seats.h"
#include "tables/dump.h"

static SessionMode mode_of(const Launch *launch) {
    return launch->replay           ? SESSION_REPLAY
           : launch->match          ? SESSION_ONLINE
           : launch->demo           ? SESSION_DEMO
           : launch->setup.practice ? SESSION_SANDBOX
                                    : SESSION_LIVE;
}

static Drive *create_local_drive(App *app, const Launch *launch, Error *error) {
    const Game *game = launch->game_ui->game;
    Arena arena = {0};
    const Replay *basis = launch->basis;
    const Setup setup = basis ? basis->setup : launch_setup(app, launch, &arena);
    Drive *drive =
        drive_create(game, basis ? basis->tables : content_tables(app->content, game->schema),
                     &setup, SEAT_PILOT, error);
    arena_release(&arena);
    if (drive) drive->seats[0].kind = launch->first_seat;
    return drive;
}

static Drive *create_drive(App *app, const Launch *launch, Error *error) {
    const SessionMode mode = mode_of(launch);
    const Replay *config = mode == SESSION_ONLINE ? launch->match->config : NULL;
    Drive *drive = mode == SESSION_REPLAY ? drive_create_playback(launch->replay, error)
                   : config ? drive_create(config->game, config->tables, &config->setup,
                                           launch->first_seat, error)
                            : create_local_drive(app, launch, error);
    if (!drive) return NULL;
    drive->run->parallel = app->ui.canvas->parallel = app->options.parallel;
    drive_brief_pilots(drive, launch->briefing);
    if (mode == SESSION_LIVE || mode == SESSION_ONLINE) drive_record(drive);
    if (config) match_play(launch->match, drive);
    return drive;
}

static void open_view(Session *session) {
    const GameUi *game_ui = session->launch.game_ui;
    session->view = game_ui->view->create(&session->app->ui, session_snapshot(session));
}

/* `people_only` says that people have held every seat from the first tick, and
 * `id` names the unfinished run that this continues, or is NULL. */
static void start_autosave_and_rewards(Session *session, bool people_only, const char *id) {
    const GameUi *game_ui = session->launch.game_ui;
    Drive *drive = session->drive;
    session->earns_rewards = session->ranked =
        people_only && session->mode != SESSION_SANDBOX &&
        !(drive->recorder.flags & (REPLAY_PRACTICE | REPLAY_PILOT));
    if (drive->recording)
        session->autosave = autosave_open(session->app, game_ui, drive, &session->checkpoints, id,
                                          seats_played(session) && session->mode == SESSION_LIVE);
    session->reward_id = session->mode == SESSION_ONLINE
                             ? online_remember_run(&session->app->profile, session->launch.match)
                             : session->autosave.id;
    if (session->earns_rewards) session->career = game_ui->career->create(session);
}

static bool has_people_only(const Session *session) {
    for (int seat = 0; seat < session->drive->run->setup.players; seat++)
        if (!seat_is_local_player(session, seat) && session->drive->seats[seat].kind != SEAT_REMOTE)
            return false;
    return true;
}

/* A run on a replay's setup must not be a way round the shop, the locks or the tables. Returns NULL
 * if it may earn as any other run does. */
static const char *why_basis_is_practice(Session *session) {
    const Run *run = session->drive->run;
    const CareerType *career = session->launch.game_ui->career;
    if (!tables_are_standard(run->game, run->tables.hash))
        return "This replay's tables are modded, so the run earns nothing.";
    if (*session->app->content->conversion)
        return "A total conversion is in use, so the run earns nothing.";
    const char *day = setup_get(&run->setup, "daily");
    if (*day && strcmp(day, short_string("%d", wall_date()).text) != 0)
        return "This is another day's daily run, so it earns nothing.";
    if (!career->has_unlocked(session->app, &run->setup, session_snapshot(session)))
        return "This replay uses things that you have not unlocked, so the run earns nothing.";
    return NULL;
}

void session_ignore_held_buttons(Session *session) {
    memset(session->stale_buttons, UINT8_MAX, sizeof session->stale_buttons);
}

Session *session_create(App *app, const Launch *launch, Error *error) {
    Drive *drive = create_drive(app, launch, error);
    if (!drive) return NULL;
    /* Every savestate and the results need this hash, and it takes milliseconds. */
    drive->run->tables.hash = tables_hash(drive->run->tables);
    Session *session = NEW(Session);
    *session = (Session){
        .app = app, .launch = *launch, .mode = mode_of(launch), .drive = drive, .time_scale = 100};
    session->launch.setup = setup_copy(&launch->setup, &session->arena);
    session_ignore_held_buttons(session);
    seats_assign(session);
    session->shown_seat = seats_first_local(session);
    session->best_key = personal_best_key(
        launch->game_ui->game, drive->run->tables,
        launch->game_ui->kind_of_run(drive->run->tables, &drive->run->setup).text);
    if (drive->run->setup.players == 1)
        session->best_score = personal_best(&app->profile, session->best_key, "score");
    if (session->mode == SESSION_SANDBOX) {
        session->watch = watch_create(&app->content->recipe);
        monitor_restart(&session->monitor, drive->run);
    }
    notice_post(&app->notices, NOTICE_NEWS,
                describe_missing_mods(&app->ui, app->content, drive->run->tables).text);
    if (launch->basis) session->why_practice = why_basis_is_practice(session);
    if (session->why_practice) {
        session_make_practice(session);
        notice_post(&app->notices, NOTICE_NEWS, session->why_practice);
    }
    start_autosave_and_rewards(session, has_people_only(session), NULL);
    session->race = race_create(launch, drive->run);
    if (session->race) session_count_down(session);
    open_view(session);
    return session;
}

void session_take_over(Session *session) {
    const bool continued = session->origin == ORIGIN_CONTINUED;
    const ShortString id = session->autosave.id; /* watching_begin_continuing has set it. */
    drive_take_over(session->drive, continued ? REPLAY_RESUMED : REPLAY_PRACTICE);
    session->mode = SESSION_LIVE;
    session->over = session->ended = false;
    session->seconds_over = 0;
    session->time_scale = 100;
    session->launch.back_to = NULL;
    session->launch.first_seat = SEAT_PLAYER;
    seats_assign(session);
    if (!continued) {
        session->origin = ORIGIN_TAKEN_OVER;
        session->taken_over_at = session_status(session).clock.ticks;
    }
    Checkpoint *first = &session->checkpoints.first;
    if (first->savestate.size == 0) {
        first->clock = session_status(session).clock;
        recorder_flush(&session->drive->recorder, session->drive->run);
        savestate_write(session->drive->run, &first->savestate);
    }
    start_autosave_and_rewards(session, true, continued ? id.text : NULL);
    session_count_down(session);
}

Replay *session_copy_replay(const Session *session, Error *error) {
    const Replay *played = drive_replay(session->drive);
    const Bytes file = played ? (Bytes){(uint8_t *)played->body.data, played->body.size, 0}
                              : session->drive->recorder.file;
    return replay_read(&file, &session->launch.game_ui->game, 1, error);
}

void session_count_down(Session *session) {
    if (session->mode == SESSION_LIVE && !session->over && seats_played(session))
        session->countdown = COUNTDOWN_SECONDS;
}

void session_make_practice(Session *session) {
    session->earns_rewards = session->ranked = false;
    if (session->drive->recording) recorder_set_flag(&session->drive->recorder, REPLAY_PRACTICE);
}

void session_scale_time(Session *session, int way) {
    session->time_scale =
        clamp_i(way > 0 ? session->time_scale * 2 : session->time_scale / 2, 25, 1600);
}

void session_queue_command(Session *session, int seat, Command command) {
    input_buffer_command(&session->drive->seats[seat].buffer, command);
}

void session_reset_view(Session *session) {
    session->launch.game_ui->view->destroy(session->view);
    open_view(session);
}

static void follow_career(const Session *session) {
    if (session->career && session->earns_rewards)
        session->launch.game_ui->career->follow(session->career);
}

/* Leaves the online match, and reports how it ended. A settled one closes by itself, once no guest
 * needs it any longer. */
static void leave_match(Session *session) {
    Match *match = session->launch.match;
    App *app = session->app;
    if (!match->settled) match_leave(match);
    const bool desync = match->disconnect == DISCONNECT_DESYNC;
    notice_post(&app->notices, desync ? NOTICE_FAILURE : NOTICE_PROBLEM, match->why.message);
    if (desync) {
        autosave_keep(&session->autosave);
        session->ranked = false;
    }
    if (app->options.report) app->options.report(app->options.report_context, match);
}

/* The order of the writes lets a crash between any two lose nothing and pay nothing twice. */
static void stop(Session *session, bool for_good) {
    App *app = session->app;
    if (session->ended) return;
    session->over = session->ended = true;
    if (session->mode == SESSION_ONLINE) leave_match(session);
    session->ranked &= !(session->drive->recorder.flags & REPLAY_PILOT);
    if (for_good) autosave_finish(&session->autosave);
    follow_career(session);
    if (session->ranked && session->drive->run->setup.players == 1)
        personal_bests_enter(&app->profile, session->best_key, session->drive->run);
    session->rank = autosave_close(&session->autosave, session->ranked);
}

void session_end(Session *session) {
    stop(session, true);
}

void session_destroy(Session *session) {
    stop(session, session->over || !session->autosave.can_continue);
    session->launch.game_ui->view->destroy(session->view);
    if (session->career) session->launch.game_ui->career->destroy(session->career);
    if (session->mode != SESSION_DEMO) session->app->devices.shared = false;
    race_destroy(session->race);
    checkpoints_release(&session->checkpoints);
    drive_destroy(session->drive);
    match_destroy(session->launch.match);
    replay_destroy(session->launch.replay);
    replay_destroy(session->launch.basis);
    watch_destroy(session->watch);
    bytes_release(&session->reload_error);
    arena_release(&session->arena);
    free(session);
}

void session_feed_view(Session *session, bool audible) {
    Events *events = &session->drive->run->events;
    session->launch.game_ui->view->feed(session->view, events->queue, events->count, audible);
    events->count = 0;
}

bool session_tick(Session *session) {
    const bool ticked = !session->over && drive_tick(session->drive);
    const RunStatus status = session_status(session);
    if (ticked && session->race) race_note_tick(session->race, &status);
    if (!ticked || status.outcome != OUTCOME_ALIVE) session->over = true;
    return ticked;
}

/* Returns the player's game speed as a percentage, and marks the replay if that is below 100. */
static int read_and_record_speed(const Session *session) {
    const int speed =
        seats_played(session) ? setting_get(&session->app->profile, SETTING_SPEED) : 100;
    if (speed < 100 && session->drive->recording)
        recorder_set_flag(&session->drive->recorder, REPLAY_ASSIST);
    return speed;
}

/* Online the others would have to wait, and a demo is only scenery. */
static float slow_motion(const Session *session) {
    return session->mode == SESSION_ONLINE || session->mode == SESSION_DEMO
               ? 1
               : session->launch.game_ui->view->speed(session->view);
}

static void advance_view(Session *session, float seconds) {
    const float shake = session->launch.game_ui->view->advance(
        session->view, session_shown_snapshot(session), seconds);
    if (shake > session->previous_shake) seats_rumble(session, shake);
    session->previous_shake = shake;
}

/* A limit's notice waits for a free place among the notices, so that none is pushed out unread. */
static void post_limit_notices(Session *session) {
    const LimitLog *limits = &session->drive->run->limits;
    while (session->mode != SESSION_DEMO && session->limits_told < limits->count &&
           (session->app->notices.count < MAX_NOTICES || session->over))
        notice_post(&session->app->notices, NOTICE_PROBLEM,
                    limit_warning(limits->entries[session->limits_told++]).text);
}

void session_after_ticks(Session *session, int64_t nanoseconds, int speed) {
    const float longest = MAX_FRAME_MS / 1000.0f,
                seconds = min_f((float)nanoseconds / 1e9f, longest);
    if (session->over) session->seconds_over += seconds;
    post_limit_notices(session);
    if (session->race)
        race_update(session->race, session_status(session).clock.now, &session->app->notices);
    autosave_update(&session->autosave, speed);
    if (!session->ended) follow_career(session);
    advance_view(session, min_f(seconds * (float)(speed * session->time_scale) / 1e4f, longest) *
                              slow_motion(session));
}

void session_advance(Session *session, int64_t nanoseconds) {
    if (session->mode == SESSION_ONLINE) return;
    const int speed = read_and_record_speed(session);
    const double scale = speed * session->time_scale / 1e4;
    const Run *run = session->drive->run;
    seats_read_devices(session, true);
    for (int due = accumulator_advance(&session->accumulator, nanoseconds, run_status(run).clock.hz,
                                       scale * slow_motion(session));
         due > 0 && session_tick(session); due--) {
        session_feed_view(session, session->mode != SESSION_DEMO && scale <= 2);
        /* A choice must be on screen before the next tick can make it. */
        if (run_status(run).waiting) break;
    }
    if (session->over) session_end(session);
    session_after_ticks(session, nanoseconds, speed);
}
