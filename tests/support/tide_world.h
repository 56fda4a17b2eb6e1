/* A minimal Ember Tide run for testing rules: one unarmed hero at the origin of an empty field. The
 * tests have their own tables, so balance changes cannot break them. */
#pragma once

#include "support/loading.h"
#include "tide/run.h"

/* Returns the base tables as JSON: the hero "hero" (health 100, speed 100, radius 10), the stage
 * "field", and the stationary, harmless foe "post" (health 1000, radius 10). */
const char *tide_base(void);

typedef struct World {
    Run *run;
    TideRun *tide;
    Hero *hero; /* The first player's hero. */
    Input inputs[MAX_PLAYERS];
} World;

World *world_on(Tables tables, Setup setup);
/* Each starts a run on the base tables plus `tables`: the members of a mod's "tide" object, as JSON
 * with single quotes. quiet_world has one player and seed 1. */
World *world_of(Setup setup, const char *tables);
World *party_world(int players, uint64_t seed, const char *tables);
World *quiet_world(const char *tables);
/* Like quiet_world, but the hero holds a weapon "gun" whose JSON fields are given in `weapon`. */
World *armed_world(const char *weapon, const char *more_tables);

int row_of(const World *world, const char *table, const char *id);
Id place_foe(World *world, const char *id, Vec2 place);
void step_ticks(World *world, int ticks);
void step_seconds(World *world, double seconds);
void give_command(World *world, int player, CommandKind kind, int argument);

Vec2 place_of(const World *world, Id foe);
double damage_to(const World *world, Id foe);
double health_lost(const World *world);
