#include "screens/session.h"

#include <stdlib.h>

#include "base/memory.h"
#include "screens/online.h"
#include "screens/seats.h"
#include "screens/settings.h"

Setup launch_setup(App *app, const Launch *launch, Arena *arena) {
    const CareerType *career = launch->front->career;
    Setup setup = launch->setup;
    /* 32 bits keep a setup code short. */
    if (launch->fresh_seed) setup.seed = random_bits(&app->seeds) & UINT32_MAX;
    if (career && launch->first_seat == SEAT_PLAYER && !launch->as_given && !setup.practice)
        career->outfit(app, &setup, arena);
    return setup;
}

static Drive *create_drive(App *app, const Launch *launch, Error *error) {
    if (launch->replay) return drive_create_playback(launch->replay, error);
    const Game *game = launch->front->game;
    const Replay *offer = launch->match ? launch->match->offer : NULL;
    Arena arena = {0};
    const Setup setup = offer ? offer->setup : launch_setup(app, launch, &arena);
    Drive *drive = offer ? drive_create(game, offer->tables, &setup, launch->first_seat, error)
                         : drive_create(game, content_tables(app->content, game->schema), &setup,
                                        SEAT_PILOT, error);
    arena_release(&arena);
    if (!drive) return NULL;
    drive->seats[0].kind = launch->first_seat;
    if (!launch->demo && !drive->run->setup.practice) drive_record(drive);
    if (launch->match) match_play(launch->match, drive);
    return drive;
}

static void open_view(Session *session) {
    const Front *front = session->launch.front;
    session->view = front->view->create(&session->app->ui, session_snapshot(session));
}

/* `is_own`: people have held every seat from the first tick. */
static void begin_keeping(Session *session, bool is_own, const char *id) {
    const Front *front = session->launch.front;
    Drive *drive = session->drive;
    session->counts = session->ranked = is_own && !drive->run->setup.practice &&
                                        !(drive->recorder.marks & (MARK_PRACTICE | MARK_PILOT));
    if (drive->recording)
        session->tape = tape_open(session->app, front, drive, id,
                                  session_is_played(session) && !session->launch.match);
    if (session->counts && front->career) session->career = front->career->create(session);
}

static bool has_people_only(const Session *session) {
    for (int seat = 0; seat < session->drive->run->setup.players; seat++)
        if (!seat_is_played(session, seat) && session->drive->seats[seat].kind != SEAT_REMOTE)
            return false;
    return true;
}

void session_ignore_held_buttons(Session *session) {
    memset(session->stale_buttons, UINT8_MAX, sizeof session->stale_buttons);
}

Session *session_create(App *app, const Launch *launch, Error *error) {
    Drive *drive = create_drive(app, launch, error);
    if (!drive) return NULL;
    Session *session = NEW(Session);
    *session = (Session){.app = app, .launch = *launch, .drive = drive, .time_scale = 100};
    session->launch.setup = setup_copy(&launch->setup, &session->arena);
    session_ignore_held_buttons(session);
    seats_assign(session);
    session->looked_at = seats_own(session);
    session->record_key =
        records_key(launch->front->game, drive->run->tables,
                    setup_get(&drive->run->setup, launch->front->kind_options[0]));
    if (drive->run->setup.players == 1)
        session->best_score = records_best(&app->profile, session->record_key, "score");
    if (launch->setup.practice) session->watch = watch_create(&app->content->recipe);
    begin_keeping(session, has_people_only(session), NULL);
    open_view(session);
    return session;
}

void session_take_over(Session *session, const char *id) {
    drive_take_over(session->drive, id ? MARK_RESUMED : MARK_PRACTICE);
    session->over = session->ended = false;
    session->seconds_over = 0;
    session->time_scale = 100;
    session->launch.back_to = NULL;
    session->launch.first_seat = SEAT_PLAYER;
    seats_assign(session);
    session->continued = id != NULL;
    session->taken_over_at = id ? 0 : run_status(session->drive->run).clock.ticks;
    begin_keeping(session, true, id);
}

void session_make_practice(Session *session) {
    session->counts = session->ranked = false;
    if (session->drive->recording) recorder_mark(&session->drive->recorder, MARK_PRACTICE);
}

void session_scale_time(Session *session, int way) {
    session->time_scale =
        clamp_i(way > 0 ? session->time_scale * 2 : session->time_scale / 2, 25, 1600);
}

void session_begin_anew(Session *session) {
    session->over = session->ended = false;
    session->seconds_over = 0;
    session->launch.front->view->destroy(session->view);
    open_view(session);
}

static void follow_career(const Session *session) {
    if (session->career && session->counts) session->launch.front->career->follow(session->career);
}

/* The order of the writes lets a crash between any two lose nothing and pay nothing twice. */
static void stop(Session *session, bool for_good) {
    App *app = session->app;
    if (session->ended) return;
    session->over = session->ended = true;
    if (session->launch.match) online_close(session);
    session->ranked &= !(session->drive->recorder.marks & MARK_PILOT);
    if (for_good) tape_finish(&session->tape);
    follow_career(session);
    if (session->ranked && session->drive->run->setup.players == 1)
        records_enter(&app->profile, session->record_key, session->drive->run);
    session->rank = tape_close(&session->tape, session->ranked);
}

void session_end(Session *session) {
    stop(session, true);
}

void session_destroy(Session *session) {
    stop(session, session->over || !session->tape.can_continue);
    session->launch.front->view->destroy(session->view);
    if (session->career) session->launch.front->career->destroy(session->career);
    if (!session->launch.demo) session->app->devices.shared = false;
    drive_destroy(session->drive);
    match_destroy(session->launch.match);
    replay_destroy(session->launch.replay);
    watch_destroy(session->watch);
    bytes_release(&session->refusal);
    arena_release(&session->arena);
    free(session);
}

const void *session_snapshot(const Session *session) {
    return run_snapshot(session->drive->run);
}

const void *session_sight(const Session *session) {
    const Match *match = session->launch.match;
    return run_snapshot(match ? rollback_shown(match->rollback) : session->drive->run);
}

bool session_is_played(const Session *session) {
    return seat_is_played(session, seats_own(session));
}

void session_feed_view(Session *session, bool audible) {
    Events *events = &session->drive->run->events;
    session->launch.front->view->feed(session->view, events->queue, events->count, audible);
    events->count = 0;
}

bool session_tick(Session *session) {
    const bool ticked = !session->over && drive_tick(session->drive);
    if (!ticked || run_status(session->drive->run).outcome != OUTCOME_ALIVE) session->over = true;
    return ticked;
}

/* As a percentage. Playing at less than full speed marks the run. */
static int take_speed(const Session *session) {
    const int speed = session_is_played(session) ? setting_get(session->app, SETTING_SPEED) : 100;
    if (speed < 100 && session->drive->recording)
        recorder_mark(&session->drive->recorder, MARK_ASSIST);
    return speed;
}

static void advance_view(Session *session, float seconds) {
    const Front *front = session->launch.front;
    const void *sight = session_sight(session);
    const float unrest = front->view->advance(session->view, sight, seconds);
    if (unrest > session->unrest) seats_rumble(session, unrest);
    /* Hints name the keys of one device. */
    if (session_is_played(session) && !session->app->devices.shared && !session->over &&
        !run_status(session->drive->run).waiting)
        hints_advance(&session->hints, session->app, front, sight, seconds);
    session->unrest = unrest;
}

static void tell_of_limits(Session *session) {
    const LimitLog *limits = &session->drive->run->limits;
    App *app = session->app;
    if (session->launch.demo || session->limits_told == limits->count || *app->trouble.message)
        return;
    fail(&app->trouble, "%s", limit_warning(limits->entries[session->limits_told++]).text);
}

void session_follow(Session *session, int64_t nanoseconds, int speed) {
    const float longest = PACER_LONGEST_FRAME_MS / 1000.0f,
                seconds = min_f((float)nanoseconds / 1e9f, longest);
    if (session->over) session->seconds_over += seconds;
    tell_of_limits(session);
    tape_follow(&session->tape, speed);
    if (!session->ended) follow_career(session);
    advance_view(session, min_f(seconds * (float)(speed * session->time_scale) / 1e4f, longest));
}

void session_advance(Session *session, int64_t nanoseconds) {
    if (session->launch.match) return;
    const int speed = take_speed(session);
    const double scale = speed * session->time_scale / 1e4;
    const Run *run = session->drive->run;
    seats_read_devices(session, true);
    for (int due = pacer_advance(&session->pacer, nanoseconds, run_status(run).clock.hz, scale);
         due > 0 && session_tick(session); due--) {
        session_feed_view(session, !session->launch.demo && scale <= 2);
        /* A choice must be on screen before the next tick can make it. */
        if (run_status(run).waiting) break;
    }
    if (session->over) session_end(session);
    session_follow(session, nanoseconds, speed);
}

void session_command(Session *session, Command command) {
    input_buffer_command(&session->drive->seats[0].buffer, command);
    if (session_tick(session)) session_feed_view(session, true);
    /* A jump in time would leave the pilots waiting for a moment that is not coming. */
    for (int seat = 0; seat < MAX_PLAYERS; seat++) session->drive->seats[seat].pilot.think_at = 0;
    session->pacer = pacer_at_tick();
}

void session_reload(Session *session) {
    Content *content = session->watch && !session->over ? watch_take(session->watch) : NULL;
    if (!content) return;
    bytes_truncate(&session->refusal, 0);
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
        bytes_print(&session->refusal, sound ? "%s\n" : "%s",
                    sound ? error.message : content->report);
        content_destroy(content);
        return;
    }
    run_take_over(run, old);
    session->launch.front->view->destroy(session->view);
    run_destroy(old);
    session->drive->run = run;
    session->limits_told = 0;

    content_destroy(app_swap_content(session->app, content));
    open_view(session);
}

void session_draw_world(const Session *session) {
    session->launch.front->view->draw_world(session->view, session_sight(session),
                                            session->over ? 1 : pacer_blend(&session->pacer));
}

void session_draw_hud(const Session *session) {
    const Front *front = session->launch.front;
    Canvas *canvas = session->app->ui.canvas;
    canvas->lens = canvas_hud_lens(canvas);
    const char *notes[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) notes[seat] = seat_note(session, seat);
    front->view->draw_hud(session->view, session_sight(session),
                          (HudNotes){session->best_score, notes});
    if (session->career) front->career->draw_news(session->career);
    if (!session->over) hints_draw(&session->hints, canvas, front->accent);
    canvas->lens = canvas_page_lens(canvas);
}
