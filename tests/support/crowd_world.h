/* Helpers for testing the crowd's mechanics in an Ember Tide run (tide_world.h). */
#pragma once

#include "support/tide_world.h"

/* A run with room for 30,000 foes, none of which is ever recalled as a straggler. It has the
 * harmless foe "walker" (health 100, speed 60, radius 10). `stage` is the fields of its stage, and
 * `tables` is a further mod, as for quiet_world. */
World *crowd_world(const char *stage, const char *tables);

/* Fills a disc evenly with foes that just touch. */
void pack_disc(World *world, const char *id, Vec2 centre, int count);

typedef struct CrowdFigures {
    double motion; /* The mean speed in the last tick, in units a second. */
    double spread; /* The root-mean-square distance from the origin, over the root of the count. */
    double top_pressure;
    double damage; /* The health that the living foes have lost. */
} CrowdFigures;

CrowdFigures crowd_figures(const World *world);
/* Counts the foes whose centres are in the rectangle. */
int foes_between(const World *world, Vec2 low, Vec2 high);
int foes_near(const World *world, Vec2 centre, float radius);
/* Counts the foes that have the status. */
int foes_with(const World *world, const char *status);
