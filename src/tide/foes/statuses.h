/* What a hit leaves behind: knockback, slowing, freezing and burning. Only the foes that suffer
 * from one are visited, so a large crowd costs nothing here. */
#pragma once

#include "tide/run.h"

static inline bool hit_has_statuses(const Hit *hit) {
    const float *power = hit->power.of;
    return power[POWER_KNOCKBACK] != 0 || power[POWER_SLOW] != 0 || power[POWER_FREEZE] != 0 ||
           power[POWER_BURN] != 0;
}

/* `away` is the direction in which the foe is thrown. Of two slows or burns the stronger holds. */
void statuses_apply(TideRun *run, int foe, const Hit *hit, Vec2 away);

/* A system. It runs before anything hits, which keeps the list within `max_alive`. */
void statuses_update(void *state);
