/* Spawning foes, finding them and removing the dead. Their movement is in behaviours.h. */
#pragma once

#include "storm/run.h"

/* Spawns a foe that spends `warp_seconds` warping in, during which it cannot hurt or be hit. Every
 * spawn goes through here, so this is where `max_alive` is enforced. Returns the foe's index, or
 * NOBODY if the limit has been reached. */
int storm_spawn(StormRun *run, int row, Vec2 place, Vec2 heading, float speed_scale,
                float warp_seconds);

/* Returns the solid foes that a circle touched while moving from `from` to `to` in this step. The
 * test includes each foe's own motion, so neither can tunnel through the other at any speed. */
Found storm_foes_sweep(const StormRun *run, Vec2 from, Vec2 to, float radius);
/* Refills the grids' search budget (see sim/grid.h). Call it before searches that must succeed even
 * if shots have used up the budget. It does nothing under rules version 1. */
void storm_renew_search_budget(StormRun *run);

/* Systems, run from the schedule in storm.c. storm_build_grids rebuilds the spatial grids, and
 * storm_reap_foes removes the dead foes and awards their score and geoms. */
void storm_build_grids(void *state);
void storm_reap_foes(void *state);
