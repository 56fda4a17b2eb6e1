#include "tide/debug_draw.h"

#include "tide/run.h"
#include "tide/stage/pickups.h"

static Hitbox attack_hitbox(const TideRun *run, int index) {
    const Attack *attack = attack_at(run, index);
    const Hit *hit = &attack->hit;
    const bool beam = run->tables->weapons.rows[hit->weapon].shape == SHAPE_BEAM;
    return (Hitbox){hit_is_hostile(hit) ? HITBOX_FOE : HITBOX_ATTACK,
                    store_pose(&run->attacks, index), hit->power.of[POWER_SIZE],
                    vec2_scale(attack->heading, beam ? hit->power.of[POWER_RANGE] : 0)};
}

void tide_debug_draw(const void *state, const DebugDraw *draw) {
    const TideRun *run = state;
    draw->grid(draw, &run->grid);
    debug_draw_store(draw, &run->gems, HITBOX_PICKUP);
    debug_draw_store(draw, &run->items, HITBOX_PICKUP);
    debug_draw_store(draw, &run->foes, HITBOX_FOE);
    for (int i = 0; i < run->attacks.count; i++) draw->hitbox(draw, attack_hitbox(run, i));
    for (int player = 0; player < run->players; player++) {
        const Hero *hero = &run->state.heroes[player];
        if (!hero_is_alive(hero)) continue;
        draw->hitbox(draw, (Hitbox){HITBOX_PICKUP, hero->pose, pickups_reach(run, hero), {0, 0}});
        draw->hitbox(draw,
                     (Hitbox){HITBOX_PLAYER, hero->pose, hero_row(run, hero)->radius, {0, 0}});
    }
}
