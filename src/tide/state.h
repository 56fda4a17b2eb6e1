/* The run's state as a whole: hashing it, saving it and restoring it. */
#pragma once

#include "sim/serializer.h"

uint64_t tide_hash(const void *state);
void tide_serialize(void *state, Serializer *serializer);
