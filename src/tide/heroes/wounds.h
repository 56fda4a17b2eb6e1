/* Damage to heroes. A foe's touch and its attacks are lessened by armour, and start the same period
 * of mercy (invulnerability). The damage of effects, statuses and zones ignores both. */
#pragma once

#include "tide/run.h"

/* Deals the blow's amount to a living hero, after its statuses and triggers have had their say.
 * Returns the damage taken. `foe_row` is the foe that the results name as the killer, or NO_ROW. */
double wounds_take(TideRun *run, int player, Occasion blow, int foe_row);
/* Applies a foe's hit, which comes from `from`, to one hero. */
void wounds_strike(TideRun *run, const Hit *hit, int player, Vec2 from);
/* Applies a foe's hit to each living hero that it touches between `from` and `to`. Returns whether
 * it touched any. */
bool wounds_sweep(TideRun *run, const Hit *hit, Vec2 from, Vec2 to);

/* System: handles contact with foes. It breaks props, slows a hero who walks into foes, and deals
 * the contact damage of the largest foe touching each hero. */
void wounds_touch_foes(void *state);
