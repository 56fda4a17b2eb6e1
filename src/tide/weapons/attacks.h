/* Attacks that persist over time: bolts, orbiting blades, zones and beams. In each step they move
 * and hit everything along the path that they swept. */
#pragma once

/* System: moves every attack, applies its hits, and removes it when it expires. */
void attacks_move(void *state);
