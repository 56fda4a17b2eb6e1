/* Chooses positions in the arena for new foes, gates and zones. */
#pragma once

#include "storm/run.h"

/* Returns a random position at least `margin` from the walls. */
Vec2 place_anywhere(const StormRun *run, Random *random, float margin);
/* Returns a position for a body of radius `size` that is inside the walls and `warp_distance` from
 * every ship, preferring `place`. If it finds none, it returns the farthest one that it tried. */
Vec2 place_clear_of_ships(StormRun *run, Vec2 place, float size);
