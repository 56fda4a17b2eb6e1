/* The inside of a Prism Storm run, shared by its systems and by nothing else. */
#pragma once

#include "base/random.h"
#include "sim/crowd.h"
#include "storm/snapshot.h"

typedef enum ShipState { SHIP_FLYING, SHIP_RETURNING, SHIP_OUT } ShipState;

typedef struct Ship {
    Pose pose;
    Vec2 stepped_from; /* where the last motion step began */
    Vec2 lean, facing, aim;
    ShipState state;
    bool firing, bomb_held, bomb_pressed;
    GameTime returns_at, shield_until, ready_at;
    int gun, gun_level;
    GameTime gun_since;
} Ship;

/* How a foe leaves the field. */
typedef enum Fate {
    FATE_LIVING,
    FATE_SHOT,
    FATE_GATED,
    FATE_BOMBED,
    FATE_SWALLOWED,
    FATE_BURST,
    FATE_CLEARED, /* for no reward */
} Fate;

/* The record of a body in StormRun.foes. One that has met its fate is reaped as the step ends. */
typedef struct StormFoe {
    int row, health;
    Fate fate;
    float speed_scale; /* The factor on its speed. */
    GameTime born, arrives, struck_at;
    Vec2 velocity, heading;
    Vec2 stride;  /* The way that its own motion took it in the last step. */
    Vec2 anchor;  /* What an orbiter circles. */
    float swerve; /* A wanderer's rate of turn; a snake's place in its weave. */
    Id tail;
    int swallowed;
    bool awake;

    /* What the systems of one step tell each other. */
    Vec2 sidestep, drag, bound_for;
    float shot_distance;
} StormFoe;

/* The record of a body in StormRun.segments. */
typedef struct Segment {
    Id next;
    Vec2 heading;
    int row;
    GameTime arrives;
} Segment;

typedef struct Shot {
    Vec2 heading;
    int gun;
    GameTime ends;
} Shot;

typedef struct Geom {
    Vec2 velocity;
    GameTime ends;
} Geom;

typedef struct Gate {
    Vec2 velocity, axis;
    float spin; /* radians a second */
    GameTime arrives;
} Gate;

/* The next score that earns something, and the gap that led to it. */
typedef struct Award {
    double at, gap;
} Award;

typedef struct Cadence {
    GameTime next_batch;
    double gates_owed;
} Cadence;

/* The part of the state that has a fixed size. */
typedef struct StormState {
    Clock clock;
    Outcome outcome;
    bool harmless; /* The sandbox has turned damage off. */
    Random spawns, drops, motion;
    Ship ships[MAX_PLAYERS];
    Blast blasts[MAX_PLAYERS];
    Zone zones[MAX_ZONES];

    int64_t score, kills;
    int multiplier, peak_multiplier, peak_foes;
    int spare_lives, bombs;
    Award next_life, next_bomb;

    int wave, wave_row;
    GameTime wave_begins;
    bool wave_announced;
    int sent[MAX_GROUPS];
} StormState;

typedef struct StormRun {
    const StormTables *tables;
    const StormRules *rules;
    const ModeRow *mode;
    Events *events;
    LimitLog *limits;
    Meter *meter;
    int rules_version, players, mode_row, wave_count;

    /* The state, which storm_serialize copies. */
    StormState state;
    Store foes, segments, shots, geoms, gates;
    Cadence *cadences; /* one per director row */
    WeaponUse *uses;   /* one per gun */

    /* What does not outlast a tick. */
    Grid grid, segment_grid;
    Crowd crowd;
    float longest_stride; /* of any foe in the last step */
    bool field_cleared;
    Event popups[MAX_POPUPS_A_TICK];
    int popup_count;

    StormSnapshot snapshot;
    StormFoeSnapshot *foe_snapshots;
    SegmentSnapshot *segment_snapshots;
    ShotSnapshot *shot_snapshots;
    GeomSnapshot *geom_snapshots;
    GateSnapshot gate_snapshots[MAX_GATES];
} StormRun;

/* For `Store *const stores[] = EVERY_STORM_STORE(run)`. */
#define EVERY_STORM_STORE(run)                                                                     \
    { &(run)->foes, &(run)->segments, &(run)->shots, &(run)->geoms, &(run)->gates }

static inline GameTime storm_now(const StormRun *run) {
    return run->state.clock.now;
}

static inline StormFoe *storm_foe(const StormRun *run, int index) {
    return store_record(&run->foes, index);
}

static inline const StormFoeRow *storm_foe_row(const StormRun *run, int index) {
    return &run->tables->foes.rows[storm_foe(run, index)->row];
}

/* Whether the foe has arrived, and has not met its fate. Only then can it hurt or be hit. */
static inline bool storm_foe_is_solid(const StormRun *run, int index) {
    const StormFoe *foe = storm_foe(run, index);
    return foe->fate == FATE_LIVING && storm_now(run) >= foe->arrives;
}

static inline void storm_emit(StormRun *run, Event event) {
    (event.kind >= STORM_STARTED ? events_announce : events_emit)(run->events, &run->state.clock,
                                                                  event);
}
