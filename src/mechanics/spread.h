/* Passes statuses from foe to foe. Fire and conduction are the same mechanism: conduction is a
 * status that passes only through foes that have another.
 *
 * Only the bearers that still have generations and tries left search for neighbours, so the cost
 * follows the length of the front, and not the size of the crowd. */
#pragma once

#include "mechanics/mechanics.h"

/* Makes the tries that are due. It searches for foes. */
void spread_update(Mechanics *mechanics);
/* Call this when a holder's status has ended. */
void spread_grant_immunity(Mechanics *mechanics, int holder, int row);
