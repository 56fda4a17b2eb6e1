/* Prism Storm's tables as typed rows. tables.c describes every field, with its unit and range. */
#pragma once

#include "base/vec2.h"
#include "storm/language.h"
#include "tables/schema.h"

enum { MAX_BARRELS = 24, MAX_GROUPS = 32, MAX_ZONES = 6, MAX_GATES = 64 };
enum { MAX_BASE_SCORE = 1000000000 };

typedef struct LatticeRules {
    int columns, rows;
    float stiffness, homing, damping, max_offset;
} LatticeRules;

typedef struct StormRules {
    int tick_hz, max_alive, max_segments, max_shots, max_geoms, max_pickups;
    const char *first_mode;
    float half_width, half_height, cell_size, crowd_push;
    float ship_speed, ship_size, respawn_time, shield_time, mercy;
    float push_time, burn_interval;
    float warp_time, warp_distance, split_time, split_speed, wave_pause;
    float dodge_range, dodge_margin, bomb_speed, shot_bending;
    float geom_life, geom_magnet, geom_speed, geom_scatter, geom_drag;
    int max_multiplier, max_lives, max_bombs;
    double life_score, bomb_score;
    float award_growth;
    int par_score;
    bool waves_hurry, zone_gathers;
    int max_gates, gate_score, max_gate_chain;
    float gate_chain_time;
    float gate_length, gate_end_size, gate_blast, gate_speed, gate_spin;
    float zone_size, zone_least, zone_shrink, zone_shrink_held, zone_from_walls, zones_apart;
    const char *ship_art, *geom_art, *gate_art;
    LatticeRules lattice;
} StormRules;

typedef struct ModeRow {
    const char *id, *name, *description, *art, *music;
    uint32_t colour;
    int order, lives, bombs, gun, zones, director, waves, ship, arena;
    float seconds;
    bool gates, awards, death_resets_multiplier, death_rewinds, bomb_kills_score;
    Tags tags;
    Bonus stats;
    Triggers triggers;
    CrowdRules crowd;
} ModeRow;

typedef struct ShipRow {
    const char *id, *name, *art;
    int gun;
    Tags tags;
    Bonus stats;
    Triggers triggers;
} ShipRow;

typedef struct ArenaRow {
    const char *id;
    Shapes geometry;
    Tags tags;
    Triggers triggers;
} ArenaRow;

typedef struct StormPickupRow {
    const char *id, *name, *art, *sound;
    uint32_t colour;
    float size, seconds;
    Tags tags;
    Triggers triggers;
} StormPickupRow;

typedef struct Barrel {
    float angle, offset;
} Barrel;

typedef enum GunAim { GUN_AIM_FACING, GUN_AIM_NEAREST } GunAim;
typedef enum ShotMotion { SHOT_STRAIGHT, SHOT_HOMING, SHOT_ORBIT } ShotMotion;

typedef struct GunRow {
    const char *id, *name, *art, *sound;
    uint32_t colour;
    Number numbers[GUN_NUMBERS];
    GunAim aim;
    ShotMotion motion;
    Rebound walls;
    Tags tags;
    Triggers triggers;
    float lasts;
    int next;
    ROWS(Barrel) barrels;
} GunRow;

typedef enum Behaviour {
    BEHAVIOUR_WANDER,
    BEHAVIOUR_SEEK,
    BEHAVIOUR_SPLIT,
    BEHAVIOUR_ORBIT,
    BEHAVIOUR_SNAKE,
    BEHAVIOUR_ROCKET,
    BEHAVIOUR_HOLE,
} Behaviour;

typedef struct StormFoeRow {
    const char *id, *name, *art, *tail_art, *sound;
    uint32_t colour;
    Behaviour behaviour;
    int score, geoms, health, into, count, segments, capacity, pays;
    float speed, size, agility, turn, dodge, spin;
    float orbit, weave, weave_time, pull, pull_range;
    float tail_start, tail_end, tail_spacing;
    float damage;
    bool boss;
    Weights drops;
    Resistances resists;
    Tags tags;
    Triggers triggers;
} StormFoeRow;

typedef enum Pattern {
    PATTERN_SCATTER,
    PATTERN_CLUSTER,
    PATTERN_CORNER,
    PATTERN_CORNERS,
    PATTERN_EDGE,
    PATTERN_PINCER,
    PATTERN_BORDER,
    PATTERN_RING,
    PATTERN_SPIRAL,
    PATTERN_GRID,
} Pattern;

typedef struct StormFormationRow {
    const char *id;
    Pattern layout;
    float size, share;
} StormFormationRow;

typedef struct DirectorRow {
    const char *id;
    int mode, max_alive;
    float from, until, every, batch, speed, batch_growth, speed_growth, gate_rate;
    bool whole;
    Weights foes, formations;
} DirectorRow;

typedef struct Group {
    int foe, count, formation;
    float at, speed;
} Group;

typedef struct StormWaveRow {
    const char *id, *name;
    int mode, order;
    float par;
    ROWS(Group) groups;
} StormWaveRow;

typedef struct StormTables {
    StormRules rules;
    ROWS(ModeRow) modes;
    ROWS(GunRow) guns;
    ROWS(StormFoeRow) foes;
    ROWS(StormFormationRow) formations;
    ROWS(DirectorRow) director;
    ROWS(StormWaveRow) waves;
    ROWS(ShipRow) ships;
    ROWS(ArenaRow) arenas;
    ROWS(StormPickupRow) pickups;
    ROWS(StatusRow) statuses;
    ROWS(CounterRow) counters;
} StormTables;

extern const Schema STORM_SCHEMA;

static inline Vec2 storm_half_arena(const StormRules *rules) {
    return vec2(rules->half_width, rules->half_height);
}

/* Clamps a position so that a body of radius `size` is inside the walls. */
static inline Vec2 storm_clamp_to_arena(const StormRules *rules, Vec2 place, float size) {
    const float x = max_f(rules->half_width - size, 0), y = max_f(rules->half_height - size, 0);
    return vec2(clamp_f(place.x, -x, x), clamp_f(place.y, -y, y));
}

/* Returns how many waves the mode has, or 0 if it is endless. */
int mode_wave_count(const StormTables *tables, int mode);
/* Returns the row of the mode's wave that follows the row `after`, or NO_ROW after the last wave.
 * Pass NO_ROW to get the first. */
int mode_next_wave(const StormTables *tables, int mode, int after);
/* Returns the row of the mode's wave with that number, counted from 1. */
int mode_wave(const StormTables *tables, int mode, int number);
