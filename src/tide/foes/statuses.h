/* Status effects on foes: knockback, slow, freeze and burn. Only affected foes are in the list, so
 * a large crowd of others costs nothing here. */
#pragma once

#include "tide/run.h"

static inline bool hit_has_statuses(const Hit *hit) {
    const float *power = hit->power.of;
    return power[POWER_KNOCKBACK] != 0 || power[POWER_SLOW] != 0 || power[POWER_FREEZE] != 0 ||
           power[POWER_BURN] != 0;
}

/* Applies the hit's status effects, with `away` as the direction of knockback. Slows and burns do
 * not stack: the stronger one wins. */
void statuses_apply(TideRun *run, int foe, const Hit *hit, Vec2 away);

/* System: applies knockback and burn damage, and drops expired entries. It must run before any hit
 * in the step, so that dead foes' entries are gone and the list stays within `max_alive`. */
void statuses_update(void *state);
