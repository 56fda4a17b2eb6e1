/* The ship's gun, which grows to the next level as the ship stays alive. firing.h fires it. */
#pragma once

#include "storm/run.h"

typedef struct GrownGun {
    int row, level;
} GrownGun;

/* Returns the ship's starting gun upgraded `level` times, stopping at the last upgrade. */
GrownGun gun_at_level(const StormRun *run, const Ship *ship, int level);
/* Gives the ship that gun. */
void gun_set_level(StormRun *run, Ship *ship, int level);
/* Whether the ship can fire: it is flying and not stunned, has a gun, and is inside a zone if the
 * mode has any. */
bool gun_can_fire(const StormRun *run, const Ship *ship);
/* Replaces the gun with the next one if its time has come. */
void gun_grow_if_due(StormRun *run, Ship *ship);
