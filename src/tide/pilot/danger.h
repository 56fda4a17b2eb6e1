/* How dangerous Ember Tide's pilot expects a place to be, some time into a move. */
#pragma once

#include "tide/pilot/outlook.h"

/* Drops the threats that cannot come near the hero within that time, which saves weighing them for
 * every move. Build the crowd's map first. */
void danger_drop_distant_threats(Outlook *outlook, float seconds);
/* Returns the danger of having walked to `place` in that time. One weak foe's touch is about 1. */
float danger_at(const Outlook *outlook, Vec2 place, float seconds);
