/* Reports the grid and the hitboxes of a Prism Storm run to the debug overlay. */
#pragma once

#include "sim/debug_draw.h"

void storm_debug_draw(const void *state, const DebugDraw *draw);
