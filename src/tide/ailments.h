/* What a hit leaves behind: knockback, slowing, freezing and burning. Only the foes that suffer
 * from one are visited, so a large crowd costs nothing here. */
#pragma once

#include "tide/run.h"

static inline bool ailments_follow(const Blow *blow) {
    const float *power = blow->power.of;
    return power[POWER_KNOCKBACK] != 0 || power[POWER_SLOW] != 0 || power[POWER_FREEZE] != 0 ||
           power[POWER_BURN] != 0;
}

/* `away` is the direction in which the foe is thrown. Of two slows or burns the stronger holds. */
void ailments_inflict(TideRun *run, int foe, const Blow *blow, Vec2 away);

/* A system. It runs before anything hits, which keeps the list within `max_alive`. */
void ailments_update(void *state);
