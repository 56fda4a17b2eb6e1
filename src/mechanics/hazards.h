/* What zones do to the bodies inside them: damage, statuses, currents and the enter event. */
#pragma once

#include "mechanics/mechanics.h"

/* Applies everything but the currents. It searches for foes. */
void hazards_apply(Mechanics *mechanics);
/* Moves the players that are in a current. The foes are moved with their crowd; see foe_flow.h. */
void hazards_carry(Mechanics *mechanics);
