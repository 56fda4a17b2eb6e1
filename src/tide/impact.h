/* What happens when any attack meets a foe, whatever its shape. */
#pragma once

#include "tide/blows.h"

/* Damages a living foe, applies the weapon's statuses and burst, and throws the foe away from
 * `from`. */
void blow_hit(TideRun *run, const Blow *blow, int foe, Vec2 from);
/* The same, and the attack cannot hit that foe again until the weapon's interval has passed. */
void blow_hit_and_mark(TideRun *run, const Blow *blow, int foe, Vec2 from);
/* Hits every living foe that a circle touches. A foe's attack hits the heroes instead. */
void blow_blast(TideRun *run, const Blow *blow, Vec2 centre);
