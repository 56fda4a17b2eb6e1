/* Heroes being hurt, by a foe's touch or by its attack. Both give the same mercy time. */
#pragma once

#include "tide/run.h"

/* A foe's blow meets a hero. */
void wounds_strike(TideRun *run, const Hit *hit, int player);
/* It meets each hero that it touches on its way. Returns whether there was one. */
bool wounds_sweep(TideRun *run, const Hit *hit, Vec2 from, Vec2 to);

/* A system. */
void wounds_touch_foes(void *state);
