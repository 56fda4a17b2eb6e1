#include "storm/wrap.h"

#include "storm/tails.h"

/* Returns how far the body was moved. Its last place moves too, so that it is not drawn crossing
 * the arena. */
static Vec2 wrap_body(const StormRun *run, Store *store, int index) {
    const Vec2 offset = storm_wrap_offset(run->rules, store_place(store, index));
    store_shift(store, index, offset);
    return offset;
}

void wrap_edges(void *state) {
    StormRun *run = state;
    if (!run->wraps) return;
    for (Ship *ship = run->state.ships; ship < run->state.ships + run->players; ship++) {
        const Vec2 offset = storm_wrap_offset(run->rules, ship->pose.now);
        ship->pose = (Pose){vec2_add(ship->pose.was, offset), vec2_add(ship->pose.now, offset)};
    }
    for (int i = 0; i < run->foes.count; i++) {
        const Vec2 offset = wrap_body(run, &run->foes, i);
        storm_foe(run, i)->anchor = vec2_add(storm_foe(run, i)->anchor, offset);
        tail_shift(run, i, offset);
    }
    for (int i = 0; i < run->geoms.count; i++) wrap_body(run, &run->geoms, i);
    for (int i = 0; i < run->pickups.count; i++) wrap_body(run, &run->pickups, i);
}
