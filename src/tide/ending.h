/* Decides when a run is won or lost, and reports its status and score. */
#pragma once

#include "sim/game.h"

RunStatus tide_status(const void *state);

/* System: counts victories, and ends the run if it is won or every hero has fallen. */
void ending_update(void *state);
