/* Reports the grid and the hitboxes of an Ember Tide run to the debug overlay. */
#pragma once

#include "sim/debug_draw.h"

void tide_debug_draw(const void *state, const DebugDraw *draw);
