/* Foe movement: the steering for each Behaviour, and collision with walls and
 * zones. */
#pragma once

/* A system, run from the schedule in storm.c. */
void behaviours_move(void *state);
