/* A foe's coming and going. behaviours.h has what it does in between. */
#pragma once

#include "storm/run.h"

/* The only way a foe enters, and so the one place that holds to `max_alive`. It warps in for that
 * many seconds. Returns its index, or NOBODY when the field is full. */
int storm_spawn(StormRun *run, int row, Vec2 place, Vec2 heading, float speed_scale,
                float warp_seconds);

/* The solid foes that a moving circle met in this step. Their own motion counts too, so that
 * neither can pass through the other at any speed. */
Found storm_foes_met(const StormRun *run, Vec2 from, Vec2 to, float radius);
/* Call it before searches that must succeed even if shots have spent the search budget. */
void storm_renew_search_budget(StormRun *run);

/* Systems. */
void storm_sort_foes(void *state);
void storm_reap_foes(void *state);
