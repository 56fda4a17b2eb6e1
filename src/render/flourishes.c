#include "render/flourishes.h"

void flourishes_init(Flourishes *list, Arena *arena, int capacity) {
    *list = (Flourishes){ARENA_ARRAY(arena, TimedEffect, capacity), 0, capacity};
}

void flourishes_add(Flourishes *list, TimedEffect flourish) {
    if (list->count < list->capacity) list->items[list->count++] = flourish;
}

void flourishes_advance(Flourishes *list, float seconds) {
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        list->items[i].progress += seconds / list->items[i].seconds;
        if (list->items[i].progress < 1) list->items[kept++] = list->items[i];
    }
    list->count = kept;
}
