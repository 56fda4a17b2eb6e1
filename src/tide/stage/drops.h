/* Puts gems and items on the ground, and makes room for them when their store is full. */
#pragma once

#include "tide/run.h"

/* A system that drops anything must call pickups_finish_dropping before it returns. */
void pickups_drop_loot(TideRun *run, const TideFoeRow *foe, Vec2 place);
void pickups_drop_gem(TideRun *run, double xp, Vec2 place);
void pickups_drop(TideRun *run, int row, Vec2 place);
/* Like pickups_drop. Taking one of the items that share a `choice` above 0 removes the others. */
void pickups_drop_choice(TideRun *run, int row, Vec2 place, int choice);
/* Returns the nearest place where a circle is out of the stage's walls and within its bounds. */
Vec2 pickups_room_for(const TideRun *run, Vec2 place, float radius);

/* Places the gems that were deferred because the gem store was full, and resets the counts of
 * searches. */
void pickups_finish_dropping(TideRun *run);
