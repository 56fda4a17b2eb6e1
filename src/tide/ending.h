/* How a run ends, and what it has come to. */
#pragma once

#include "sim/game.h"

RunStatus tide_status(const void *state);

/* A system. */
void ending_judge(void *state);
