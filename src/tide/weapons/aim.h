/* Target selection for the heroes' weapons. */
#pragma once

#include "tide/run.h"

/* Returns the foe in range that the weapon's aim mode selects, or NOBODY. AIM_FACING always gives
 * NOBODY. */
int aim_target(TideRun *run, const Hit *hit, Vec2 from);
/* Returns the foe that a chain jumps to next, or NOBODY. It picks the farthest foe within jump
 * range, so that the chain spreads across a crowd instead of staying in one corner. */
int aim_next_chain_target(const TideRun *run, const Hit *hit, Vec2 from);
