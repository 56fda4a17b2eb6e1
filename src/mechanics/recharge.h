/* The recharge effect, which shortens the cooldowns of triggers. Each game does the same for its
 * weapons. */
#pragma once

#include "mechanics/mechanics.h"

/* Whether the action applies to that row of the rulebook. */
bool recharge_applies(const Mechanics *mechanics, const EffectAction *action, int entry);
/* Returns the new end of a cooldown. It lasts at least until the next step, so that a weapon that
 * recharges itself does not fire without end. */
GameTime recharge_time(const Mechanics *mechanics, const EffectAction *action, GameTime ready_at);
/* Shortens the cooldowns that the target holds, except that of the effect's own trigger. `effect`
 * is its number in the rulebook. */
void recharge_triggers(Mechanics *mechanics, const EffectAction *action, int effect);
