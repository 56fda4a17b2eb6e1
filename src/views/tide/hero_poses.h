/* Chooses each hero's pose. The snapshot does not say how long ago a hero did something, so the
 * view keeps those times. */
#pragma once

#include "views/tide/frame.h"

/* Seconds since each of these last happened to one hero. */
typedef struct HeroClocks {
    float since_fell, since_rose, since_ability, since_strike;
    int first_weapon;
    float ability_wait; /* As in the last snapshot. It jumps when the ability is used. */
} HeroClocks;

typedef struct HeroPoses {
    HeroClocks heroes[MAX_PLAYERS];
} HeroPoses;

void hero_poses_init(HeroPoses *poses, const TideSnapshot *seen);
/* A hero strikes when the weapon in its first slot fires. */
void hero_poses_feed(HeroPoses *poses, const Event *event);
void hero_poses_advance(HeroPoses *poses, const TideSnapshot *seen, float seconds);

/* Returns the pose of what a hero is doing other than walking, or NO_POSE if its art has none. */
int hero_action_pose(const HeroPoses *poses, const Frame *frame, int player);
