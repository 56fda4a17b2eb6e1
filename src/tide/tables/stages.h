/* Row types for stages: waves, formations, scenery, obstacles, sites and pickups. The help text in
 * stages.c documents each field. */
#pragma once

#include "tide/tables/stats.h"

typedef enum Layout {
    LAYOUT_SCATTER,
    LAYOUT_CLUSTER,
    LAYOUT_RING,
    LAYOUT_WALL,
    LAYOUT_AROUND
} Layout;

typedef struct TideFormationRow {
    const char *id;
    Layout layout;
    int count, ranks;
    float size;
} TideFormationRow;

typedef struct TideWaveRow {
    const char *id, *herald;
    int stage, formation, max_alive;
    float from, until, size;
    Number rate, toughness;
    Weights foes, prize;
} TideWaveRow;

/* Scenery on this layer is drawn upright among the foes. Lower layers lie flat on the ground. */
enum { SCENERY_UPRIGHT = 3 };

typedef struct SceneryRow {
    const char *id, *sprite;
    int stage;
    float size, spacing, chance;
    int layer;
} SceneryRow;

typedef struct ObstacleRow {
    const char *id, *sprite;
    float radius;
    int count;
} ObstacleRow;

enum { MAX_SITE_CHOICES = 5 };

typedef struct SiteRow {
    const char *id;
    int stage;
    Weights pickups;
    float from, every, distance;
    int choices;
} SiteRow;

typedef enum Weather {
    WEATHER_NONE,
    WEATHER_SNOW,
    WEATHER_EMBERS,
    WEATHER_MIST,
    WEATHER_FIREFLIES,
    WEATHER_SPRAY,
    WEATHER_DUST,
} Weather;

typedef struct StageRow {
    const char *id, *name, *description, *icon, *ground, *beyond, *music;
    uint32_t night, dusk, dawn;
    Weather weather;
    float weather_amount;
    int order;
    float seconds, zoom_out, rain, cell_size;
    int boss, max_alive, relic_drafts;
    bool pathfinding;
    Tags tags;
    Bonus stats;
    Triggers triggers;
    Shapes geometry;
    CrowdRules crowd;
    Weights obstacles;
    float obstacle_spacing, obstacle_chance, obstacle_lane;
} StageRow;

typedef enum PickupEffect {
    EFFECT_XP,
    EFFECT_COINS,
    EFFECT_HEAL,
    EFFECT_VACUUM,
    EFFECT_FLARE,
    EFFECT_CHEST,
    EFFECT_BLESSING,
    EFFECT_NONE,
} PickupEffect;

typedef struct PickupRow {
    const char *id, *name, *description, *sprite, *sound;
    uint32_t colour;
    PickupEffect effect;
    float value, coins, sprite_size, seconds, hold;
    Tags tags;
    Bonus stats;
    Triggers triggers;
    bool landmark, secret;
} PickupRow;

extern const StructDesc TIDE_FORMATION_DESC, TIDE_WAVE_DESC, STAGE_DESC, SCENERY_DESC,
    OBSTACLE_DESC, SITE_DESC, PICKUP_DESC;
