/* The private state of a Prism Storm run. Only the game's own systems use it; other code reads the
 * snapshot (storm/snapshot.h). */
#pragma once

#include "base/random.h"
#include "mechanics/mechanics.h"
#include "sim/crowd.h"
#include "sim/dummies.h"
#include "sim/hit_cooldowns.h"
#include "storm/snapshot.h"

/* A dead ship is SHIP_RETURNING while it waits to respawn, or SHIP_OUT if no lives are left. */
typedef enum ShipState { SHIP_FLYING, SHIP_RETURNING, SHIP_OUT } ShipState;

typedef struct Ship {
    Pose pose;
    Vec2 stepped_from;      /* Its position at the start of the last motion step. */
    Vec2 lean, facing, aim; /* `lean` is the movement stick, at most 1 long. */
    ShipState state;
    bool firing, bomb_held, bomb_pressed;
    uint8_t buttons;
    double health;
    Stats stats; /* See ship_refresh_stats. */
    GameTime moved_at;
    /* When it respawns, when its shield ends, and when its gun can next fire. */
    GameTime returns_at, shield_until, ready_at;
    int gun, gun_level;
    GameTime gun_since; /* When the timer for the next gun upgrade started. */
} Ship;

/* How a foe died, or FATE_LIVING. */
typedef enum Fate {
    FATE_LIVING,
    FATE_SHOT,
    FATE_GATED, /* Killed by a gate's blast. */
    FATE_BOMBED,
    FATE_SWALLOWED, /* Swallowed by a hole. */
    FATE_BURST,     /* A hole that reached its capacity. */
    FATE_CLEARED,   /* Removed for no reward. */
} Fate;

/* The per-foe data in StormRun.foes. Setting `fate` marks the foe as dead, and storm_reap_foes
 * removes it at the end of the step. */
typedef struct StormFoe {
    int holder; /* See mechanics/mechanics.h. */
    int row;
    double health, max_health;
    Fate fate;
    uint8_t flags;  /* The StatusFlag bits of its statuses. */
    bool has_begun; /* Its triggers have started, which they do once it has warped in. */
    /* It only chases the ship, so flow.h moves it with the crowd, and it is not a loner.
     */
    bool flows;
    CooldownNumber newest_cooldown;
    GameTime bombed_at; /* When the last bomb that it survived was set off. */
    float speed_scale;  /* Multiplies the speed in its row. */
    /* When it spawned, when it finishes warping in, and when it was last hit. */
    GameTime born, arrives, struck_at;
    Vec2 velocity, heading;
    Vec2 stride;   /* Its displacement in the last step, before any collision. */
    Vec2 anchor;   /* The centre of an orbiter's circle. */
    float swerve;  /* A wanderer's turn rate, or the phase of a snake's weave (0 to 1). */
    Id tail;       /* A snake's first segment. */
    int swallowed; /* How many foes a hole has swallowed. */
    int hoard;     /* The base score of those foes. */
    bool awake;    /* Whether a hole has been woken by a shot. */
    int killer;    /* The gun that killed it, or NO_ROW. */

    /* Scratch values that systems pass to each other within one step: the dodge velocity, the
     * velocity that holes add, the position it is moving to, and the distance to the shot it is
     * dodging. */
    Vec2 sidestep, drag, destination;
    float shot_distance;
} StormFoe;

/* One segment of a snake's tail, in StormRun.segments. */
typedef struct Segment {
    Id next, head;
    Vec2 heading;
    int row;
    GameTime arrives;
} Segment;

typedef struct Shot {
    int holder;   /* See mechanics/mechanics.h. */
    Vec2 heading; /* For an orbit, the direction from its owner. */
    Cause cause;  /* `weapon` is its gun. */
    Firing firing;
    int foe_row;     /* The row of the foe that fired it, or NO_ROW. */
    uint32_t serial; /* Identifies it in a foe's hit cooldowns. */
    float scale;     /* What its gun's damage is multiplied by. */
    float numbers[GUN_NUMBERS];
    int hits, hits_left;
    bool is_cleared; /* A bomb or a ship's death has removed it, with no expiry event. */
    Id target;
    GameTime born, ends;
} Shot;

/* A geom in StormRun.geoms, or a pickup in StormRun.pickups. */
typedef struct Geom {
    int row; /* NO_ROW for a geom. */
    Vec2 velocity;
    GameTime ends;
    bool is_drawn_in; /* It flies to a ship from any distance. */
} Geom;

typedef struct Gate {
    Vec2 velocity, axis;
    float spin; /* Radians per second. */
    GameTime arrives;
} Gate;

/* The score that earns the next extra life or bomb, and its distance from the previous one. */
typedef struct Award {
    double at, gap;
} Award;

/* The spawn timers of one director row. */
typedef struct SpawnTimers {
    GameTime next_batch; /* Measured from the row's `from` time. */
    double gates_owed;   /* A gate spawns each time this reaches 1. */
} SpawnTimers;

/* How things stood when a wave first began. A death starts the wave again, but leaves this. */
typedef struct WaveStart {
    GameTime time;
    int64_t score;
    int multiplier;
    int deaths;
} WaveStart;

enum { MAX_CHAINS = 64, MAX_POPUPS_A_TICK = 4 };

/* The foes that one spreading status has killed so far. A count of 0 marks a free entry. */
typedef struct Chain {
    uint32_t began; /* As in Cause. It tells one chain from another. */
    int count;
    Vec2 place;    /* Where its last foe died. */
    GameTime ends; /* When it pays, unless another of its foes dies first. */
} Chain;

/* The part of the state that has a fixed size. */
typedef struct StormState {
    Clock clock;
    Outcome outcome;
    bool invulnerable; /* The sandbox has turned damage off. */
    bool no_spawns;    /* The sandbox has stopped the director and the waves. */
    bool any_dead;     /* Some foe has a fate, and has not been removed yet. */
    Dummies dummies;
    Random spawns, drops, motion, combat;
    uint32_t last_shot_serial;
    Ship ships[MAX_PLAYERS];
    Blast blasts[MAX_PLAYERS];
    Zone zones[MAX_ZONES];

    int64_t score, kills;
    int multiplier, peak_multiplier, peak_foes;
    int spare_lives, bombs, deaths;
    int gate_chain; /* The gates that have been flown through in quick succession. */
    GameTime gate_chain_ends;
    Chain chains[MAX_CHAINS];
    StormRecords records;
    double empty_seconds; /* How long the field has had no foe. */
    Award next_life, next_bomb;

    int wave, wave_row;
    WaveStart wave_start;
    GameTime wave_begins;
    bool wave_announced;
    int sent[MAX_GROUPS]; /* Foes spawned so far in each group of the current wave. */
} StormState;

typedef struct StormRun {
    const StormTables *tables;
    const StormRules *rules; /* With the mode's own numbers in them. */
    const ModeRow *mode;     /* The level, if there is one. */
    Course course;
    RowList ships;
    bool wraps, is_daily;
    Events *events;
    LimitLog *limits;
    Meter *meter;
    uint64_t seed;
    int rules_version, players, first_wave, wave_count;
    /* For each gun, a bit for each GunNumber that is worked out again in flight. */
    unsigned *changing_numbers;

    /* The simulation state, which storm_serialize saves and restores. */
    StormState state;
    Store foes, segments, shots, geoms, gates, pickups;
    Mechanics mechanics;
    HitCooldowns cooldowns;
    SpawnTimers *spawn_timers; /* One per director row. */
    WeaponUse *uses;           /* Damage statistics, one per gun row. */

    int64_t *slain, *gun_kills; /* Kills by the foe's row, and by the gun's. */

    /* Scratch data that does not carry over between ticks, and is not serialized. */
    Grid grid, segment_grid;
    Crowd crowd;
    /* The indices of the foes without `flows`, in ascending order. Most systems skip all the other
     * foes, which is what makes a swarm cheap. It is valid for as long as the grid is. */
    Found loners;
    Id *dying; /* The foes whose death event is still to be raised. */
    int dying_count;
    float longest_stride; /* The farthest that any foe moved in the last step. */
    bool field_cleared;   /* A ship died in this step, so foes must not split. */
    Event popups[MAX_POPUPS_A_TICK];
    int popup_count;

    StormSnapshot snapshot;
    StormFoeSnapshot *foe_snapshots;
    int *large_foes;
    SegmentSnapshot *segment_snapshots;
    ShotSnapshot *shot_snapshots;
    GeomSnapshot *geom_snapshots;
    GateSnapshot gate_snapshots[MAX_GATES];
} StormRun;

/* For `Store *const stores[] = EVERY_STORM_STORE(run)`. */
#define EVERY_STORM_STORE(run)                                                                     \
    { &(run)->foes, &(run)->segments, &(run)->shots, &(run)->geoms, &(run)->gates, &(run)->pickups }

static inline GameTime storm_now(const StormRun *run) {
    return run->state.clock.now;
}

static inline StormFoe *storm_foe(const StormRun *run, int index) {
    return store_record(&run->foes, index);
}

/* Prefetches the start of a foe's record, which is all that a pass over a swarm reads. The index
 * may be out of range. See LOOK_AHEAD. */
__attribute__((always_inline)) static inline void prefetch_foe(const StormRun *run, int index) {
    const StormFoe *foe = storm_foe(run, clamp_i(index, 0, run->foes.count - 1));
    __builtin_prefetch(foe);
    __builtin_prefetch(&foe->flows);
}

static inline const StormFoeRow *storm_foe_row(const StormRun *run, int index) {
    return &run->tables->foes.rows[storm_foe(run, index)->row];
}

static inline Shot *storm_shot(const StormRun *run, int index) {
    return store_record(&run->shots, index);
}

static inline bool shot_is_hostile(const Shot *shot) {
    return shot->cause.owner.player == NO_PLAYER;
}

static inline int player_of_ship(const StormRun *run, const Ship *ship) {
    return (int)(ship - run->state.ships);
}

/* Whether the foe has finished warping in, is alive and is not an ally. Only then can it hurt or be
 * hit. */
static inline bool storm_foe_is_solid(const StormRun *run, int index) {
    const StormFoe *foe = storm_foe(run, index);
    return foe->fate == FATE_LIVING && storm_now(run) >= foe->arrives && !(foe->flags & IS_ALLY);
}

/* Marks the foe as dead, for storm_reap_foes to remove. It raises no event. */
static inline void storm_foe_set_fate(StormRun *run, int index, Fate fate) {
    storm_foe(run, index)->fate = fate;
    run->state.any_dead = true;
}

static inline void storm_emit(StormRun *run, Event event) {
    (event.kind >= STORM_STARTED ? events_emit_notable : events_emit)(run->events,
                                                                      &run->state.clock, event);
}
