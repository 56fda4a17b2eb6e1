/* All that Prism Storm publishes: its snapshot and its events. */
#pragma once

#include "sim/game.h"
#include "sim/snapshot.h"
#include "storm/tables.h"

/* Bits of Input.buttons. */
enum { BUTTON_FIRE = 1, BUTTON_BOMB = 2 };

enum { MAX_POPUPS_A_TICK = 4 };

typedef enum StormEventKind {
    STORM_FIRED,   /* row: gun. */
    STORM_SPENT,   /* row: gun. A shot met a wall. */
    STORM_HIT,     /* row: foe. A shot was taken by armour or a tail. */
    STORM_SPAWNED, /* row: foe. */
    STORM_KILLED,  /* row: foe. `strong` for a big one. */
    STORM_SHED,    /* row: foe. A segment went with its head. */
    STORM_GEOM,
    STORM_POPUP, /* `amount` is the points, and `measure` their base. */
    STORM_WOKE,  /* row: foe, here and for the next two. */
    STORM_ABSORBED,
    STORM_BURST,
    STORM_GATE, /* `measure` is the reach that really killed. */
    STORM_ZONE, /* A ship entered a new zone, of radius `measure`. */
    /* The rest are notable, and enter the journal. */
    STORM_STARTED,
    STORM_DIED, /* row: the foe that did it, or NO_ROW for a gate. */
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
    bool flying, out;  /* One that is neither is about to return. */
    float shield_left; /* seconds */
    int gun;           /* NO_ROW if it has none */
    bool can_fire;
} ShipSnapshot;

typedef struct StormFoeSnapshot {
    Pose pose;
    Vec2 velocity, heading;
    int row, visual_seed;
    float arrival;      /* From 0 to 1 as it warps in. */
    float since_struck; /* seconds */
    float fullness;     /* of a hole: 1 bursts it */
    bool awake;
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
} ShotSnapshot;

typedef struct GeomSnapshot {
    Pose pose;
    float seconds_left;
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

/* A bomb's front. Its radius is 0 when there is none. */
typedef struct Blast {
    Vec2 place;
    float radius;
    GameTime set_off;
} Blast;

typedef struct StormSnapshot {
    const StormTables *tables;
    const ModeRow *mode;
    RunStatus status;
    int players, multiplier, peak_multiplier, lives, bombs;
    int wave, wave_count; /* Both 0 in an endless mode. */
    ShipSnapshot ships[MAX_PLAYERS];
    Blast blasts[MAX_PLAYERS];
    Zone zones[MAX_ZONES];

    ROWS(StormFoeSnapshot) foes;
    ROWS(SegmentSnapshot) segments;
    ROWS(ShotSnapshot) shots;
    ROWS(GeomSnapshot) geoms;
    ROWS(GateSnapshot) gates;
} StormSnapshot;
