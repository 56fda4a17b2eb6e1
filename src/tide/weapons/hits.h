/* Builds a Hit (the numbers for one firing of a weapon), tests which foes it may strike, and queues
 * bursts. impact.h applies a Hit to a foe. */
#pragma once

#include "tide/run.h"

/* Fills in TideRun.weapon_formulas. */
void hits_init(TideRun *run, Arena *arena);

/* Returns the Hit for the next firing of a weapon by `owner`, with the stats of the cause's hero
 * applied. It has no serial yet, and the firing is not counted. */
Hit hit_of_weapon(TideRun *run, Cause cause, Body owner, float scale);
/* The same for a foe's own attack or explosion. It strikes only heroes, and `damage` replaces the
 * weapon's own. Formulas are charged to `work_left`, so that a telegraph can use this too. */
Hit hit_of_foe(const TideRun *run, int weapon, int foe, float damage, int64_t *work_left);
/* Counts the firing, so that the owner's next one has the next number. */
void hit_count_firing(TideRun *run, const Hit *hit);
/* Works out again those of the hit's numbers whose bits are in `kinds`. */
void hit_refresh(TideRun *run, Hit *hit, unsigned kinds);
/* Works out a number of the hit's weapon that is not a part of its Power. */
float hit_number(TideRun *run, const Hit *hit, Number number);
/* Returns a copy of the hit with a new serial, so no existing hit cooldown blocks it. */
Hit hit_with_new_serial(TideRun *run, const Hit *hit);
/* Returns the occasion of the hit striking at `place`, having come from `from`. */
Occasion hit_occasion(const TideRun *run, const Hit *hit, Vec2 from, Vec2 place);

/* Whether the foe is a living enemy, and has no running cooldown for this hit. */
bool hit_can_strike(const TideRun *run, const Hit *hit, int foe);
/* Whether a weapon may aim at the foe: the hit can strike it, and it is not a prop. */
bool hit_can_target(const TideRun *run, const Hit *hit, int foe);
/* Returns the nearest foe within `reach` that the hit can target, or NOBODY. */
int hit_nearest_target(const TideRun *run, const Hit *hit, Vec2 from, float reach);

/* Whether the queue of bursts has no room, in which case the limit is reported. */
bool bursts_are_full(const TideRun *run);
/* Queues the hit for weapons_fire_bursts to fire from `place`, and counts the firing. Returns NULL
 * if the queue is full. */
Burst *burst_queue(TideRun *run, Hit hit, Vec2 place, Vec2 heading);
/* Queues the weapon named by the `burst` field of the hit's weapon, if there is one. */
void hit_queue_burst(TideRun *run, const Hit *hit, Vec2 place, Vec2 heading);
