/* Prism Storm's side of the rule language: it starts it, describes bodies to it, and runs it. */
#pragma once

#include "storm/run.h"

/* Call this once the run's stores and its state exist, and before the ships start. */
void storm_host_init(StormRun *run, Arena *arena);

/* Systems: each calls the function of mechanics/systems.h that has the same purpose. */
void storm_begin_tick(void *state);
void storm_begin_step(void *state);
void storm_update_statuses(void *state);
void storm_run_due(void *state);
