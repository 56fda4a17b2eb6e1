/* Carries out the effects that only the game can: those on health, guns, pickups and the score. */
#pragma once

#include "storm/run.h"

/* Implements Host.apply. */
void storm_apply_action(void *state, const EffectAction *action, int index);

/* Implements Host.spawn. */
int storm_spawn_for_swarm(void *state, const EffectAction *action);
