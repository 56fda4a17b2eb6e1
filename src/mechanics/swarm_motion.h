/* Moves the foes of surges and bodies. They are carried after the crowd has moved, and so never
 * yield to it: a surge that walked would jam against the first foes that it met. */
#pragma once

#include "mechanics/mechanics.h"
#include "sim/crowd.h"

/* Call this before crowd_move. It keeps them from walking. */
void swarms_halt_members(const Mechanics *mechanics, Crowd *crowd);
/* Call this just after it. It takes back the pushes on the leader of each body. The body follows
 * its leader, so if it could push its leader it would drive itself across the map. */
void swarms_steady_leaders(const Mechanics *mechanics, const Crowd *crowd);
/* Call this last. They also lose the share `grip` of any velocity that they have, which keeps a
 * surge from splashing into the lee of a wall. */
void swarms_carry_members(const Mechanics *mechanics, float grip);
