/* Spawns batches of foes in formation, keeping them away from the ships. */
#pragma once

#include "storm/run.h"

/* Spawns up to `count` foes of the row `foe`, and returns how many there was room for. `formation`
 * is a row of the formations table, or NO_ROW to scatter them at random. */
int formation_spawn(StormRun *run, int formation, int foe, int count, float speed_scale);
/* The same, for the director and the waves. A trace lists the foes under the batch's name. */
int formation_spawn_batch(StormRun *run, SpawnBatch name, int formation, int foe, int count,
                          float speed_scale);
