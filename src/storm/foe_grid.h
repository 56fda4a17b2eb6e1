/* Builds the spatial grids of foes and tail segments, and finds the foes along a path. */
#pragma once

#include "storm/run.h"

/* Returns the solid foes that a circle touched while moving from `from` to `to` in this step. The
 * test includes each foe's own motion, so neither can tunnel through the other at any speed. */
Found storm_foes_sweep(const StormRun *run, Vec2 from, Vec2 to, float radius);
/* Refills the grids' search budget (see sim/grid.h). Call it before searches that must succeed even
 * if shots have used up the budget. It does nothing under rules version 1. */
void storm_renew_search_budget(StormRun *run);

/* A system, run from the schedule in storm.c. It also lists StormRun.loners. */
void storm_build_grids(void *state);
