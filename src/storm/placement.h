/* Finds places in the arena for what arrives there. */
#pragma once

#include "storm/run.h"

/* A random place at least `margin` from the walls. */
Vec2 place_anywhere(StormRun *run, float margin);
/* Returns that place if it is far enough from every ship, and otherwise one that is. */
Vec2 place_clear_of_ships(StormRun *run, Vec2 place, float size);
