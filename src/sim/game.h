/* All that the engine knows about a game. A run is a pure function of its tables, its setup and
 * one input per player per tick. */
#pragma once

#include "base/arena.h"
#include "base/parallel.h"
#include "base/simd.h"
#include "sim/debug_draw.h"
#include "sim/events.h"
#include "sim/limit.h"
#include "sim/meter.h"
#include "sim/pilot.h"
#include "sim/serializer.h"
#include "sim/setup_lists.h"
#include "sim/state_hash.h"

/* Replays store these numbers. OVER means that a mode's own timer ended. */
typedef enum Outcome { OUTCOME_ALIVE, OUTCOME_DEAD, OUTCOME_WON, OUTCOME_OVER } Outcome;

/* A result that only one game has, such as the level. */
typedef struct Tally {
    const char *name;
    int64_t value;
} Tally;

enum { STATUS_TALLIES = 3 };

typedef struct RunStatus {
    Clock clock;
    Outcome outcome;
    bool waiting; /* Game time is paused until a player makes a choice. */
    int64_t score, kills;
    int foes, peak_foes;
    Tally tallies[STATUS_TALLIES]; /* Unused ones have no name. */
    int chooser;                   /* While `waiting`, the player who must choose. */
} RunStatus;

/* Game time at a frame that stands `blend` of the way from the previous tick to the last. */
static inline float status_frame_seconds(const RunStatus *status, float blend) {
    const bool moving = !status->waiting && status->outcome == OUTCOME_ALIVE;
    return (float)time_to_seconds(status->clock.now) -
           (moving ? (1 - blend) / (float)status->clock.hz : 0);
}

/* What a run is given to work with. All of it outlives the run, whose memory is the arena's. */
typedef struct RunContext {
    Arena *arena;
    Events *events;
    LimitLog *limits;
    Meter *meter;
    SimdLevel simd;
    const ParallelFor *parallel;
} RunContext;

typedef enum OptionKind {
    OPTION_ROWS,   /* ids of `table`, between commas */
    OPTION_LEVELS, /* a LevelList of `table` */
    OPTION_NUMBER,
    OPTION_FLAG,  /* "1", or not set */
    OPTION_TODAY, /* On the command line a flag, which stands for the UTC date as YYYYMMDD. */
} OptionKind;

/* An option of the setup, which the command line offers as --NAME VALUE. Setup codes go by the
 * order of a game's options, so the list only grows. */
typedef struct GameOption {
    const char *name, *value, *help;
    OptionKind kind;
    const char *table;
    bool is_late; /* It was added after Tidestorm 1.0. */
} GameOption;

/* The damage that one weapon dealt in a run, and how often it was offered and taken. */
typedef struct WeaponUse {
    double damage;
    int offered, taken;
} WeaponUse;

/* How one weapon is tried on a fixed crowd. */
typedef struct Trial {
    Setup setup;
    int base;     /* The row that it evolves from, or NO_ROW. */
    bool control; /* It is a crowd-control weapon, so it is not judged by its damage. */
} Trial;

/* What the `balance` command asks of a game. */
typedef struct BalanceHooks {
    const char *table; /* The table that holds its weapons. */
                       /* Returns one WeaponUse for each row of the table. */
    const WeaponUse *(*uses)(const void *run);
    /* Writes a mod that adds the fixed crowd, and a way to hold each weapon. Both may be NULL. */
    void (*write_trials)(Tables tables, Bytes *mod);
    /* Returns false for a row that no player holds. The setup's text goes in the arena. */
    bool (*trial)(Tables tables, int row, Arena *arena, Trial *trial);
    /* Names what ended a run that was lost. The text lasts as long as the tables. It may be NULL.
     */
    const char *(*cause_of_loss)(const void *run);
} BalanceHooks;

/* Takes a game's own figures about a run, for `sim` and `balance`. */
typedef struct FigureSink {
    /* `group` is NULL for a figure that stands alone. A call with no `name` only declares the
     * group, which may stay empty. Figures with the same group and name are added up. The text must
     * last as long as the tables. */
    void (*add)(void *context, const char *group, const char *name, double value);
    void *context;
} FigureSink;

/* What a sandbox tool's argument is: a row of its table, a minute, or 1 for off and 0 for on. */
typedef enum ToolKind { TOOL_ROW, TOOL_MINUTE, TOOL_SWITCH } ToolKind;

typedef struct Tool {
    const char *label;
    ToolKind kind;
    const char *table;
    void (*use)(void *run, int argument);
    const char *help; /* One line that says what it does. */
    /* The ids of built-in rows that it offers after the table's own, ended by NULL. May be NULL. */
    const char *const *built_ins;
    bool (*is_off)(const void *run); /* Only a switch has this. */
} Tool;

/* How many rows a TOOL_ROW offers. */
static inline int tool_row_count(const Tool *tool, Tables tables) {
    int count = table_row_count(tables.schema->desc, tables.rows, tool->table);
    for (const char *const *id = tool->built_ins; id && *id; id++) count++;
    return count;
}

/* Converts a choice of a TOOL_ROW to its row, which is below NO_ROW if it is built in. */
static inline int tool_row(const Tool *tool, Tables tables, int choice) {
    const int own = table_row_count(tables.schema->desc, tables.rows, tool->table);
    return choice < own ? choice : BUILT_IN_ROW(choice - own);
}

enum { NO_LAST_MINUTE = -1 };

/* What only a practice run can do: use the sandbox's tools, and continue after its tables have been
 * reloaded. To continue, a new run is started on the new tables and takes over from the old run. */
typedef struct Practice {
    const Tool *tools;
    int tool_count;
    /* Whether the old run's state fits the new run's pools. Both tables have the same rows. */
    bool (*fits)(const void *run, const void *old);
    /* If it fits, the state is copied, and then this updates the values it took from the tables. */
    void (*refresh)(void *run, const void *old);
    /* If it does not fit, this moves the new run to the same time, with the same weapons and
     * dummies. */
    void (*carry)(void *run, const void *old);
    /* Called after each tick, to put the target dummies back in their places. */
    void (*hold_dummies)(void *run);
    /* The last minute at which the run still goes on, or NO_LAST_MINUTE. */
    int (*last_minute)(const void *run);
} Practice;

typedef struct Game {
    const Schema *schema;
    const char *name;
    const GameOption *options;       /* ended by one with no name */
    const uint64_t *standard_tables; /* The hashes of each release's own tables, ended by 0. */

    ROWS(EventType) event_types; /* Indexed by Event.kind. */
    const Practice *practice;
    BalanceHooks balance;
    /* The flag, among its options, that leaves out the choices which runs of Tidestorm 1.0 did not
     * have. It may be NULL. */
    const char *flag_for_old_logs;
    const char *families; /* The table of the build families that a pilot can draft for, or NULL. */

    bool has_prisms; /* Its dashes leave prisms, so Briefing.shuns_prisms applies to its pilot. */

    /* Checks the setup against the tables, and writes every default into it. New text goes in the
     * arena. */
    bool (*resolve_setup)(Tables tables, Setup *setup, Arena *arena, Error *error);
    /* Takes a setup that resolve_setup has accepted. A run allocates here and never again. */
    void *(*start)(Tables tables, const Setup *setup, RunContext context);
    void (*step)(void *run, const Input *inputs);
    RunStatus (*status)(const void *run);
    void (*report)(const void *run, const FigureSink *sink); /* It may be NULL. */
    /* Hashes a fixed list of values and not raw memory, so it is the same in every build. */
    void (*hash)(const void *run, StateHash *state_hash);
    void (*debug_draw)(const void *run, const DebugDraw *draw);
    void (*serialize)(void *run, Serializer *serializer);
    /* Returns the game's own snapshot type, which holds until the next call. */
    const void *(*publish)(void *run);
    /* Decides on the pilot's sticks and buttons, with pilot_decide. Returns a command, which the
     * pilot gives once and at once. */
    Command (*think)(Pilot *pilot, const void *snapshot, int seat);
    /* Whether the seat's ability is ready, and this would be a good moment to use it. It is for
     * the option that casts abilities, and is NULL in a game without that option. */
    bool (*is_ability_moment)(const void *snapshot, int seat);
} Game;
