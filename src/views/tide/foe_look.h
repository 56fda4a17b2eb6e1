/* What is the same for a foe at every size: its place, its walk, and the light that it gives off.
 * foes.c draws the foes that are large enough to show detail, and horde.c draws the tiny ones. */
#pragma once

#include "views/shared/crowd_lights.h"
#include "views/tide/frame.h"

#define FLASH_SECONDS 0.09f
/* In a crowd larger than this, the lantern's warm tint reaches less far. */
#define DENSE_CROWD 900.0f

enum { ALLY = 0x8CFFC8, STONE = 0xA3B8C7, FROST = 0xB4D2FF };

/* The glow of a foe that is about to attack. It lies over any other. */
#define WIND_UP_GLOW rgba(DANGER, 0.45f)

/* Returns the light that the crowd gives a foe, as in crowd_glow.h. At an alpha of 1 the foe has
 * that colour, however dark its sprite and the night are. */
static inline Shade foe_glow(const CrowdLights *lights, const Frame *frame,
                             const FoeSnapshot *foe) {
    return crowd_light(lights, &foe->crowd, foe->pose, frame->tables->foes.rows[foe->row].colour,
                       foe->tint, foe->visual_seed);
}

static inline bool foe_is_flashing(const FoeSnapshot *foe) {
    return foe->since_struck < FLASH_SECONDS && !crowd_shows_harm(&foe->crowd);
}

/* Returns a number whose sign is the way that a foe faces. That is towards the nearest hero, who is
 * `way` from it, unless a surge carries it or its row `sweeps`. */
static inline float foe_facing(const FoeSnapshot *foe, bool sweeps, Vec2 way) {
    return sweeps || foe->crowd.in_surge ? foe->pose.now.x - foe->pose.was.x : way.x;
}

/* Elites and bosses are drawn over the crowd, are not dimmed by the night, and are never tiny. */
static inline bool foe_is_foremost(const FoeSnapshot *foe) {
    return foe->rank == RANK_BOSS || foe->rank == RANK_ELITE;
}

/* Returns the pose of a foe that is doing something other than walking, or NO_POSE if its art has
 * none for that. */
int foe_action_pose(const Frame *frame, const FigureArt *art, const FoeSnapshot *foe);

/* Returns the scale of an elite's or a boss's sprite. It is enlarged by the same factor as its
 * radius, or by more if it would be hard to find. */
float foremost_scale(const Frame *frame, const TideFoeRow *row, Rank rank, float radius);

/* Whether the foes of this row are too small for shadows, eyes and other details. */
bool foe_row_is_tiny(const Frame *frame, int row);

/* Each kind of foe has this many variants. They differ in size and walk phase, which keeps a crowd
 * from moving in lockstep. */
enum { WALK_VARIANTS = 32 };

typedef struct WalkVariant {
    Vec2 size; /* in pixels */
    int pose;
} WalkVariant;

static inline int walk_variant_of(const FoeSnapshot *foe) {
    return foe->visual_seed / (0x10000 / WALK_VARIANTS);
}

/* Both return how many strides have been taken by now, in a fixed point that make_walk_variant
 * reads. */
uint32_t strides_at(const Frame *frame, float per_second);
uint32_t strides_of_row(const Frame *frame, int row);
/* `size` is the sprite's size in pixels, and `squash` is as for gait_stretch. */
WalkVariant make_walk_variant(const FigureArt *art, Vec2 size, int nth, uint32_t strides,
                              float squash);

/* The inputs of a loop over all foes. Pass it by value, so that the compiler knows that the loop's
 * stores cannot alias it. Positions are in pixels from the centre of the canvas. */
typedef struct PoseContext {
    Vec2 half, origin, by_was, by_now;
    Vec2 heroes[MAX_PLAYERS];
    int hero_count;
    float per_reach; /* 1 / the lantern's reach. */
} PoseContext;

PoseContext pose_context(const Frame *frame);

static inline Vec2 foe_place(const PoseContext *context, const FoeSnapshot *foe) {
    return vec2(context->origin.x + foe->pose.was.x * context->by_was.x +
                    foe->pose.now.x * context->by_now.x,
                context->origin.y + foe->pose.was.y * context->by_was.y +
                    foe->pose.now.y * context->by_now.y);
}

static inline bool is_in_view(const PoseContext *context, Vec2 place, float width) {
    return max_f(fabsf(place.x) - context->half.x, fabsf(place.y) - context->half.y) <=
           width * 0.7f;
}

/* Returns where a foe of that width stands, in pixels from the canvas's corner. */
static inline Vec2 foe_feet(const PoseContext *context, Vec2 place, float width) {
    return vec2(context->half.x + place.x, context->half.y + place.y + width * 0.3f);
}

static inline Vec2 way_to_nearest_hero(const PoseContext *context, Vec2 place) {
    Vec2 nearest = vec2_sub(context->heroes[0], place);
    for (int player = 1; player < context->hero_count; player++) {
        const Vec2 way = vec2_sub(context->heroes[player], place);
        if (vec2_dot(way, way) < vec2_dot(nearest, nearest)) nearest = way;
    }
    return nearest;
}

/* Returns how strongly a lantern that is `way` from a foe warms it, from 0 to 255. */
static inline int lantern_warmth(const PoseContext *context, Vec2 way) {
    return min_i((int)(306 - 306 * min_f(vec2_length(way) * context->per_reach, 1)), 255);
}
