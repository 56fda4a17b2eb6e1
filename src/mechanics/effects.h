/* Carries out a trigger's effects. Those that add, remove or move bodies would upset the loop that
 * the game is in, so they are deferred until effects_settle. */
#pragma once

#include "mechanics/scope.h"

/* `effect` is its number in the rulebook. `damage` is what a block or boost effect changes, or
 * NULL. */
void effect_run(Mechanics *mechanics, Situation *situation, int effect, double *damage);

/* Has the game carry out the deferred effects. Returns whether there were any, in which case they
 * may have killed foes. The game must call it until it returns false, before each tick ends. */
bool effects_settle(Mechanics *mechanics);

/* Deals the damage of a status, a zone or an ally, or heals if the amount is negative. */
void effect_deal(Mechanics *mechanics, EffectAction *action);

/* Makes the occasion of a damage action, for the game to fill in whom it strikes. Damage is
 * frequent, and filling in each member is much faster than zeroing the struct and copying it. */
static inline void action_as_blow(const EffectAction *action, Occasion *blow) {
    const Body nobody = {0};
    blow->on = ON_HURT;
    blow->subject = action->target.kind;
    blow->player = player_body(action->cause.owner.player);
    blow->foe = action->self.kind == KIND_FOE ? action->self : nobody;
    blow->attack = action->self.kind == KIND_ATTACK ? action->self : nobody;
    blow->cause = action->cause;
    blow->firing = (Firing){nobody, 0, 0, 0};
    blow->place = action->place;
    blow->direction = action->heading;
    blow->amount = action->amount;
    blow->excess = 0;
    blow->critical = false;
    blow->entry = action->entry;
    blow->label = action->label ? action->label : BY_EFFECT;
    blow->shape = action->shape;
}
