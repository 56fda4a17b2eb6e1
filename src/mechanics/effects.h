/* Carries out a trigger's effects. Those that add, remove or move bodies would upset the loop that
 * the game is in, so they are deferred until effects_settle. */
#pragma once

#include "mechanics/scope.h"

/* `effect` is its number in the rulebook. `blockable` is the damage that a block effect reduces, or
 * NULL. */
void effect_run(Mechanics *mechanics, Situation *situation, int effect, double *blockable);

/* Has the game carry out the deferred effects. Returns whether there were any, in which case they
 * may have killed foes. The game must call it until it returns false, before each tick ends. */
bool effects_settle(Mechanics *mechanics);

/* Deals the damage of a status, a zone or an ally, or heals if the amount is negative. */
void effect_deal(Mechanics *mechanics, EffectAction action);

/* Returns the occasion of a damage action, for the game to fill in whom it strikes. */
static inline Occasion action_as_blow(const EffectAction *action) {
    return (Occasion){.player = player_body(action->cause.owner.player),
                      .foe = action->self.kind == KIND_FOE ? action->self : (Body){0},
                      .attack = action->self.kind == KIND_ATTACK ? action->self : (Body){0},
                      .cause = action->cause,
                      .direction = action->heading,
                      .amount = action->amount,
                      .entry = action->entry,
                      .label = BY_EFFECT,
                      .shape = action->shape};
}
