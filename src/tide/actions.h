/* Carries out the effects that only the game can: those on health, weapons, pickups and hands. */
#pragma once

#include "tide/run.h"

/* Implements Host.apply. */
void tide_apply_action(void *state, const EffectAction *action, int index);

/* Implements Host.spawn. */
int tide_spawn_for_effect(void *state, const EffectAction *action);
