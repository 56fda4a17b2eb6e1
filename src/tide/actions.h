/* Carries out the effects that only the game can: those on health, weapons, pickups and hands. */
#pragma once

#include "tide/run.h"

/* Implements Host.apply. */
void actions_apply(void *state, const EffectAction *action, int index);

/* The Host's `spawn`. */
int actions_spawn_one(void *state, const EffectAction *action);
