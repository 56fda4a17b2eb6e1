/* The public view of a Prism Storm run: the snapshot and the events that drawing, sound and the
 * pilot read. */
#pragma once

#include "mechanics/snapshot.h"
#include "sim/game.h"
#include "sim/snapshot.h"
#include "storm/tables.h"

/* Bits of Input.buttons. */
enum { BUTTON_FIRE = 1, BUTTON_BOMB = 2 };

/* The values of Event.kind. "row: gun" means that Event.row is an index into the guns table. */
typedef enum StormEventKind {
    STORM_FIRED,    /* row: gun. `player` is NO_PLAYER for a hostile one. */
    STORM_SPENT,    /* row: gun. A shot hit a wall. */
    STORM_HIT,      /* row: foe. A shot hit a tail, or a foe that survived it. */
    STORM_SPAWNED,  /* row: foe. */
    STORM_KILLED,   /* row: foe. `strong` is set for a snake or a foe with health above 1. */
    STORM_SHED,     /* row: foe. A tail segment was removed because its head died. */
    STORM_GEOM,     /* A ship collected a geom. */
    STORM_POPUP,    /* `amount` is the points scored; `measure` is that before the multiplier. */
    STORM_WOKE,     /* row: foe. A shot woke a hole. */
    STORM_ABSORBED, /* row: the foe that a hole swallowed. */
    STORM_BURST,    /* row: foe. A hole burst. */
    STORM_GATE,     /* A gate killed within `measure`. `amount` is its place in a chain. */
    STORM_ZONE,     /* A ship entered a new zone, of radius `measure`. */
    STORM_TOOK,     /* row: pickup. */
    STORM_HURT,     /* A ship survived `amount` of damage, or with 0 blocked it. */
    STORM_MENDED,   /* A ship or foe at `place` was healed. `player` is NO_PLAYER for a foe. */
    STORM_BLINKED,  /* A ship or foe of radius `measure` teleported from `place` to `toward`. */
    STORM_PULSE,    /* row: an effect in the rulebook, which acted within `amount` of `place`. */
    STORM_SPREAD,   /* row: a status that passed from `place` to `toward`; `strong` if conducted. */
    STORM_CHANGED,  /* row: the foe that another has turned into. */
    STORM_GLANCED,  /* row: foe. A shot struck its armour. */
    STORM_CHAIN,    /* A chain of `amount` foes has ended. */
    /* The remaining kinds are major events, which are also recorded in the journal. */
    STORM_STARTED,
    STORM_DIED, /* row: the foe that killed the ship, or NO_ROW. `strong` if it was a gate. */
    STORM_RESPAWNED,
    STORM_BOMBED,
    STORM_LIFE_UP,
    STORM_BOMB_UP,
    STORM_GUN_GREW, /* row: gun. */
    STORM_WAVE,     /* row: wave. `amount` is its number. */
    STORM_OVER,
    STORM_WON,
    STORM_EVENT_KINDS,
} StormEventKind;

typedef struct ShipSnapshot {
    Pose pose;
    Vec2 facing, aim;
    bool flying, out;  /* If both are false, the ship is waiting to respawn. */
    float shield_left; /* In seconds. */
    int gun;           /* NO_ROW if the ship is unarmed. */
    bool can_fire;
    float health, max_health, speed;
    float shot_speed; /* Of its gun, with its stats. */
    int row, dash;    /* In the ships and dashes tables. Either may be NO_ROW. */
} ShipSnapshot;

typedef struct StormFoeSnapshot {
    Pose pose;
    Vec2 velocity, heading;
    Vec2 guard; /* The way that its armour faces, if it has any. */
    int row, visual_seed;
    float arrival;      /* From 0 to 1 as it warps in. */
    float since_struck; /* Seconds since it was last hit. */
    float fullness;     /* How full a hole is. It bursts at 1. */
    float health_share;
    uint32_t tint; /* The colour of its statuses, or white. */
    bool awake, is_ally, is_solid, is_slowed, is_burning, is_stunned, is_immune;
    CrowdLook crowd;
} StormFoeSnapshot;

typedef struct SegmentSnapshot {
    Pose pose;
    Vec2 heading;
    float size;
    int row;
    bool deadly;
} SegmentSnapshot;

typedef struct ShotSnapshot {
    Pose pose;
    Vec2 heading;
    int gun;
    float size, speed;
    bool is_hostile;
    int player; /* NO_PLAYER if it is hostile. */
    int barrel;
    float age;
} ShotSnapshot;

/* A geom or a pickup. */
typedef struct GeomSnapshot {
    Pose pose;
    float seconds_left;
    int row; /* In the pickups table, or NO_ROW for a geom. */
    bool is_drawn_in;
} GeomSnapshot;

typedef struct GateSnapshot {
    Pose pose;
    Vec2 arm; /* From its centre to one end. */
    float arrival;
} GateSnapshot;

typedef struct Zone {
    Vec2 place;
    float radius;
    bool entered;
} Zone;

/* A bomb's expanding shock wave. The radius is 0 when no bomb is active. */
typedef struct Blast {
    Vec2 place;
    float radius;
    GameTime set_off;
} Blast;

/* Counts that only feats and the results read. */
typedef struct StormRecords {
    int longest_chain, longest_gate_chain, pickups;
} StormRecords;

typedef struct StormSnapshot {
    const StormTables *tables;
    const StormRules *rules; /* With the mode's own numbers in them. */
    const ModeRow *mode;     /* The level, if there is one. */
    Course course;
    bool wraps, is_daily;
    Medal medal;
    StormRecords records;
    const int64_t *slain, *gun_kills; /* Kills by the foe's row, and by the gun's. */
    RunStatus status;
    int players, multiplier, peak_multiplier, lives, bombs, deaths;
    int first_wave, wave, wave_count; /* All 0 in an endless mode. */
    float par_left;                   /* The seconds that are left of the wave's par. */
    ShipSnapshot ships[MAX_PLAYERS];
    Blast blasts[MAX_PLAYERS];
    Zone zones[MAX_ZONES];

    ROWS(StormFoeSnapshot) foes;
    /* The indices of all the foes but plain motes, so that a reader need not search a swarm. */
    ROWS(int) large_foes;
    ROWS(SegmentSnapshot) segments;
    ROWS(ShotSnapshot) shots;
    ROWS(GeomSnapshot) geoms, pickups;
    ROWS(GateSnapshot) gates;
    MechanicsSnapshot mechanics;
} StormSnapshot;

/* Returns the zone that is being escorted, or NULL. */
static inline const ShapeSnapshot *storm_ward(const StormSnapshot *seen) {
    for (int i = 0; seen->mode->goal == GOAL_ESCORT && i < seen->mechanics.shapes.count; i++)
        if (shape_is(seen->mechanics.shapes.rows[i].row, seen->mode->ward.key))
            return &seen->mechanics.shapes.rows[i];
    return NULL;
}

static inline const StormFoeSnapshot *large_foe(const StormSnapshot *seen, int nth) {
    return &seen->foes.rows[seen->large_foes.rows[nth]];
}
