#include "mechanics/swarm_motion.h"

#include "mechanics/bodies.h"
#include "mechanics/spine.h"
#include "mechanics/swarms.h"

typedef struct Carrying {
    const Mechanics *mechanics;
    Crowd *crowd;
    float grip;
} Carrying;

static void halt_part(void *context, Part part) {
    const Carrying *carrying = context;
    for (int foe = part.first; foe < part.end; foe++)
        if (member_of(carrying->mechanics, foe).swarm) carrying->crowd->stride[foe] = 0;
}

void swarms_halt_members(const Mechanics *mechanics, Crowd *crowd) {
    const Store *foes = mechanics->game.foes;
    if (mechanics->state.member_count)
        parallel_for(foes->parallel, foes->count, halt_part,
                     &(Carrying){.mechanics = mechanics, .crowd = crowd});
}

void swarms_steady_leaders(const Mechanics *mechanics, const Crowd *crowd) {
    Store *foes = mechanics->game.foes;
    for (int i = 0; i < mechanics->state.swarm_count; i++) {
        const Body leader = mechanics->swarms[i].fixture.follows;
        const int foe = leader.kind == KIND_FOE ? body_index(mechanics, leader) : NOBODY;
        if (foe == NOBODY) continue;
        store_move(foes, foe,
                   vec2_along(crowd_origin(foes, foe),
                              vec2(crowd->heading_x[foe], crowd->heading_y[foe]),
                              crowd->stride[foe]));
        store_set_velocity(foes, foe, vec2(0, 0));
    }
}

static Vec2 velocity_of(const Mechanics *mechanics, Member member, Vec2 place) {
    const Swarm *swarm = &mechanics->swarms[member.swarm - 1];
    if (!swarm->is_body) return vec2_scale(swarm->heading, swarm->speed);
    return vec2_limit(vec2_scale(vec2_sub(member_point(swarm, member), place),
                                 swarm_ribbon(mechanics, swarm)->stiffness),
                      swarm->speed);
}

static void carry_part(void *context, Part part) {
    const Carrying *carrying = context;
    const Mechanics *mechanics = carrying->mechanics;
    Store *foes = mechanics->game.foes;
    const float dt = mechanics->game.clock->dt;
    for (int foe = part.first; foe < part.end; foe++) {
        const Member member = member_of(mechanics, foe);
        if (!member.swarm) continue;
        const Vec2 place = store_place(foes, foe);
        store_move(foes, foe, vec2_along(place, velocity_of(mechanics, member, place), dt));
        store_set_velocity(foes, foe, vec2_scale(store_velocity(foes, foe), 1 - carrying->grip));
    }
}

void swarms_carry_members(const Mechanics *mechanics, float grip) {
    const Store *foes = mechanics->game.foes;
    if (mechanics->state.member_count)
        parallel_for(foes->parallel, foes->count, carry_part,
                     &(Carrying){.mechanics = mechanics, .grip = grip});
}
