/* Spawning and removing foes. See ai.h for their behaviours, damage.h for hurting them, and
 * deaths.h for what happens when they die. An `index` is a foe's position in TideRun.foes. */
#pragma once

#include "tide/run.h"

/* Spawns a foe with the given rank. Every spawn goes through here, which enforces `max_alive`.
 * Returns the foe's index, or NOBODY if that limit has been reached. */
int foe_spawn_as(TideRun *run, int row, Vec2 place, int wave, Rank rank);
/* Spawns a foe with its row's rank. A common foe becomes an elite if its wave has a prize. */
int foe_spawn(TideRun *run, int row, Vec2 place, int wave);
/* Spawns a foe that another has summoned or split into. It joins its parent's wave unless that wave
 * has a prize, which would make it an elite too. Its health is multiplied by `toughness`. */
int foe_spawn_child(TideRun *run, int row, Vec2 place, int parent_wave, float toughness,
                    Body owner);
/* Makes the foe act and look like another row. It keeps its health and its rank. `ai` is its FoeAi,
 * or NULL. */
void foe_become(TideRun *run, int index, int row, FoeAi *ai);
/* Multiplies the foe's health and its full health. */
void foe_scale_health(Foe *foe, double factor);

/* Removes a foe without counting a kill or dropping loot. */
void foe_remove(TideRun *run, int index);

/* Converts health for Foe.max_health, which is a float to keep the record small. */
static inline float narrow_health(double health) {
    return (float)clamp_d(health, 1e-30, 1e30);
}

/* Returns the foe's full health, which its health equals until it is hurt. */
static inline double foe_max_health(const Foe *foe) {
    return narrow_health(foe->health) == foe->max_health ? foe->health : foe->max_health;
}

/* Clamps a radius to the range allowed for foes, and reports the limit if it applied. */
float foe_limit_radius(const TideRun *run, float radius);
/* Returns the foe's contact damage, scaled for the danger level, the lap and enrage. */
float foe_damage(const TideRun *run, int index);
/* Recomputes the foe's speed, mobility and flags. Call it when its row, statuses or enrage have
 * changed. */
void foe_refresh(TideRun *run, int index);

/* Whether the foe is a common flock member, which is removed once it has passed the party. An elite
 * flock member comes back instead. */
static inline bool foe_leaves_after_passing(const TideRun *run, int index) {
    return foe_at(run, index)->rank == RANK_COMMON &&
           foe_row(run, index)->movement == MOVEMENT_FLOCK;
}
