/* Just enough of Ember Tide to show a rule: one unarmed hero at the origin of an empty field.
 * The tables are the tests' own, so no change of balance breaks a test. */
#pragma once

#include "support/loading.h"
#include "tide/run.h"

/* Has the hero "hero" (health 100, speed 100, radius 10), the stage "field", and the foe "post"
 * (health 1000, radius 10), which neither moves nor hurts. */
const char *tide_base(void);

typedef struct World {
    Run *run;
    TideRun *tide;
    Hero *hero; /* the first */
    Input inputs[MAX_PLAYERS];
} World;

/* `tables` is the inside of a mod's "tide" object, with single quotes. */
World *world_of(Setup setup, const char *tables);
World *party_world(int players, uint64_t seed, const char *tables);
World *quiet_world(const char *tables);
/* The hero holds the weapon "gun", whose fields these are. */
World *armed_world(const char *weapon, const char *more_tables);

int row_of(const World *world, const char *table, const char *id);
Id place_foe(World *world, const char *id, Vec2 place);
void step_ticks(World *world, int ticks);
void step_seconds(World *world, double seconds);
void give_command(World *world, int player, CommandKind kind, int argument);

Vec2 place_of(const World *world, Id foe);
double damage_to(const World *world, Id foe);
double health_lost(const World *world);
