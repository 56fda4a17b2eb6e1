/* Score, what it earns, and how a run ends. */
#pragma once

#include "storm/run.h"

/* Scores the base times the multiplier. */
void score_add(StormRun *run, int base, Vec2 place);

RunStatus storm_status(const void *state);

/* Systems. */
void score_award(void *state);
void storm_judge(void *state);
