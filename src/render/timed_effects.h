/* A list of short-lived visual effects, such as an expanding ring or a rising number. Each is drawn
 * from its age alone, with no simulation. The memory belongs to the arena given to
 * timed_effects_init. */
#pragma once

#include "base/arena.h"
#include "base/vec2.h"

typedef struct TimedEffect {
    int kind; /* Each view defines its own kinds, and what the other fields mean for them. */
    int row;
    Vec2 place, toward;
    double amount;
    uint32_t colour;
    float seconds;
    float progress; /* Runs from 0 to 1 over the lifetime, `seconds`. */
} TimedEffect;

/* Oldest first. */
typedef struct TimedEffects {
    TimedEffect *items;
    int count, capacity;
} TimedEffects;

void timed_effects_init(TimedEffects *list, Arena *arena, int capacity);
/* If the list is full, the new effect is dropped. */
void timed_effects_add(TimedEffects *list, TimedEffect effect);
void timed_effects_advance(TimedEffects *list, float seconds);
