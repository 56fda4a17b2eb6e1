#include "storm/bombs.h"

#include "mechanics/triggers.h"
#include "storm/foe_grid.h"
#include "storm/foes.h"

static void detonate(StormRun *run, int player) {
    const Ship *ship = &run->state.ships[player];
    if (ship->state != SHIP_FLYING || run->state.bombs == 0) return;
    run->state.bombs--;
    run->state.blasts[player] = (Blast){ship->pose.now, run->rules->ship_size, storm_now(run)};
    storm_emit(run, (Event){.kind = STORM_BOMBED, .player = player, .place = ship->pose.now});
    triggers_raise_for(&run->mechanics, ON_BOMB, player_body(player), 0);
}

static void clear_hostile_shots(StormRun *run, const Blast *blast, float previous_radius) {
    for (int i = 0; i < run->shots.count; i++) {
        Shot *shot = storm_shot(run, i);
        const float distance = vec2_distance(store_place(&run->shots, i), blast->place);
        shot->is_cleared |= shot_is_hostile(shot) && distance < blast->radius &&
                            (shot->born <= blast->set_off || distance >= previous_radius);
    }
}

static void spread(StormRun *run, int player) {
    Blast *blast = &run->state.blasts[player];
    const float previous_radius = blast->radius;
    blast->radius += run->rules->bomb_speed * run->state.clock.dt;
    storm_renew_search_budget(run);
    const Found found = grid_touching(&run->grid, blast->place, blast->radius);
    for (int i = 0; i < found.count; i++) {
        StormFoe *foe = storm_foe(run, found.indices[i]);
        const bool ahead_of_wave = vec2_distance(store_place(&run->foes, found.indices[i]),
                                                 blast->place) >= previous_radius;
        if (foe->fate != FATE_LIVING || (foe->born > blast->set_off && !ahead_of_wave)) continue;
        if (storm_now(run) < foe->arrives && !storm_foe_row(run, found.indices[i])->boss)
            storm_foe_set_fate(run, found.indices[i], FATE_CLEARED);
        if (!storm_foe_is_solid(run, found.indices[i]) || foe->bombed_at >= blast->set_off)
            continue;
        foe->bombed_at = blast->set_off;
        storm_foe_take_blast(run, found.indices[i], player, blast->place, FATE_BOMBED);
    }
    clear_hostile_shots(run, blast, previous_radius);
    const Vec2 farthest_corner =
        vec2_add(vec2(fabsf(blast->place.x), fabsf(blast->place.y)), storm_half_arena(run->rules));
    if (blast->radius > vec2_length(farthest_corner)) *blast = (Blast){0};
}

void bombs_spread(void *state) {
    StormRun *run = state;
    for (int player = 0; player < run->players; player++) {
        if (run->state.ships[player].bomb_pressed) detonate(run, player);
        run->state.ships[player].bomb_pressed = false;
        if (run->state.blasts[player].radius > 0) spread(run, player);
    }
}
