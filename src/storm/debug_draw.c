#include "storm/debug_draw.h"

#include "storm/geoms.h"

/* Only the two ends of a gate hurt. */
static void draw_gate_ends(const StormRun *run, int index, const DebugDraw *draw) {
    const Gate *gate = store_record(&run->gates, index);
    const Pose centre = store_pose(&run->gates, index);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 arm = vec2_scale(gate->axis, (float)side * store_radius(&run->gates, index));
        const Pose end = {vec2_add(centre.was, arm), vec2_add(centre.now, arm)};
        draw->hitbox(draw, (Hitbox){HITBOX_FOE, end, run->rules->gate_end_size, {0, 0}});
    }
}

void storm_debug_draw(const void *state, const DebugDraw *draw) {
    const StormRun *run = state;
    draw->grid(draw, &run->grid);
    debug_draw_store(draw, &run->geoms, HITBOX_PICKUP);
    debug_draw_store(draw, &run->foes, HITBOX_FOE);
    debug_draw_store(draw, &run->segments, HITBOX_FOE);
    debug_draw_store(draw, &run->pickups, HITBOX_PICKUP);
    for (int i = 0; i < run->shots.count; i++)
        draw->hitbox(draw,
                     (Hitbox){shot_is_hostile(storm_shot(run, i)) ? HITBOX_FOE : HITBOX_ATTACK,
                              store_pose(&run->shots, i),
                              store_radius(&run->shots, i),
                              {0, 0}});
    for (int i = 0; i < run->gates.count; i++) draw_gate_ends(run, i, draw);
    for (int player = 0; player < run->players; player++) {
        const Ship *ship = &run->state.ships[player];
        if (ship->state != SHIP_FLYING) continue;
        draw->hitbox(draw, (Hitbox){HITBOX_PICKUP, ship->pose, geoms_reach(run, ship), {0, 0}});
        draw->hitbox(draw, (Hitbox){HITBOX_PLAYER, ship->pose, run->rules->ship_size, {0, 0}});
    }
}
