/* The spawn director of the endless modes. It spawns batches of foes, and gates, on the schedule in
 * the `director` table. */
#pragma once

/* A system, run from the schedule in storm.c. */
void storm_direct(void *state);
