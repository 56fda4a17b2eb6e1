/* Geoms and pickups, which killed foes drop. They fly to a nearby ship, or expire if nobody
 * collects them. A geom raises the score multiplier, and a pickup runs its triggers. */
#pragma once

#include "storm/run.h"

/* `row` is a row of the pickups table, or NO_ROW for geoms. */
void geoms_drop(StormRun *run, int row, int count, Vec2 place);
/* Makes the geoms from that index on fly to the nearest ship, and renews their life. */
void geoms_draw_in(StormRun *run, int first);
/* Returns the distance within which the ship attracts geoms and pickups. */
float geoms_reach(const StormRun *run, const Ship *ship);

/* A system, run from the schedule in storm.c. */
void geoms_drift(void *state);
