/* The sandbox's target dummies. A dummy is a foe of any row that stays where it was put, neither
 * touches nor attacks, and returns to full health instead of dying. It keeps its row's size, tags
 * and resistances. A zeroed Dummies has none, as in every run outside the sandbox. */
#pragma once

#include "sim/store.h"

enum { MAX_DUMMIES = 8 };

typedef struct Dummies {
    struct Dummy {
        Id foe;
        int row;
        Vec2 place;
        float radius;
    } list[MAX_DUMMIES]; /* The oldest comes first. */
    int count;
} Dummies;

/* Returns the dummies whose foes are still there. */
Dummies dummies_present(const Dummies *dummies, const Store *foes);
/* Forgets the dummies that have gone. If the list is still full, it also forgets the oldest, and
 * returns that foe's index for the caller to remove. Otherwise it returns NOBODY. */
int dummies_make_room(Dummies *dummies, const Store *foes);
/* Returns a place for a new dummy that is in front of a player, and if possible clear of the rest.
 */
Vec2 dummies_find_place(const Dummies *dummies, Vec2 player, Vec2 facing, float radius);
/* Call dummies_make_room first. */
void dummies_add(Dummies *dummies, const Store *foes, int index, int row);
/* Undoes whatever has pushed the dummies in this tick. */
void dummies_hold(const Dummies *dummies, Store *foes);

static inline bool dummies_include(const Dummies *dummies, const Store *foes, int index) {
    for (int i = 0; i < dummies->count; i++)
        if (store_find(foes, dummies->list[i].foe) == index) return true;
    return false;
}
