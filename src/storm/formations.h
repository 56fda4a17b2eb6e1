/* Spawns batches of foes in formation, keeping them away from the ships. */
#pragma once

#include "storm/run.h"

/* What a batch is made of. `formation` is a row of the formations table, or NO_ROW to scatter the
 * foes at random. */
typedef struct BatchPlan {
    int formation, foe, count;
    float speed_scale;
} BatchPlan;

/* Returns the random stream that decides everything about a batch. It is `*own`, seeded from the
 * run's seed and the batch's name, except under rules that had one stream for all spawns. */
Random *batch_random(StormRun *run, SpawnBatch name, Random *own);

/* Spawns the batch, and returns how many of its foes there was room for. */
int formation_spawn(StormRun *run, Random *random, BatchPlan plan);
/* The same, for the director and the waves. A trace lists the foes under the batch's name. */
int formation_spawn_batch(StormRun *run, SpawnBatch name, Random *random, BatchPlan plan);
