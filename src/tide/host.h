/* Ember Tide's side of the rule language: it starts it, describes bodies to it, and runs it. */
#pragma once

#include "tide/choices.h"
#include "tide/run.h"

/* Call this once the run's stores and its state exist, and before the heroes start. */
void tide_host_init(TideRun *run, const Choices *choices, Arena *arena);

/* Systems: each calls the function of mechanics/systems.h that has the same purpose. */
void tide_begin_tick(void *state);
void tide_begin_step(void *state);
void tide_update_statuses(void *state);
void tide_run_due(void *state);
