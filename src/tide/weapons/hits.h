/* The numbers that one firing of a weapon hits with, and which foes it may hit. impact.h applies
 * them. */
#pragma once

#include "tide/run.h"

/* The blow of a weapon at a level, in the hands of its owner. It has no serial yet. */
Hit hit_of_weapon(const TideRun *run, int weapon, int level, Owner owner);
/* The blow of a weapon that a foe of that row fires. It hits heroes, and only with that damage. */
Hit hit_of_foe(const TideRun *run, int weapon, int foe_row, float damage);
/* The same blow with a serial of its own, so that no foe is marked by it yet. */
Hit hit_with_new_serial(TideRun *run, const Hit *hit);

/* Whether the foe lives, and is not marked by this blow. */
bool hit_can_strike(const TideRun *run, const Hit *hit, int foe);
/* The same, and no prop: what it may aim at. */
bool hit_can_target(const TideRun *run, const Hit *hit, int foe);
/* Of the foes that the blow can seek within `reach`, the nearest; or NOBODY. */
int hit_nearest_target(const TideRun *run, const Hit *hit, Vec2 from, float reach);

/* Has the blow fired from that place with the next bursts, if there is room. */
void burst_queue(TideRun *run, Hit hit, Vec2 place, Vec2 heading);
/* Queues the weapon's burst, if it has one. */
void hit_queue_burst(TideRun *run, const Hit *hit, Vec2 place, Vec2 heading);
