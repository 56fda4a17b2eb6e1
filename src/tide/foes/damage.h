/* Damage to foes. A foe with no health left is listed in TideRun.slain, for deaths.h to remove. An
 * `index` is a foe's position in TideRun.foes. */
#pragma once

#include "mechanics/damage_report.h"
#include "tide/run.h"

/* Takes health from a living foe and credits the owner, with no regard to statuses or triggers. */
void foe_lose_health(TideRun *run, int index, double damage, Cause cause, DamageSource source);
/* Takes health from a living foe, and credits nobody. A foe that dies stays in the store until
 * deaths_reap. */
void foe_drain(TideRun *run, int index, double damage);
/* Deals the blow's amount to a living foe, and raises the before_hurt, hurt and kill events. The
 * amount is then the damage that was taken. */
void foe_take_blow(TideRun *run, int index, Occasion *blow);
/* foe_take_blow for a player's damage with no attack. `entry` is the row that is behind it. */
void foe_take_damage(TideRun *run, int index, double damage, int player, int entry);
