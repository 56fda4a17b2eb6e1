#include "storm/walls.h"
#include "storm/tails.h"

static Passage keep_in_rectangle(const StormRun *run, Passage passage, float size) {
    const Vec2 inside = storm_clamp_to_arena(run->rules, passage.place, size);
    const Vec2 inward = {(float)((inside.x > passage.place.x) - (inside.x < passage.place.x)),
                         (float)((inside.y > passage.place.y) - (inside.y < passage.place.y))};
    if (!vec2_is_zero(inward)) passage.normal = vec2_unit_or(inward, inward);
    passage.place = inside;
    return passage;
}

Passage walls_travel(const StormRun *run, Kind side, Vec2 from, Vec2 to, float size) {
    const Passage passage =
        placed_travel(&run->mechanics, (Traveller){side, size, false}, from, to);
    return run->wraps ? passage : keep_in_rectangle(run, passage, size);
}

Passage walls_pass_shot(const StormRun *run, Kind side, Vec2 from, Vec2 to, float size) {
    return keep_in_rectangle(
        run, placed_travel(&run->mechanics, (Traveller){side, size, true}, from, to), 0);
}

/* Returns how far the body was moved. Its last place moves too, so that it is not drawn crossing
 * the arena. */
static Vec2 wrap_body(const StormRun *run, Store *store, int index) {
    const Vec2 offset = storm_wrap_offset(run->rules, store_place(store, index));
    store_shift(store, index, offset);
    return offset;
}

void walls_wrap(void *state) {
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
