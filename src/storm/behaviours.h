/* Foe movement: the steering for each Behaviour, dodging shots, and collision with walls and
 * zones. */
#pragma once

/* Systems, run from the schedule in storm.c. */
void behaviours_watch_shots(void *state);
void behaviours_move(void *state);
