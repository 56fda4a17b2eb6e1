/* How thick the crowd is on each side of the hero. With it the pilot keeps a way out open, and
 * leaves alone the pickups that it would have to wade for. */
#pragma once

#include "tide/pilot/outlook.h"

/* Fills in `crowd` from the threats. */
void crowd_map_build(Outlook *outlook);
/* Returns how many foes the hero would brush against on a straight walk of that offset. */
float crowd_map_depth(const CrowdMap *map, Vec2 offset);

/* How closed each way out is, by the crowd or by a wall, from 0 to 1. */
typedef struct Encirclement {
    float closed[CROWD_SECTORS];
    float share; /* The mean over all the sectors. */
} Encirclement;

Encirclement crowd_map_encirclement(const Outlook *outlook);
/* Returns how closed the way is in that direction. For standing still, it is the mean. */
float encirclement_towards(const Encirclement *ring, Vec2 direction);
