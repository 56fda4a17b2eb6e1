/* One run in the window. A session owns the run's drive and its view, feeds it ticks in real time,
 * and keeps its replay, rewards and records.
 *
 * The other files of this folder each add one thing to it: seats.h who plays on what, online.h a
 * run over the network, watching.h a replay, race.h a ghost, fast_forward.h skipping ahead, and
 * sandbox.h tools and hot reload. Screens use a session through these headers, and never touch its
 * drive. */
#pragma once

#include "content/watch.h"
#include "driver/tick_accumulator.h"
#include "profile/personal_bests.h"
#include "session/autosave.h"
#include "session/launch.h"
#include "session/monitor.h"
#include "session/race.h"

typedef enum SessionMode {
    SESSION_LIVE,    /* It is played on this machine, and recorded. */
    SESSION_SANDBOX, /* It has the sandbox's tools and hot reload, and is not recorded. */
    SESSION_ONLINE,  /* launch.match runs it, and it cannot pause. */
    SESSION_REPLAY,  /* It plays launch.replay back. Taking over makes it live. */
    SESSION_DEMO,    /* The pilot plays it silently behind a menu. */
} SessionMode;

typedef enum SessionOrigin {
    ORIGIN_LAUNCHED,
    ORIGIN_TAKEN_OVER, /* The player took control of a replay. */
    ORIGIN_CONTINUED,  /* It is an unfinished run that was taken up again. */
} SessionOrigin;

#define COUNTDOWN_BEAT_SECONDS 0.5f
#define COUNTDOWN_SECONDS (3 * COUNTDOWN_BEAT_SECONDS)

typedef struct Session {
    App *app;
    Launch launch;
    SessionMode mode;
    SessionOrigin origin;
    Drive *drive;
    void *view;
    TickAccumulator accumulator;
    int time_scale;       /* The speed of game time, as a percentage. */
    float previous_shake; /* Camera shake in the last frame, to detect when to rumble. */

    bool over;  /* No more ticks will come: the run or replay has ended, or the player gave up. */
    bool ended; /* Its results have been saved too. */
    float seconds_over;
    int64_t taken_over_at; /* The tick at which the player took control of the replay. */
    float countdown;       /* Seconds until play goes on. */
    Race *race;            /* NULL unless there is a ghost. */
    Checkpoints checkpoints;

    /* These buttons went down in a menu, and count only once they have been released. */
    uint8_t stale_buttons[MAX_PLAYERS];
    int shown_seat;     /* The seat that the pause and results screens show. */
    int limits_told;    /* How many entries of the run's limit log have been posted as notices. */
    bool told_of_delay; /* A notice has said that the input delay online is raised. */
    bool had_mapping;   /* In the last frame, the router forwarded this host's port. */
    float seconds_choosing; /* How long the others online have waited for this player's choice. */

    /* People have played it from the first tick, so it earns coins and feats. */
    bool earns_rewards;
    const char *why_practice; /* Why a run on a replay's setup earns nothing, or NULL. */
    bool ranked; /* It earns rewards and no pilot has stood in, so it may be a high score. */
    PersonalBestKey best_key;
    int64_t best_score; /* The player's best before this run. */
    int rank;           /* Once it has ended: its place among the high scores, from 1; or 0. */
    Autosave autosave;
    ShortString reward_id; /* The profile counts under this id what the run has been paid. */
    void *career; /* The game's own progress tracker, if it has one and the run earns rewards. */

    Watch *watch;       /* In the sandbox, it watches the tables' files. */
    Monitor monitor;    /* In the sandbox, it measures damage and triggers. */
    Bytes reload_error; /* Why the files last saved were not applied, or empty. */
    Arena arena;        /* It holds the text of the launch's setup. */
} Session;

/* Returns NULL if the setup does not suit the tables. */
Session *session_create(App *app, const Launch *launch, Error *error);
/* A run that has not ended is saved to be continued, if it can be. */
void session_destroy(Session *session);
/* Gives the player control of a replay from where it stands. A session of ORIGIN_CONTINUED goes on
 * as that unfinished run, and any other becomes a new run, which is practice. */
void session_take_over(Session *session);
/* Replaces the view, which drops its effects. Call it when the run has jumped to another moment. */
void session_reset_view(Session *session);

/* Returns a new Replay of a session that has ended or is playing one back, or NULL. */
Replay *session_copy_replay(const Session *session, Error *error);
/* Gives the players a moment to get ready. It does nothing where nobody would be caught out. */
void session_count_down(Session *session);

/* From now on the run earns nothing, and its replay says so. */
void session_make_practice(Session *session);
/* Makes game time one step faster or slower, from a quarter of real time to sixteen times it. */
void session_scale_time(Session *session, int way);
/* Has that seat give the command on its next tick. */
void session_queue_command(Session *session, int seat, Command command);

/* Runs one tick. Returns false, with no tick, once the session is over. */
bool session_tick(Session *session);
/* Hands the waiting events to the view. */
void session_feed_view(Session *session, bool audible);

/* Runs the ticks that this much real time is worth, and advances the effects. It does nothing
 * online, where online_advance does that. */
void session_advance(Session *session, int64_t nanoseconds);
/* The part of session_advance that follows the ticks: saving, rewards and effects. `speed` is the
 * player's game speed, as a percentage. */
void session_after_ticks(Session *session, int64_t nanoseconds, int speed);
/* Buttons that are down now do not count until they have been released. */
void session_ignore_held_buttons(Session *session);
/* Stops the run for good where it is, and saves its results. */
void session_end(Session *session);

static inline RunStatus session_status(const Session *session) {
    return run_status(session->drive->run);
}

static inline const Setup *session_setup(const Session *session) {
    return &session->drive->run->setup;
}

static inline Tables session_tables(const Session *session) {
    return session->drive->run->tables;
}

static inline const Events *session_events(const Session *session) {
    return &session->drive->run->events;
}

static inline Meter *session_meter(const Session *session) {
    return &session->drive->run->meter;
}

/* The ReplayFlag bits of its recording. */
static inline unsigned session_flags(const Session *session) {
    return session->drive->recorder.flags;
}

static inline bool session_is_practice(const Session *session) {
    return session->mode == SESSION_LIVE && session_flags(session) & REPLAY_PRACTICE;
}

/* The confirmed state. Online, the predicted state is ahead of it and may be rolled back. */
static inline const void *session_snapshot(const Session *session) {
    return run_snapshot(session->drive->run);
}

/* The run to draw: online the predicted one, and otherwise the confirmed one. */
static inline Run *session_shown_run(const Session *session) {
    return session->mode == SESSION_ONLINE ? rollback_shown(session->launch.match->rollback)
                                           : session->drive->run;
}

static inline const void *session_shown_snapshot(const Session *session) {
    return run_snapshot(session_shown_run(session));
}

/* Whether the run waits for a choice that should not be shown yet, since it would cover a great
 * moment. Online, the others would have to wait too, so it never is. */
static inline bool session_holds_choice(const Session *session) {
    const ViewType *view = session->launch.game_ui->view;
    return session->mode != SESSION_ONLINE && !session->over && session_status(session).waiting &&
           view->needs_the_window && view->needs_the_window(session->view);
}

/* How opaque a plate over the field may be without hiding a danger. `box` is in the canvas's
 * present transform. */
static inline float session_plate_opacity(const Session *session, Box box) {
    const ViewType *view = session->launch.game_ui->view;
    return view->plate_opacity
               ? view->plate_opacity(session->view, session_shown_snapshot(session), box)
               : 1;
}
