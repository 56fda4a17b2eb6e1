/* Ember Tide's side of the rule language: it starts it, describes bodies to it, and runs it. */
#pragma once

#include "tide/choices.h"
#include "tide/run.h"

/* Call this once the run's stores and its state exist, and before the heroes start. */
void host_init(TideRun *run, const Choices *choices, Arena *arena);

/* Systems: each calls the function of mechanics/systems.h that has the same purpose. */
void host_begin_tick(void *state);
void host_begin_step(void *state);
void host_update_statuses(void *state);
void host_run_due(void *state);
