/* One run in the window: its drive, its view, and the clock that feeds it ticks. */
#pragma once

#include "content/watch.h"
#include "driver/drive.h"
#include "driver/pacer.h"
#include "profile/records.h"
#include "screens/app.h"
#include "screens/hints.h"
#include "screens/tape.h"

/* What to start, and to start again on a retry. */
typedef struct Launch {
    const Front *front;
    Setup setup;
    bool fresh_seed;     /* Each start takes a new seed in place of the setup's. */
    bool as_given;       /* The player's progress adds nothing to the setup. */
    SeatKind first_seat; /* Online, this machine's. */
    Device
        devices[MAX_PLAYERS]; /* Of a party on one couch. Pilots take the seats that have none. */
    bool demo;                /* It is silent, and never recorded. */
    Replay *replay;           /* If set, it is watched instead. The session takes it over. */
    Match *match;             /* If set, its offer is played, online. The session takes it over. */
    const SceneType *back_to; /* What leaving opens over the title; or NULL. */
} Launch;

/* The setup that it comes to now, with a new seed and the player's progress if it asks for those.
 */
Setup launch_setup(App *app, const Launch *launch, Arena *arena);

typedef struct Session {
    App *app;
    Launch launch;
    Drive *drive;
    void *view;
    Pacer pacer;
    bool over; /* The run or the replay has ended, or the player has given up. */
    float seconds_over;
    bool ended;
    bool continued;                     /* It was taken up again after a break. */
    uint8_t stale_buttons[MAX_PLAYERS]; /* They went down in a menu, and count only once let go. */
    bool counts;   /* People have played it from the first tick, so it earns coins and feats. */
    bool ranked;   /* And no pilot has stood in, so it may be a high score. */
    int looked_at; /* The seat that the pause and the results show. */
    int64_t best_score; /* before this run */
    int rank;           /* Once it has ended: among the high scores, from 1; or 0. */
    int limits_told;    /* How many entries of the run's limit log the player has been told of. */
    Tape tape;
    Hints hints;
    int64_t taken_over_at; /* The tick of its replay; or 0. */
    int time_scale;        /* as a percentage */
    float unrest;          /* of the view, a frame ago */
    RecordKey record_key;
    void *career;  /* The game's own, if it has one and the run counts. */
    Watch *watch;  /* Only in a practice run. */
    Arena arena;   /* It holds the text of the launch's setup. */
    Bytes refusal; /* Why the files last saved were not taken; or empty. */
} Session;

/* Returns NULL if the setup does not suit the tables. */
Session *session_create(App *app, const Launch *launch, Error *error);
/* A run that has not ended is left to be continued, if it can be. */
void session_destroy(Session *session);
/* Hands the player a replay from where it stands: as the unfinished run with that id, or for NULL
 * as a new one, which is practice. */
void session_take_over(Session *session, const char *id);
/* Drops the view's effects, after the run has been put back to another moment. */
void session_begin_anew(Session *session);

/* From now on it earns nothing, and its replay says so. */
void session_make_practice(Session *session);
/* One step faster or slower, from a quarter of the speed to sixteen times it. */
void session_scale_time(Session *session, int way);

/* Returns false, with no tick, once it is over. */
bool session_tick(Session *session);
/* Hands the events that wait to the view. */
void session_feed_view(Session *session, bool audible);

/* Runs the ticks that this much real time is worth, and moves the effects on. An online run is
 * left alone, since it goes on by itself. */
void session_advance(Session *session, int64_t nanoseconds);
/* The part of that which comes after the ticks. `speed` is the player's, as a percentage. */
void session_follow(Session *session, int64_t nanoseconds, int speed);
/* Buttons that are down now do not count until they have been let go. */
void session_ignore_held_buttons(Session *session);
/* Stops the run for good where it is, and enters it in the records. */
void session_end(Session *session);

/* Gives the first seat a command, and runs the one tick that carries it out. */
void session_command(Session *session, Command command);
/* In a practice run, takes up any files that have been saved. */
void session_reload(Session *session);

void session_draw_world(const Session *session);
void session_draw_hud(const Session *session);
/* Of what has really happened. Online, the sight runs ahead of that, and may yet prove wrong. */
const void *session_snapshot(const Session *session);
const void *session_sight(const Session *session);
/* Whether anyone at this machine is playing. */
bool session_is_played(const Session *session);
