/* Zones: shrinking safe circles that foes cannot enter. In a mode that has zones, the gun fires
 * only inside one. */
#pragma once

#include "storm/run.h"

/* Opens the mode's zones. The first is at the centre of the arena, where the ships start. */
void zones_start(StormRun *run);
/* Whether `place` is inside any zone. */
bool zones_contain(const StormRun *run, Vec2 place);
/* Pushes a position outwards so that a body of radius `size` does not overlap a zone. */
Vec2 zones_keep_out(const StormRun *run, Vec2 place, float size);
/* Returns the direction in which a foe at `place` should head for `goal`: straight at it, or along
 * the edge of a zone that is in the way. */
Vec2 zones_way_round(const StormRun *run, Vec2 place, float size, Vec2 goal);

/* A system, run from the schedule in storm.c. */
void zones_shrink(void *state);
