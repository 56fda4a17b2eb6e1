/* Steers foes around a stage's obstacles, using the flow field of flow.h. On a stage with no
 * obstacles and no `pathfinding`, these functions do nothing. */
#pragma once

#include "tide/run.h"

/* Call before the crowd moves. Redirects the foes that have a wall in their way. */
void paths_steer(TideRun *run);
/* Call after the crowd has moved. Pushes foes out of any wall that they have walked into. */
void paths_keep_out(TideRun *run);

/* System: rebuilds the flow field around the party. */
void paths_refresh(void *state);
/* Returns the number of ticks between runs of paths_refresh. */
int paths_period(const void *state);

/* For a foe that has just moved from `from`: keeps it from having jumped over an obstacle. */
void paths_stop_at_obstacles(TideRun *run, int foe, Vec2 from);
