/* Keeps bodies within the arena: its outer rectangle, and its own bounds and walls. */
#pragma once

#include "mechanics/travel.h"
#include "storm/run.h"

/* Moves a body of radius `size` from `from` towards `to`. `side` is KIND_PLAYER or KIND_FOE. The
 * passage has a normal if the body met anything, and a shape unless that was the rectangle. */
Passage walls_travel(const StormRun *run, Kind side, Vec2 from, Vec2 to, float size);

/* The same for a shot, whose centre may reach the rectangle. With `side` 0, only the rectangle
 * stops it. */
Passage walls_pass_shot(const StormRun *run, Kind side, Vec2 from, Vec2 to, float size);

/* Returns the free place that is nearest to `place`. */
static inline Vec2 walls_confine(const StormRun *run, Kind side, Vec2 place, float size) {
    place = storm_clamp_to_arena(run->rules, place, size);
    return walls_travel(run, side, place, place, size).place;
}
