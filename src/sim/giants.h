/* Overlaps that involve a giant (see Grid). The kernel that separates a crowd treats a giant as one
 * cell wide, so the rest of each such overlap is worked out here first. Each giant searches for the
 * bodies that it overlaps, so small bodies need not search for giants. */
#pragma once

#include "sim/crowd.h"

/* Fills in the crowd's `shoves`. The bodies must have been steered. */
void giants_shove(const Crowd *crowd, const Grid *grid);
