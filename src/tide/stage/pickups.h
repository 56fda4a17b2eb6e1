/* Gems and items: dropping, merging, flying to a hero, and what taking one does. */
#pragma once

#include "tide/run.h"

/* A system that drops anything must call pickups_finish_dropping before it returns. */
void pickups_drop_loot(TideRun *run, const TideFoeRow *foe, Vec2 place);
void pickups_drop_gem(TideRun *run, double xp, Vec2 place);
void pickups_drop(TideRun *run, int row, Vec2 place);

/* Places the gems that found the ground full. */
void pickups_finish_dropping(TideRun *run);

/* A system. */
void pickups_collect(void *state);
