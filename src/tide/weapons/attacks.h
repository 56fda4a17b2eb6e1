/* Attacks that persist over time: bolts, orbiting blades, zones and beams. In each step they move
 * and hit everything along the path that they swept. */
#pragma once

#include "tide/run.h"

/* Removes an attack without raising its expiry event. */
void attack_remove(TideRun *run, int index);

/* System: moves every attack, applies its hits, and removes it when it expires. */
void attacks_move(void *state);
