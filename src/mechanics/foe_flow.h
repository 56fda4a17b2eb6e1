/* Moves a game's crowd of foes, with whatever its tables ask of momentum, currents and swarms. */
#pragma once

#include "mechanics/mechanics.h"
#include "sim/crowd.h"

/* Returns the least that the foes must remember for the run's tables. */
Physics foes_physics(const Mechanics *mechanics);

/* Call this once every foe has been steered. It calls crowd_move. `push` and `yield` are the game's
 * own for a crowd without momentum, as in Separation, with `push` for a step of 1/60 s. */
void foes_flow_apart(Mechanics *mechanics, Crowd *crowd, float push, float yield);
/* Call this next. Currents and swarms carry their foes. */
void foes_flow_on(Mechanics *mechanics);

/* Returns the mobility of a foe with these StatusFlag bits, for store_set_mobility. */
static inline float foe_mobility(const Resistances *resists, unsigned flags) {
    return flags & IS_SOLID ? 0 : 1 - resists->knockback;
}

/* Call this after those two. Returns the foes whose move may have met a wall or the bounds. */
Found foes_near_walls(Mechanics *mechanics);
