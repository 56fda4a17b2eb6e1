/* Brings the foes on: the stage's waves, its boss, and those that were left behind. */
#pragma once

/* Systems. */
void director_spawn(void *state);
void director_recall_stragglers(void *state);
int director_straggler_period(const void *state);
