/* Works out what the crowd is doing to a foe, for its snapshot. It runs for every foe in every
 * frame, so it is inline. */
#pragma once

#include "mechanics/holders.h"
#include "mechanics/swarms.h"

static inline uint8_t look_byte(float value) {
    return (uint8_t)clamp_f(value, 0, UINT8_MAX);
}

/* Without momentum, only the speed that the foe has beyond its own can be told. */
static inline float foe_swell(const Store *foes, int foe, int ticks_a_second) {
    if (foes->physics == PHYSICS_MOMENTUM) return vec2_length(store_velocity(foes, foe));
    const Pose pose = store_pose(foes, foe);
    return vec2_distance(pose.was, pose.now) * (float)ticks_a_second - foes->columns.speed[foe];
}

/* `holder` and `flags` are those of the foe's record. A status with no end looks half burnt once it
 * is a second old. */
static inline CrowdLook crowd_look(const Mechanics *mechanics, int foe, int holder,
                                   unsigned flags) {
    const MechanicsSetup *game = &mechanics->game;
    CrowdLook look = {0};
    if (flags & IS_IN_FRONT) {
        const StatusSummary *summary = holder_summary(mechanics, holder);
        const float age = (float)(game->clock->now - summary->front_since);
        look.is_conducting = summary->front_conducts;
        look.is_spreading = !summary->front_conducts;
        look.burnt = look_byte(
            UINT8_MAX * (summary->front_until == NEVER
                             ? min_f(age / SECOND, 1) / 2
                             : age / (float)(summary->front_until - summary->front_since + 1)));
    }
    if (game->foes->physics == PHYSICS_PLAIN) return look;
    const Swarm *swarm = swarm_of(mechanics, foe);
    look.in_surge = swarm && !swarm->is_body;
    look.in_body = swarm && swarm->is_body;
    if (!swarm || game->foes->physics == PHYSICS_MOMENTUM)
        look.swell = look_byte(foe_swell(game->foes, foe, game->clock->hz) / SWELL_UNIT);
    look.pressure =
        look_byte(store_pressure(game->foes, foe) * (CRUSHING / game->crowd->crush_pressure));
    if (look.pressure >= CRUSHING && (look.in_body || !mechanics->state.anything_crushes))
        look.pressure = CRUSHING - 1;
    return look;
}
