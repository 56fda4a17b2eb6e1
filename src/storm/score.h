/* Scoring, the extra lives and bombs that score earns, and the conditions that end a run. */
#pragma once

#include "storm/run.h"

/* Adds `base` times the multiplier to the score, and may show a pop-up at `place`. */
void score_add(StormRun *run, int64_t base, Vec2 place);

RunStatus storm_status(const void *state);
void storm_report(const void *state, const FigureSink *sink);

/* Systems, run from the schedule in storm.c. storm_check_ending decides whether the run has ended.
 */
void score_award(void *state);
void storm_check_ending(void *state);

/* Returns the medal that the run has earned, which takes a win. */
Medal storm_medal(const StormRun *run);
