/* Each foe that can dodge steps away from the nearest shot that is heading for it. */
#pragma once

/* A system, run from the schedule in storm.c. It sets StormFoe.sidestep for behaviours_move. */
void dodges_plan(void *state);
