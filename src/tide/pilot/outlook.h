/* What Ember Tide's pilot makes of one snapshot. The hero's motion and the threats are as the pilot
 * expects them to be after `delay` seconds, when the move that it is choosing will begin. */
#pragma once

#include "sight/threats.h"
#include "tide/snapshot.h"

enum { MAX_NEARBY_SHAPES = 64, CROWD_SECTORS = 16, CROWD_RINGS = 7, CROWD_RING_WIDTH = 60 };
/* How far from the hero the pilot takes in the crowd. */
enum { CROWD_RANGE = CROWD_RINGS * CROWD_RING_WIDTH };

/* The hero's position and velocity at one moment of a predicted move. */
typedef struct Gait {
    Vec2 place, velocity;
} Gait;

/* The crowd round the hero, on a polar grid. Each entry is how many foes the hero would brush
 * against on the way out to the far edge of that ring. */
typedef struct CrowdMap {
    float depth[CROWD_SECTORS][CROWD_RINGS];
} CrowdMap;

typedef struct Destination {
    Vec2 place;
    float radius;  /* Within this distance of the place, the pilot has arrived. */
    float urgency; /* The danger worth accepting to go there, or 0 if there is no destination. */
} Destination;

/* It is large, so it is never zero-initialised or copied. */
typedef struct Outlook {
    const TideSnapshot *seen;
    const HeroSnapshot *hero;
    int seat;
    GameTime now;
    float delay, radius;
    Gait gait;
    MechanicsSnapshot nearby; /* It has only the shapes that the hero could soon reach. */
    ShapeSnapshot nearby_shapes[MAX_NEARBY_SHAPES];
    Threats threats;
    CrowdMap crowd;
} Outlook;

/* Returns how much the pilot minds a blow, which is more when the hero has little health left. */
static inline float harm_of(const HeroSnapshot *hero, float damage) {
    return damage > 0 ? 1 + 12 * saturate((float)(damage / hero->health)) : 0;
}
