#include "storm/gates.h"

#include "mechanics/travel.h"
#include "storm/contact.h"
#include "storm/foe_grid.h"
#include "storm/foes.h"
#include "storm/score.h"

void gate_spawn(StormRun *run, Vec2 place, Vec2 axis) {
    const StormRules *rules = run->rules;
    const float half_length = rules->gate_length / 2;
    const int index =
        store_add(&run->gates, storm_clamp_to_arena(rules, place, half_length), half_length, 0);
    if (index == NOBODY) return;
    Gate *gate = store_record(&run->gates, index);
    gate->axis = axis;
    gate->velocity = vec2_scale(random_direction(&run->state.spawns), rules->gate_speed);
    gate->spin = random_between(&run->state.spawns, -1, 1) * radians(rules->gate_spin);
    gate->arrives = clock_in(&run->state.clock, rules->warp_time);
}

static void drift(StormRun *run, int index, Gate *gate) {
    const float dt = run->state.clock.dt;
    const Vec2 wanted = vec2_along(store_place(&run->gates, index), gate->velocity, dt);
    const Vec2 place = storm_clamp_to_arena(run->rules, wanted, store_radius(&run->gates, index));
    if (place.x != wanted.x) gate->velocity.x = -gate->velocity.x;
    if (place.y != wanted.y) gate->velocity.y = -gate->velocity.y;
    const Passage passage = placed_travel(
        &run->mechanics, (Traveller){KIND_PLAYER, store_radius(&run->gates, index), false}, place,
        place);
    if (passage.shape)
        gate->velocity = vec2_scale(
            heading_reflected(vec2_unit_or(gate->velocity, passage.normal), passage.normal),
            run->rules->gate_speed);
    store_move(&run->gates, index, passage.place);
    gate->axis = vec2_unit_or(vec2_turn(gate->axis, gate->spin * dt), gate->axis);
}

static void detonate(StormRun *run, int index, int player) {
    const Vec2 centre = store_place(&run->gates, index);
    store_remove(&run->gates, index);
    const float reach = run->rules->gate_blast;
    storm_renew_search_budget(run);
    const Found found = grid_touching(&run->grid, centre, reach);
    for (int i = 0; i < found.count; i++)
        if (storm_foe_is_solid(run, found.indices[i]))
            storm_foe_take_blast(run, found.indices[i], player, centre, FATE_GATED);
    StormState *state = &run->state;
    state->gate_chain = storm_now(run) < state->gate_chain_ends
                            ? min_i(state->gate_chain + 1, run->rules->max_gate_chain)
                            : 1;
    state->records.longest_gate_chain = max_i(state->records.longest_gate_chain, state->gate_chain);
    state->gate_chain_ends = clock_in(&state->clock, run->rules->gate_chain_time);
    score_add(run, (int64_t)run->rules->gate_score * state->gate_chain, centre);
    storm_emit(run, (Event){.kind = STORM_GATE,
                            .place = centre,
                            .amount = state->gate_chain,
                            .measure = reach});
}

/* Converts a position to the gate's local space: x runs along the gate, and y through it. */
static Vec2 to_gate_space(Vec2 centre, Vec2 axis, Vec2 place) {
    const Vec2 offset = vec2_sub(place, centre);
    return vec2(vec2_dot(axis, offset), vec2_cross(axis, offset));
}

static void update(StormRun *run, int index) {
    Gate *gate = store_record(&run->gates, index);
    const Vec2 old_centre = store_place(&run->gates, index), old_axis = gate->axis;
    const float half_length = store_radius(&run->gates, index),
                kill_radius = run->rules->gate_end_size + run->rules->ship_size;
    drift(run, index, gate);
    for (int player = 0; player < run->players && storm_now(run) >= gate->arrives; player++) {
        const Ship *ship = &run->state.ships[player];
        if (ship->state != SHIP_FLYING) continue;
        const Vec2 from = to_gate_space(old_centre, old_axis, ship->stepped_from);
        const Vec2 to = to_gate_space(store_place(&run->gates, index), gate->axis, ship->pose.now);
        if (min_f(segment_distance_squared(from, to, vec2(half_length, 0)),
                  segment_distance_squared(from, to, vec2(-half_length, 0))) <
            kill_radius * kill_radius) {
            ship_take_blow(
                run, player,
                (Occasion){.cause = player_cause(NO_PLAYER), .amount = 1, .label = BY_GATE},
                NO_ROW);
            return;
        }
        if ((from.y < 0) != (to.y < 0) &&
            fabsf(mix_f(from.x, to.x, from.y / (from.y - to.y))) < half_length) {
            detonate(run, index, player);
            return;
        }
    }
}

/* A ship's death removes every gate in mid-loop, so the index is checked against the count on each
 * iteration. */
void gates_drift(void *state) {
    StormRun *run = state;
    for (int i = run->gates.count - 1; i >= 0 && i < run->gates.count; i--) update(run, i);
}
