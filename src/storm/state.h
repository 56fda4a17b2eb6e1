/* The run's state as a whole: hashing it, saving it and restoring it. */
#pragma once

#include "sim/serializer.h"

uint64_t storm_hash(const void *state);
void storm_serialize(void *state, Serializer *serializer);
