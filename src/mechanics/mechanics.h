/* The rule language at run time: triggers, effects, statuses, counters and geometry. Both games use
 * it, and docs/rules.md describes it for modders.
 *
 * A game keeps a Mechanics in its run and gives it a Host (host.h). The records of its foes and
 * attacks each begin with `int holder`, which is 0 until this layer has something to remember about
 * that body, so a plain crowd costs nothing here. The game then:
 *
 * - says what each player holds, with loadout_set;
 * - reports events, with triggers_raise;
 * - calls the functions of systems.h from its schedule;
 * - calls mechanics_forget_foe for each foe that it removes, and holder_release for each attack.
 *
 * This header has the state that those share. None of the saved state holds a pointer. */
#pragma once

#include "mechanics/free_list.h"
#include "mechanics/host.h"
#include "mechanics/rulebook.h"
#include "mechanics/snapshot.h"
#include "sim/current.h"
#include "sim/events.h"
#include "sim/grid.h"

#define NEVER INT64_MAX

enum { MAX_ITEMS = 80, MAX_BUFFS = 128, MAX_FIXTURES = 256, MAX_PLACED = 512 };

/* The holders that always exist. Holder 0 stands for none, and stays neutral. */
enum { WORLD_HOLDER = 1, FIRST_PLAYER_HOLDER, FIXED_HOLDERS = FIRST_PLAYER_HOLDER + MAX_PLAYERS };

typedef enum ItemKind {
    ITEM_PLAIN,
    ITEM_PLAYER, /* The hero's or ship's own row, whose formulas have the player's level. */
    ITEM_WEAPON,
    ITEM_STACKING, /* Its plain stats, healing and damage count once for each level. */
    ITEM_BLESSING, /* It stacks too, but only its stats count. */
} ItemKind;

/* A row that a player holds, or that the run is played on. */
typedef struct Item {
    ItemKind kind;
    int entry, level, slot;
    int rule_count; /* How many of its triggers run. loadout_set fills this in, and `since`. */
    GameTime since;
} Item;

/* The stats that a buff effect has given a player for a time. */
typedef struct Buff {
    int effect, entry, scale;
    GameTime until;
    Stats worked_out; /* The values that its formulas had when it was given. */
} Buff;

/* One player's items and buffs. */
typedef struct Loadout {
    int item_count, buff_count;
    unsigned hears;   /* A bit for each event that one of its items has a trigger on. */
    Stats last_stats; /* As the tick began, for the stats that read stats. */
    Item items[MAX_ITEMS];
    Buff buffs[MAX_BUFFS];
} Loadout;

/* Each comment says what the Variable's key is, and what its other members mean. */
typedef enum VariableKind {
    VARIABLE_COUNTER,  /* By its name's key. It has `value` until `time`. */
    VARIABLE_COOLDOWN, /* By rule. It has gone off `value` times, and is ready again at `time`. */
    VARIABLE_TIMER,    /* By rule. It is next due at `time`. */
    VARIABLE_FIRINGS,  /* By weapon. The holder has fired it `value` times. */
    VARIABLE_INSIDE,   /* By a zone's serial. The holder was last inside it at `time`. */
    VARIABLE_IMMUNITY  /* By status. The holder cannot catch it until `time`. */
} VariableKind;

/* One thing that a holder remembers. */
typedef struct Variable {
    int next;
    VariableKind kind;
    uint64_t key;
    double value;
    GameTime time;
} Variable;

/* One status on one body. It counts only while `until` is in the future. */
typedef struct Status {
    int next;
    int row, stacks;
    float strength, speed, damage_taken;
    Cause cause;
    int generations;   /* How many more times it can be passed on. */
    bool was_caught;   /* Another foe passed it on. */
    bool is_spreading; /* It has a Contagion. */
    GameTime since, until, pulse_at;
} Status;

typedef enum StatusFlag {
    IS_STUNNED = 1 << 0,
    IS_ALLY = 1 << 1,
    IS_SOLID = 1 << 2,
    IS_SLOWED = 1 << 3,
    IS_BURNING = 1 << 4,
    IS_TINTED = 1 << 5,
    MINDS_DAMAGE = 1 << 6, /* Its statuses change the damage that it takes, or have triggers. */
    CAN_SPREAD = 1 << 7,   /* One of its statuses can spread. */
} StatusFlag;

/* What all of a body's statuses come to. */
typedef struct StatusSummary {
    float speed, damage_taken; /* Multipliers. */
    unsigned hears;
    uint32_t tint;
    uint8_t flags;
    /* The newest of its statuses that can spread: whether it is conduction, and when it began and
     * ends. */
    bool spread_conducts;
    GameTime spread_since, spread_until;
} StatusSummary;

enum { WATCH_BATCH = 128 };

/* Everything that is remembered about one body. */
typedef struct Holder {
    int next;  /* Used only by the free list. */
    Body body; /* Nobody, once the body has gone. */
    int first_variable, first_status;
    int watched_at; /* Its index in Mechanics.watched, if `is_watched`. */
    bool is_watched;
    bool is_kept; /* It stays as long as its foe does, for the sake of `born` or `owner`. */
    StatusSummary summary;
    Body owner;  /* Whatever spawned its foe. */
    Vec2 thrown; /* The part of a knockback, push or dash that is still to come. */
    Vec2 spot;   /* Where a solid foe stands, or where an ally is heading. */
    GameTime thrown_until, born, strikes_at;
} Holder;

/* A row, as one body holds it. It is what a trigger or a formula belongs to. */
typedef struct Caller {
    Body self;
    int entry;
    int level; /* The `level` of its formulas. */
    int scale; /* What its plain healing, damage and stats are multiplied by. */
    Cause cause;
    GameTime since;
    float strength; /* That of a status, or 1. */
} Caller;

/* What a body was like when a trigger went off. Formulas read this once the body has gone. */
typedef struct BodyRecord {
    Body body;
    BodyInfo info;
    BodyDetails details;
} BodyRecord;

/* The records of a situation's foe, attack and target. */
typedef struct BodyRecords {
    BodyRecord of[3];
} BodyRecords;

enum { EVERY_RULE = -1 };

/* A trigger that has to wait, for its delay or for the budget. */
typedef struct Waiting {
    int rule;          /* EVERY_RULE for an occasion that has not been raised yet. */
    bool has_gone_off; /* Only its effects remain. */
    GameTime until;
    Caller caller;
    Occasion occasion;
    BodyRecords records;
} Waiting;

/* A zone, wall, surge or body that an effect has made. */
typedef struct Fixture {
    int effect;
    uint32_t serial;
    Caller caller;
    Occasion occasion;
    BodyRecords records;
    Body target; /* This, `origin` and `index` are as in the effect's Situation. */
    Vec2 origin;
    int index;
    Body follows;
    Vec2 place, heading; /* `place` is relative to the body that it follows, if there is one. */
    GameTime until;
} Fixture;

/* A shape where it stands in this step, with its formulas worked out. */
typedef struct Placed {
    int source; /* 1 + the number of an effect, or -1 - the index of one of the stage's shapes. */
    uint64_t serial;
    ShapeKind kind;
    unsigned affects; /* KIND_PLAYER and KIND_FOE bits. */
    RoundedBox box;
    float damage, flow, pull, swirl, crush;
    int entry;
    Cause cause;
    GameTime since, until;
} Placed;

/* Tells which walls may be near a point. The world is cut into strips, upright and level, whose
 * numbers wrap round. Each strip has a bit for every placed wall that touches it. */
enum { WALL_STRIPS = 64, WALL_WORDS = MAX_PLACED / 64 };
typedef struct WallIndex {
    uint64_t columns[WALL_STRIPS][WALL_WORDS], rows[WALL_STRIPS][WALL_WORDS];
    bool has_bounds;
} WallIndex;

enum { MAX_SWARMS = 64, SPINE_SEGMENTS = 32 };

/* One point of a swarm's spine. */
typedef struct Joint {
    Vec2 rope; /* Where it is before the ribbon's x and y move it. */
    Vec2 centre;
    Vec2 side; /* From the centre to the ribbon's edge. */
} Joint;

/* A surge or a body: foes that are carried together, and do not walk. */
typedef struct Swarm {
    bool in_use, has_begun;
    bool is_body; /* A body effect made it, and not a surge effect. This is not the type Body. */
    Fixture fixture;
    int row;        /* What its foes are, or NO_ROW if it takes up foes that are there. */
    double wanted;  /* How many, or UNSET. */
    float strength; /* What their health is multiplied by. */
    int made, alive;
    int lost;  /* The foes that have gone since its leader last lost health for them. */
    Vec2 tail; /* Where the rear of a surge would be if nothing had held it up. */
    float depth, half_width; /* A surge's size along its heading and across it, as it set out. */
    GameTime sets_out;       /* When a surge's warning ends, or 0 if it has none. */
    Vec2 view;               /* The centre of the view in the last step of the warning. */
    /* These are worked out in each step. */
    Vec2 heading;
    float speed, crush;
    Joint joints[SPINE_SEGMENTS + 1];
} Swarm;

/* A foe's place in a swarm. */
typedef struct Member {
    uint16_t swarm; /* 1 + its index, or 0 for none. */
    uint16_t along; /* From 0 to UINT16_MAX along the spine. */
    int16_t across; /* From one edge of the ribbon, at -INT16_MAX, to the other. */
} Member;

typedef enum Verdict { VERDICT_NONE, VERDICT_WIN, VERDICT_LOSE } Verdict;

/* The part of the saved state that has a fixed size. */
typedef struct MechanicsState {
    int watched_count, watched_gaps, waiting_count, fixture_count, placed_count;
    int contagion_count;
    int swarm_count;  /* No swarm from this index on is in use. */
    int member_count; /* No foe from this slot on is in a swarm. */
    bool anything_crushes;
    int solid_shapes;      /* How many placed shapes are walls or bounds. */
    int allies_and_solids; /* How many holders have IS_ALLY or IS_SOLID. */
    uint32_t last_serial;
    uint8_t buttons[MAX_PLAYERS];     /* As they were in the last step. */
    GameTime pressed_at[MAX_PLAYERS]; /* When the ability button last went down. */
    GameTime last_step, this_step;
    Verdict verdict;  /* Set by a win or lose effect, for the game to act on. */
    int announcement; /* 1 + the number of the last announce effect, or 0. */
    GameTime announced_at;
} MechanicsState;

/* A body that a search has found, and the value by which it may be chosen. */
typedef struct Candidate {
    Body body;
    double rank; /* spread.c keeps the index of the Contagion that found it here. */
} Candidate;

/* A status that is spreading from one bearer. It has a copy of all that it passes on, so that it
 * can outlive the bearer. */
typedef struct Contagion {
    GameTime due;
    GameTime since; /* That of the Status, which tells it from a later one of the same row. */
    GameTime ends;  /* NEVER while the bearer lives. */
    Body from;
    int holder; /* The bearer's, while it lives. It is only a hint for prefetching. */
    Vec2 place;
    float radius, strength, chance;
    int row, generations, tries;
    Cause cause;
} Contagion;

/* What a game gives to mechanics_init. All of it outlives the run. */
typedef struct MechanicsSetup {
    const Host *host;
    void *run;
    int rules_version, players;
    uint64_t seed;
    const Clock *clock;
    Random *random;
    Store *foes, *attacks;
    const Grid *grid;
    Events *events;
    LimitLog *limits;
    int pulse_event;  /* The kind of Event that shows an effect's radius. */
    int spread_event; /* The kind that shows a status passing from one foe to another. */
    const CrowdRules *crowd;
    Shapes geometry;
    int geometry_entry; /* The row that has that geometry. */
    Vec2 half_view;
    float throw_seconds; /* How long a knockback or push usually takes. */
} MechanicsSetup;

typedef struct Mechanics {
    MechanicsSetup game;
    Rulebook book;
    ROWS(Item) world; /* The rows that the run is played on. */
    unsigned world_hears;

    /* The saved state. */
    MechanicsState state;
    Loadout loadouts[MAX_PLAYERS];
    FreeList holders, variables, statuses;
    GameTime *status_alarms, *timer_alarms; /* When each holder next needs attention. */
    /* The holders that have statuses or are thrown, oldest first. A gap in the list is 0. */
    int *watched;
    Waiting *waiting;
    Fixture fixtures[MAX_FIXTURES];
    Placed placed[MAX_PLACED];
    WallIndex wall_index;
    Contagion *contagions;
    Swarm *swarms;
    Member *members; /* By the foe's slot. */

    /* Scratch data, valid only within one step. */
    int64_t work_left;       /* See budget.h. */
    int64_t *wall_work_left; /* The same for placed_travel, which changes nothing else. */
    int depth;               /* How many triggers are running, each set off by the one before. */
    bool grid_is_current;    /* No foe has come or gone since the game built its grid. */
    int *found, *near_walls;
    /* For each WATCH_BATCH entries of `watched`, a time before which none of them is due. */
    GameTime *batch_alarms;
    Candidate *candidates; /* A stack, since effects set off other effects. */
    EffectAction *deferred;
    int candidate_count, deferred_count;
    int capacity; /* Of `waiting`, `candidates`, `deferred` and `contagions`. */

    ShapeSnapshot *shape_snapshots;
    SurgeSnapshot *surge_snapshots;
} Mechanics;

static inline GameTime mechanics_now(const Mechanics *mechanics) {
    return mechanics->game.clock->now;
}

static inline bool anyone_hears(const Mechanics *mechanics, TriggerEvent on) {
    return mechanics->book.hears & EVENT_BIT(on);
}

/* Whether a multiple of the interval, counted from `since`, has passed during this step. */
static inline bool interval_has_passed(const Mechanics *mechanics, GameTime since, float seconds) {
    const GameTime interval = time_from_seconds(seconds);
    return (mechanics_now(mechanics) - since) / interval !=
           (mechanics->state.last_step - since) / interval;
}

/* Converts a duration, for which 0 means no end, to the time at which it ends. */
static inline GameTime mechanics_end_in(const Mechanics *mechanics, float seconds) {
    return seconds > 0 ? clock_in(mechanics->game.clock, seconds) : NEVER;
}
