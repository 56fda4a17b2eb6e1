/* What happens when any attack meets a foe, whatever its shape. */
#pragma once

#include "tide/weapons/hits.h"

/* Damages a living foe, applies the weapon's statuses and burst, and throws the foe away from
 * `from`. */
void hit_apply(TideRun *run, const Hit *hit, int foe, Vec2 from);
/* The same, and the attack cannot hit that foe again until the weapon's interval has passed. */
void hit_apply_with_cooldown(TideRun *run, const Hit *hit, int foe, Vec2 from);
/* Hits every living foe that a circle touches. A foe's attack hits the heroes instead. */
void hit_apply_in_circle(TideRun *run, const Hit *hit, Vec2 centre);
