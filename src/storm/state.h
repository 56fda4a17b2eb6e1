/* The run's state as a whole: hashing it, saving it and restoring it. */
#pragma once

#include "sim/serializer.h"
#include "sim/state_hash.h"

void storm_hash(const void *state, StateHash *state_hash);
void storm_serialize(void *state, Serializer *serializer);
