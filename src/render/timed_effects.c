#include "render/timed_effects.h"

void timed_effects_init(TimedEffects *list, Arena *arena, int capacity) {
    *list = (TimedEffects){ARENA_ARRAY(arena, TimedEffect, capacity), 0, capacity};
}

void timed_effects_add(TimedEffects *list, TimedEffect effect) {
    if (list->count < list->capacity) list->items[list->count++] = effect;
}

void timed_effects_advance(TimedEffects *list, float seconds) {
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        list->items[i].progress += seconds / list->items[i].seconds;
        if (list->items[i].progress < 1) list->items[kept++] = list->items[i];
    }
    list->count = kept;
}
