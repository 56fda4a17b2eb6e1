/* What zones do to the bodies inside them: damage, statuses, currents and the enter event. */
#pragma once

#include "mechanics/mechanics.h"

/* Applies everything but the currents. It searches for foes. */
void hazards_apply(Mechanics *mechanics);
/* Moves the bodies that are in a current. Call it before the grid is built. */
void hazards_carry(Mechanics *mechanics);
