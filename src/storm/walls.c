#include "storm/walls.h"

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
