/* How a run ends, and what it reports. */
#pragma once

#include "storm/run.h"

/* Returns the medal that the run has earned, which takes a win. */
Medal storm_medal(const StormRun *run);
/* These implement Game.status and Game.report. */
RunStatus storm_status(const void *state);
void storm_report(const void *state, const FigureSink *sink);

/* A system, run from the schedule in storm.c. */
void storm_check_ending(void *state);
