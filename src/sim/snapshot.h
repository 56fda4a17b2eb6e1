/* Types shared by every game's snapshot. A snapshot is a copy of everything that a player could
 * see, so views and pilots need no access to the run. */
#pragma once

#include "base/vec2.h"

/* An entity's position before and after the last tick. A spawn or a teleport sets both. */
typedef struct Pose {
    Vec2 was, now;
} Pose;

/* Interpolates the position for drawing. `blend` is the fraction of a tick, from 0 to 1, that has
 * passed since the last tick. */
static inline Vec2 pose_at(Pose pose, float blend) {
    return vec2_mix(pose.was, pose.now, blend);
}
