/* The spawn director. It spawns the stage's waves and boss, and brings back foes that the party has
 * left behind. */
#pragma once

/* System: spawns the foes that are due, and spawns and enrages the boss. */
void director_spawn(void *state);
/* System: teleports distant foes to just off screen, ahead of the party. */
void director_recall_stragglers(void *state);
/* Returns the number of ticks between runs of director_recall_stragglers. */
int director_straggler_period(const void *state);
