/* Lets the code that both games share read a foe from either game's snapshot. */
#pragma once

#include <stdint.h>

#include "base/vec2.h"

typedef struct FoeSample {
    Vec2 place;
    float radius;
    uint32_t colour;
    uint16_t seed; /* It is constant for each foe, and few foes share it. */
} FoeSample;

/* `foe` is an index into the snapshot's list of foes. */
typedef FoeSample FoeReader(const void *snapshot, int foe);
