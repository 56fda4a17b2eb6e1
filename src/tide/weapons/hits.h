/* Builds a Hit (the numbers for one firing of a weapon), tests which foes it may strike, and queues
 * bursts. impact.h applies a Hit to a foe. */
#pragma once

#include "tide/run.h"

/* Returns the Hit for a weapon at a level, with its owner's stats applied. It has no serial yet. */
Hit hit_of_weapon(const TideRun *run, int weapon, int level, Owner owner);
/* Returns the Hit for a weapon fired by a foe. It strikes only heroes, and `damage` replaces the
 * weapon's own damage. */
Hit hit_of_foe(const TideRun *run, int weapon, int foe_row, float damage);
/* Returns a copy of the hit with a new serial, so no existing hit cooldown blocks it. */
Hit hit_with_new_serial(TideRun *run, const Hit *hit);

/* Whether the foe is alive and has no running cooldown for this hit. */
bool hit_can_strike(const TideRun *run, const Hit *hit, int foe);
/* Whether a weapon may aim at the foe: the hit can strike it, and it is not a prop. */
bool hit_can_target(const TideRun *run, const Hit *hit, int foe);
/* Returns the nearest foe within `reach` that the hit can target, or NOBODY. */
int hit_nearest_target(const TideRun *run, const Hit *hit, Vec2 from, float reach);

/* Queues the hit for weapons_fire_bursts to fire from `place`. It is dropped if the queue is
 * full. */
void burst_queue(TideRun *run, Hit hit, Vec2 place, Vec2 heading);
/* Queues the weapon named by the `burst` field of the hit's weapon, if there is one. */
void hit_queue_burst(TideRun *run, const Hit *hit, Vec2 place, Vec2 heading);
