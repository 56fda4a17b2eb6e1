/* A foe's life: arriving and being wounded. ai.h has what else it does, and deaths.h
 * its end. */
#pragma once

#include "tide/run.h"

/* The only way a foe enters, and so the one place that holds to `max_alive`. Returns its index,
 * or NOBODY when the field is full. */
int foe_spawn_as(TideRun *run, int row, Vec2 place, int wave, Rank rank);
/* With the rank of its row, or as an elite if its wave has a prize. */
int foe_spawn(TideRun *run, int row, Vec2 place, int wave);
/* One that another foe has called or split into. It joins that one's wave, unless it is of elites.
 */
int foe_spawn_brood(TideRun *run, int row, Vec2 place, int parent_wave);

/* Takes a foe off the field, with no reward. */
void foe_remove(TideRun *run, int index);

/* Takes health from a living foe, and credits the owner. */
void foe_wound(TideRun *run, int index, double damage, Cause cause);
/* The radius, held within what a foe may have. */
float foe_limit_radius(const TideRun *run, float radius);
/* The damage of its touch. */
float foe_damage(const TideRun *run, int index);
/* Works out its speed again, from its ailments and its rage. */
void foe_refresh_speed(TideRun *run, int index);

/* Whether it is of a flock, which leaves once it has passed. An elite comes round again. */
static inline bool foe_sweeps_past(const TideRun *run, int index) {
    return foe_at(run, index)->rank == RANK_COMMON &&
           foe_row(run, index)->movement == MOVEMENT_FLOCK;
}

/* The list keeps the entries of dead foes until the next step, so it has room for this many per
 * foe. */
enum { AIS_PER_FOE = 2 };

/* Gives a new foe a mind, if it does more than chase. */
void ai_start(TideRun *run, int foe);
/* Drops whatever the foe was doing, and starts the cooldowns of that row's attacks. */
void ai_restart(TideRun *run, FoeAi *ai, const TideFoeRow *row);
