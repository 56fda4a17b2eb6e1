/* The form of a swarm: a spine of joints, and the ribbon that it carries. */
#pragma once

#include "mechanics/mechanics.h"

static inline const Ribbon *swarm_ribbon(const Mechanics *mechanics, const Swarm *swarm) {
    return &mechanics->book.effects[swarm->fixture.effect]->ribbon;
}

/* Works out the swarm's heading, speed and joints, for a swarm whose place is now `place`. A surge
 * needs its joints only when it begins. */
void spine_update(Mechanics *mechanics, Swarm *swarm, Vec2 place);

/* The ribbon's area up to each joint. */
typedef struct RibbonAreas {
    float before[SPINE_SEGMENTS + 1];
} RibbonAreas;

RibbonAreas ribbon_areas(const Swarm *swarm);
/* Returns the nth of `count` places that cover the ribbon evenly. Its `swarm` is left 0. */
Member ribbon_place(const RibbonAreas *areas, int nth, int count);

static inline Vec2 member_point(const Swarm *swarm, Member member) {
    const float along = (float)member.along * ((float)SPINE_SEGMENTS / (UINT16_MAX + 1));
    const Joint *joint = &swarm->joints[(int)along];
    const float share = along - (float)(int)along;
    return vec2_along(vec2_mix(joint[0].centre, joint[1].centre, share),
                      vec2_mix(joint[0].side, joint[1].side, share),
                      (float)member.across * (1.0f / INT16_MAX));
}
