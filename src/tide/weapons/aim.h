/* Choosing what a weapon fires at. */
#pragma once

#include "tide/run.h"

/* The foe that the weapon's aim picks within its range, or NOBODY. Aiming by facing picks none. */
int aim_target(TideRun *run, const Hit *hit, Vec2 from);
/* Where a chain jumps next, or NOBODY. It takes the farthest foe within its reach, and so strikes
 * out across a crowd instead of knotting itself in one corner of it. */
int aim_leap(const TideRun *run, const Hit *hit, Vec2 from);
