/* The players' ships: input, movement and respawning. Their deaths are in contact.h. */
#pragma once

#include "storm/run.h"

void ship_start(StormRun *run, int player);
/* Returns how many ships are dead with no life left to respawn on. */
int ships_out(const StormRun *run);
void ship_take_input(Ship *ship, Input input);
/* These return the row of the gun that the ship starts with, and of its dash; or NO_ROW. */
int ship_first_gun(const StormRun *run, const Ship *ship);
int ship_dash(const StormRun *run, const Ship *ship);
/* Gives the ship a gun, which may be NO_ROW, and tells the rule language what it now holds. */
void ship_take_gun(StormRun *run, Ship *ship, int gun);
/* Works out the ship's stats. Health is held to the new maximum, and a rise in that is filled. */
void ship_refresh_stats(StormRun *run, Ship *ship);
double ship_max_health(const Ship *ship);
float ship_speed(const StormRun *run, const Ship *ship);
/* Moves the ship towards `wanted`, as far as the walls allow. */
void ship_travel(StormRun *run, Ship *ship, Vec2 wanted);
/* Returns the lives that are left, with those in play. */
int ships_lives(const StormRun *run);
/* Returns the flying ship nearest to `place`, or NULL if none is flying. */
const Ship *ships_nearest(const StormRun *run, Vec2 place);
/* Returns the direction from `place` to the nearest flying ship, or `otherwise` if there is none.
 */
Vec2 ships_direction(const StormRun *run, Vec2 place, Vec2 otherwise);
bool ships_any_flying(const StormRun *run);

/* Systems, run from the schedule in storm.c. */
void ships_respawn(void *state);
void ships_move(void *state);
