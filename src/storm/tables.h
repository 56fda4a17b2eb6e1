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
    int tick_hz, max_alive, swarm_room, max_segments, max_shots, max_geoms, max_pickups;
    const char *first_mode;
    int first_ship;
    Symbol prism_tag;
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
    float gate_chain_time, chain_time;
    float gate_length, gate_end_size, gate_blast, gate_speed, gate_spin;
    float zone_size, zone_least, zone_shrink, zone_shrink_held, zone_from_walls, zones_apart;
    const char *ship_art, *geom_art, *gate_art;
    LatticeRules lattice;
} StormRules;

typedef enum LevelGoal { GOAL_NONE, GOAL_SCORE, GOAL_SURVIVE, GOAL_CLEAR, GOAL_ESCORT } LevelGoal;
typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

/* The score that each medal takes. */
typedef struct MedalScores {
    double bronze, silver, gold;
} MedalScores;

/* A row of the modes table or of the levels table. A level takes its mode's place for the length of
 * a run, so the two share a type. Each table leaves out some of the members. */
typedef struct ModeRow {
    const char *id, *name, *description, *art, *music;
    uint32_t colour;
    int order, lives, bombs, gun, zones, director, waves, ship, arena, chapter;
    int max_alive, par_score;
    float seconds, zoom, cell_size;
    bool gates, awards, death_resets_multiplier, death_rewinds, bomb_kills_score, dash, levels;
    LevelGoal goal;
    Symbol ward;
    MedalScores medals;
    float chain_score, chain_power, chain_geoms;
    Tags tags;
    Bonus stats;
    Triggers triggers;
    CrowdRules crowd;
} ModeRow;

typedef struct ChapterRow {
    const char *id, *name;
    uint32_t colour;
    int order;
} ChapterRow;

typedef enum StormMeasure {
    STORM_MEASURE_SCORE,
    STORM_MEASURE_SECONDS,
    STORM_MEASURE_KILLS,
    STORM_MEASURE_MULTIPLIER,
    STORM_MEASURE_WINS,
    STORM_MEASURE_CHAIN,
    STORM_MEASURE_GATE_CHAIN,
    STORM_MEASURE_PICKUPS,
    STORM_MEASURE_MEDALS,
    STORM_MEASURE_GOLDS,
} StormMeasure;

typedef struct StormRewards {
    int chapter, ship;
} StormRewards;

typedef struct StormFeatRow {
    const char *id, *name, *description, *icon;
    int order;
    StormMeasure measure;
    double goal;
    bool total;
    int mode, level, ship, foe, gun;
    Number condition;
    StormRewards unlocks;
} StormFeatRow;

typedef struct ShipRow {
    const char *id, *name, *description, *art;
    int order, gun, dash;
    Tags tags;
    Bonus stats;
    Triggers triggers;
} ShipRow;

typedef struct DashRow {
    const char *id, *name, *description;
    Tags tags;
    Triggers triggers;
} DashRow;

typedef struct ArenaRow {
    const char *id;
    Shapes geometry;
    bool wraps;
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
    uint32_t colour;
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
    float lasts, trail;
    int next, bounty;
    bool gathers;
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
    BEHAVIOUR_PATH,
    BEHAVIOUR_SWARM,
} Behaviour;

typedef struct StormFoeRow {
    const char *id, *name, *art, *tail_art, *sound;
    uint32_t colour;
    Behaviour behaviour;
    int score, geoms, health, into, count, segments, capacity, pays;
    float speed, size, agility, turn, dodge, spin;
    float orbit, weave, weave_time, pull, pull_range;
    float tail_start, tail_end, tail_spacing;
    float damage, range, guard, guard_spin, warp_time;
    Number x, y;
    bool boss, outlasts, raids, upright;
    Weights drops;
    Resistances resists;
    Tags tags;
    Triggers triggers;
} StormFoeRow;

/* A mote is a foe so small that it comes in thousands. It is drawn plainly, and the pilot counts
 * all the motes in one patch of ground as one threat. */
static inline bool is_mote(const StormFoeRow *row) {
    return row->size <= 5;
}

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
    int mode, level, max_alive;
    float max_alive_growth, from, until, every, batch, speed, batch_growth, speed_growth, gate_rate;
    bool whole;
    Weights foes, formations;
} DirectorRow;

typedef struct Group {
    int foe, count, formation;
    float at, speed;
} Group;

typedef struct StormWaveRow {
    const char *id, *name;
    int mode, level, order;
    float par;
    bool goes_on;
    ROWS(Group) groups;
} StormWaveRow;

typedef struct StormTables {
    StormRules rules;
    ROWS(ModeRow) modes, levels;
    ROWS(ChapterRow) chapters;
    ROWS(StormFeatRow) feats;
    ROWS(GunRow) guns;
    ROWS(StormFoeRow) foes;
    ROWS(StormFormationRow) formations;
    ROWS(DirectorRow) director;
    ROWS(StormWaveRow) waves;
    ROWS(ShipRow) ships;
    ROWS(DashRow) dashes;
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

/* Returns what must be added to a place to bring it back into an arena that wraps. */
static inline Vec2 storm_wrap_offset(const StormRules *rules, Vec2 place) {
    const float width = 2 * rules->half_width, height = 2 * rules->half_height;
    return vec2(-width * floorf(place.x / width + 0.5f), -height * floorf(place.y / height + 0.5f));
}

/* Whether an arc of armour, in degrees, covers the side of a foe that lies in that direction. */
static inline bool armour_covers(Vec2 facing, float arc, Vec2 direction) {
    return arc >= 360 || (arc > 0 && vec2_dot(facing, direction) > cosine(radians(arc / 2)));
}

/* What is played: a mode, and one of the levels if the mode has them, or else NO_ROW. */
typedef struct Course {
    int mode, level;
} Course;

/* Returns the row that a run is played by: the level if there is one, or else the mode.
 */
static inline const ModeRow *course_terms(const StormTables *tables, Course course) {
    return course.level == NO_ROW ? &tables->modes.rows[course.mode]
                                  : &tables->levels.rows[course.level];
}

static inline double medal_score(const ModeRow *mode, Medal medal) {
    return medal == MEDAL_GOLD     ? mode->medals.gold
           : medal == MEDAL_SILVER ? mode->medals.silver
                                   : mode->medals.bronze;
}

/* Returns the medal that a run which is won earns with this score. */
static inline Medal medal_for_score(const ModeRow *mode, int64_t score) {
    Medal medal = MEDAL_NONE;
    while (medal < MEDAL_GOLD && (double)score >= medal_score(mode, medal + 1)) medal++;
    return medal;
}

/* The functions below are in wave_list.c. */

/* Returns how many waves the course has, or 0 if it is endless. */
int course_wave_count(const StormTables *tables, Course course);
/* Returns the row of the wave that follows the row `after`, or NO_ROW after the last wave. Pass
 * NO_ROW to get the first. */
int course_next_wave(const StormTables *tables, Course course, int after);
/* Returns the row of the wave with that number, counted from 1. */
int course_wave(const StormTables *tables, Course course, int number);
