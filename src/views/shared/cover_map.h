/* A coarse, blurred map of the ground in view that a group of foes covers. It tells each of them
 * how near it is to the group's edge. Call cover_map_begin, add the foes, and call
 * cover_map_finish. */
#pragma once

#include "render/canvas.h"

enum { COVER_COLUMNS = 176, COVER_ROWS = 112 };

typedef struct CoverMap {
    float cover[COVER_ROWS][COVER_COLUMNS]; /* From 0 for bare ground to 1. */
    Vec2 origin;                            /* The place of the first cell. */
    float per_unit;                         /* Cells per unit of the world. */
    int columns, rows;                      /* The part of `cover` that is in use. */
} CoverMap;

/* `radius` is that of a typical foe. A cell is never much smaller than such a foe. */
void cover_map_begin(CoverMap *map, Box visible, float radius);
/* `weight` is 1 for a foe that counts in full. */
void cover_map_add(CoverMap *map, Vec2 place, float radius, float weight);
/* Adds `count` maps, which were begun alike, into the first, and blurs it. */
void cover_map_finish(CoverMap *maps, int count);

/* Converts a place in the world to cells. */
static inline Vec2 cover_map_cell(const CoverMap *map, Vec2 place) {
    return vec2_scale(vec2_sub(place, map->origin), map->per_unit);
}

/* Returns 0 deep inside the group, and 1 on bare ground. `at` is in cells. */
float cover_map_bareness(const CoverMap *map, Vec2 at);
