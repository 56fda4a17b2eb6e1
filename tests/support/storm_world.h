/* A minimal Prism Storm run for testing rules: one unshielded ship in the middle of an empty arena.
 * The tests have their own tables, so balance changes cannot break them. */
#pragma once

#include "storm/run.h"
#include "support/loading.h"

/* Returns the base tables as JSON: the mode "test" (3 lives, 2 bombs), the single-barrelled gun
 * "pea", and the stationary foe "dummy" (size 10, score 100). The ship's speed is 300. */
const char *storm_base(void);

typedef struct Flight {
    Run *run;
    StormRun *storm;
    StormState *state;
    Ship *ship; /* The first player's ship. */
    Input inputs[MAX_PLAYERS];
} Flight;

Flight *flight_on(Tables tables, Setup setup);
/* Both start a run on the base tables plus `tables`: the members of a mod's "storm" object, as JSON
 * with single quotes. quiet_flight has one player and seed 1. */
Flight *flight_with(Setup setup, const char *tables);
Flight *quiet_flight(const char *tables);

/* Spawns a foe that has already warped in and faces right. */
Id put_foe(Flight *flight, const char *id, float x, float y);
/* Steps the run with `flight->inputs` for that long, and always for at least one tick. */
void fly_for(Flight *flight, double seconds);
/* Fires one volley in the direction `aim`, which takes one tick. */
void shoot(Flight *flight, Vec2 aim);

bool is_there(const Flight *flight, Id foe);
Vec2 where_is(const Flight *flight, Id foe);
StormFoe *record_of(const Flight *flight, Id foe);
