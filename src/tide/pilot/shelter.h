/* What Ember Tide's pilot does about a surge that has been announced. */
#pragma once

#include "tide/pilot/outlook.h"

/* Whether the place is in a lee of the coming surge. */
bool shelter_covers(const TideSnapshot *seen, Vec2 place);
/* Returns the seconds until the coming surge reaches the place: 0 while it is passing, and INFINITY
 * if there is none, or it will miss. */
float shelter_needed_in(const TideSnapshot *seen, Vec2 place);
/* Returns the shelter that it is time to make for. With none in reach, a hero who is caught in the
 * surge heads for its rear, which is the quickest way out. Otherwise the urgency is 0. */
Destination shelter_seek(const Outlook *outlook, const Errand *errand);
