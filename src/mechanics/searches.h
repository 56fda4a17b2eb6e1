/* Searches that are charged to the budget. They are safe at any time, even in the middle of one of
 * the game's own. */
#pragma once

#include "mechanics/bodies.h"

/* Returns the index of the nearest living foe within `reach` that is neither a prop nor an ally, or
 * NOBODY. `eligible` narrows that further, and may be NULL. */
int search_nearest_enemy(Mechanics *mechanics, Vec2 place, float reach, Eligible *eligible,
                         const void *context);
