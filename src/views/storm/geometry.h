/* Draws an arena's bounds, walls and zones in neon. */
#pragma once

#include "views/storm/actors.h"

/* Call it once the lattice is drawn, which it blacks out beyond the bounds and under the walls. */
void storm_geometry_draw(const StormFrame *frame, Box arena);
