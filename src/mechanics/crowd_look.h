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

/* A status with no end looks half burnt once it is a second old. */
static inline uint8_t burnt_share(const StatusSummary *summary, GameTime now) {
    const float age = (float)(now - summary->spread_since);
    return look_byte(UINT8_MAX *
                     (summary->spread_until == NEVER
                          ? min_f(age / SECOND, 1) / 2
                          : age / (float)(summary->spread_until - summary->spread_since + 1)));
}

/* `holder` and `flags` are those of the foe's record. The members are written one by one to their
 * final place, since a processor stalls when it reads as one word what it has just written as
 * bytes. */
static inline void crowd_look(CrowdLook *look, const Mechanics *mechanics, int foe, int holder,
                              unsigned flags) {
    const MechanicsSetup *game = &mechanics->game;
    const Physics physics = game->foes->physics;
    const StatusSummary *spreading = flags & CAN_SPREAD ? holder_summary(mechanics, holder) : NULL;
    const Swarm *swarm = physics == PHYSICS_PLAIN ? NULL : swarm_of(mechanics, foe);
    const bool in_body = swarm && swarm->is_body, in_surge = swarm && !in_body,
               conducts = spreading && spreading->spread_conducts;
    const uint8_t burnt = spreading ? burnt_share(spreading, game->clock->now) : 0;
    uint8_t swell = 0, pressure = 0;
    if (physics != PHYSICS_PLAIN) {
        if (!swarm || physics == PHYSICS_MOMENTUM)
            swell = look_byte(foe_swell(game->foes, foe, game->clock->hz) / SWELL_UNIT);
        pressure =
            look_byte(store_pressure(game->foes, foe) * (CRUSHING / game->crowd->crush_pressure));
        if (in_body || !mechanics->state.anything_crushes)
            pressure = (uint8_t)min_i(pressure, CRUSHING - 1);
    }
    *look =
        (CrowdLook){swell, pressure, burnt, spreading && !conducts, conducts, in_surge, in_body};
}
