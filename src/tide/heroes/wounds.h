/* Damage to heroes, from contact with a foe or from its attacks. Both kinds start the same period
 * of mercy (invulnerability). */
#pragma once

#include "tide/run.h"

/* Applies a foe's hit to one hero. */
void wounds_strike(TideRun *run, const Hit *hit, int player);
/* Applies a foe's hit to each living hero that it touches between `from` and `to`. Returns whether
 * it touched any. */
bool wounds_sweep(TideRun *run, const Hit *hit, Vec2 from, Vec2 to);

/* System: handles contact with foes. It breaks props, slows a hero who walks into foes, and deals
 * the contact damage of the largest foe touching each hero. */
void wounds_touch_foes(void *state);
