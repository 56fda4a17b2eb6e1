/* The numbers that one firing of a weapon hits with, and which foes it may hit. impact.h applies
 * them. */
#pragma once

#include "tide/run.h"

/* The blow of a weapon at a level, in the hands of its owner. It has no serial yet. */
Blow blow_of(const TideRun *run, int weapon, int level, Owner owner);
/* The blow of a weapon that a foe of that row fires. It hits heroes, and only with that damage. */
Blow blow_of_foe(const TideRun *run, int weapon, int foe_row, float damage);
/* The same blow with a serial of its own, so that no foe is marked by it yet. */
Blow blow_renewed(TideRun *run, const Blow *blow);

/* Whether the foe lives, and is not marked by this blow. */
bool blow_can_hit(const TideRun *run, const Blow *blow, int foe);
/* The same, and no prop: what it may aim at. */
bool blow_can_seek(const TideRun *run, const Blow *blow, int foe);
/* Of the foes that the blow can seek within `reach`, the nearest; or NOBODY. */
int blow_nearest_target(const TideRun *run, const Blow *blow, Vec2 from, float reach);

/* Has the blow fired from that place with the next bursts, if there is room. */
void blow_queue(TideRun *run, Blow blow, Vec2 place, Vec2 heading);
/* Queues the weapon's burst, if it has one. */
void blow_burst(TideRun *run, const Blow *blow, Vec2 place, Vec2 heading);
