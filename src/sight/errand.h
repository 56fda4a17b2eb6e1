/* Keeps a pilot on its way to a goal. The route is remembered between thoughts, and a goal that
 * cannot be reached is abandoned for a while, so that the pilot never stays pressed to a wall. */
#pragma once

#include "sight/route.h"
#include "sim/pilot.h"

/* Makes `goal` the errand's goal, and brings `is_direct` and `waypoint` up to date. The goal is
 * abandoned if there is no way to it, or if the pilot has come no nearer for `patience` seconds. */
void errand_pursue(Errand *errand, const Surveyor *surveyor, GameTime now, Vec2 from, Vec2 goal,
                   float patience);
bool errand_is_for(const Errand *errand, Vec2 goal);
bool errand_has_abandoned(const Errand *errand, GameTime now, Vec2 goal);
