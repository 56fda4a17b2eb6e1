#include "sim/dummies.h"

#include <string.h>

/* The gaps in front of the player, and between two dummies, in world units. */
static const float DISTANCE = 90, GAP = 10;

Dummies dummies_present(const Dummies *dummies, const Store *foes) {
    Dummies present = {0};
    for (int i = 0; i < dummies->count; i++)
        if (store_find(foes, dummies->list[i].foe) != NOBODY)
            present.list[present.count++] = dummies->list[i];
    return present;
}

int dummies_make_room(Dummies *dummies, const Store *foes) {
    *dummies = dummies_present(dummies, foes);
    if (dummies->count < MAX_DUMMIES) return NOBODY;
    const int oldest = store_find(foes, dummies->list[0].foe);
    memmove(dummies->list, dummies->list + 1, (size_t)--dummies->count * sizeof dummies->list[0]);
    return oldest;
}

static bool is_clear(const Dummies *dummies, Vec2 place, float radius) {
    for (int i = 0; i < dummies->count; i++)
        if (vec2_distance(place, dummies->list[i].place) < radius + dummies->list[i].radius)
            return false;
    return true;
}

/* They form rows of three, each behind the last, to suit both wide and piercing attacks. */
Vec2 dummies_find_place(const Dummies *dummies, Vec2 player, Vec2 facing, float radius) {
    static const float SIDES[] = {0, 1, -1};
    const float pitch = 2 * radius + GAP;
    Vec2 place = player;
    for (int nth = 0; nth < 3 * MAX_DUMMIES; nth++) {
        const int rank = nth / COUNT_OF(SIDES);
        place = vec2_along(vec2_along(player, facing, DISTANCE + radius + pitch * (float)rank),
                           vec2_left(facing), pitch * SIDES[nth % COUNT_OF(SIDES)]);
        if (is_clear(dummies, place, radius)) break;
    }
    return place;
}

void dummies_add(Dummies *dummies, const Store *foes, int index, int row) {
    dummies->list[dummies->count++] = (struct Dummy){
        store_id(foes, index), row, store_place(foes, index), store_radius(foes, index)};
}

void dummies_hold(const Dummies *dummies, Store *foes) {
    for (int i = 0; i < dummies->count; i++) {
        const int index = store_find(foes, dummies->list[i].foe);
        if (index != NOBODY) store_teleport(foes, index, dummies->list[i].place);
    }
}
