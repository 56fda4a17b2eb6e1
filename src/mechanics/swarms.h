/* Surges and bodies: how they begin, take on foes, lose them and end. spine.h gives them their
 * form, and swarm_motion.h moves their foes. */
#pragma once

#include "mechanics/scope.h"

/* Adds the swarm of a surge or body effect. It gets its foes at the start of the next step. */
void swarms_add(Mechanics *mechanics, const Situation *situation, const EffectAction *action,
                int effect);
/* Call this at the start of each step. It adds and removes foes. */
void swarms_update(Mechanics *mechanics);
void swarms_forget_foe(Mechanics *mechanics, int foe);
/* Whether the foe is a member or the leader of a body. */
bool foe_is_of_a_body(const Mechanics *mechanics, int foe);

static inline Member member_of(const Mechanics *mechanics, int foe) {
    const int slot = mechanics->game.foes->columns.slot[foe];
    return slot < mechanics->state.member_count ? mechanics->members[slot] : (Member){0};
}

/* Returns the swarm that carries the foe, or NULL. */
static inline const Swarm *swarm_of(const Mechanics *mechanics, int foe) {
    const int number = member_of(mechanics, foe).swarm;
    return number ? &mechanics->swarms[number - 1] : NULL;
}
