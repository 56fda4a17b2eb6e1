/* Keeps foes out of the stage's walls and obstacles, whatever moves them. Foes arrive from off
 * screen, so bounds let them in. A flock flies over everything. */
#pragma once

#include "tide/run.h"

/* Moves one foe towards a place, apart from the crowd. */
void foe_travel(TideRun *run, int foe, Vec2 to);
/* Call this once the crowd has moved. It takes back any part of those moves that met a wall. */
void foes_keep_out_of_walls(TideRun *run);
