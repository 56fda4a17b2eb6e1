/* Attracts the gems and items on the ground to heroes, and applies their effects. drops.h puts them
 * there. */
#pragma once

#include "tide/run.h"

/* System: moves pickups towards nearby heroes, and applies those that arrive. */
void pickups_collect(void *state);
/* Returns the distance within which the hero attracts pickups other than landmarks. */
float pickups_reach(const TideRun *run, const Hero *hero);
