/* Where Ember Tide's pilot would go if nothing were in its way. */
#pragma once

#include "tide/pilot/outlook.h"

/* Shelter from a surge comes first, and then a fallen teammate. Otherwise the goal is the most
 * appealing of a boss, the pickups in view, and the landmarks that have an arrow on screen. If
 * something is in the way, the place is one that lies in the direction of the way round. */
Destination destination_choose(const Outlook *outlook, Errand *errand);
