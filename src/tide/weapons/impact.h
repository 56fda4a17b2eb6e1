/* Applies a hit to foes. Attacks of every shape use these functions. */
#pragma once

#include "tide/weapons/hits.h"

/* Damages a living foe, and applies the weapon's status effects and burst. Knockback pushes the foe
 * away from `from`. */
void hit_apply(TideRun *run, const Hit *hit, int foe, Vec2 from);
/* Like hit_apply, but the same hit cannot strike this foe again until the weapon's interval has
 * passed. */
void hit_apply_with_cooldown(TideRun *run, const Hit *hit, int foe, Vec2 from);
/* Hits every living foe that touches a circle whose radius is the hit's size. A foe's attack hits
 * the heroes instead. */
void hit_apply_in_circle(TideRun *run, const Hit *hit, Vec2 centre);
