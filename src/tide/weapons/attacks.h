/* Attacks that last: bolts, orbiting blades, zones and beams. Each step they move, and hit what
 * they swept over on the way. */
#pragma once

/* A system. */
void attacks_move(void *state);
