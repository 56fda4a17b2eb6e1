/* The score, its multiplier, and the lives and bombs that it earns. */
#pragma once

#include "storm/run.h"

/* Adds `base` times the multiplier to the score, and queues a pop-up at `place`. */
void score_add(StormRun *run, int64_t base, Vec2 place);
/* Adds to the multiplier, which stays between 1 and rules.max_multiplier. */
void multiplier_add(StormRun *run, int amount);
/* These add to the party's lives and bombs, up to the limits in the rules. `count` may be negative.
 */
void lives_add(StormRun *run, int count);
void bombs_add(StormRun *run, int count);

/* A system, run from the schedule in storm.c. It shows the pop-ups, and gives the awards. */
void score_award(void *state);
