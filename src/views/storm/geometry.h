/* Draws an arena's bounds, walls and zones in neon. */
#pragma once

#include "views/storm/frame.h"

/* Draws the zones and walls. Call it once the lattice is flushed, which it blacks out under the
 * walls. */
void storm_geometry_draw_floor(const StormFrame *frame, Box arena);
/* Draws the bounds, and blacks out all that has been drawn beyond them. */
void storm_geometry_draw_bounds(const StormFrame *frame, Box arena);
