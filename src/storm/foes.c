#include "storm/foes.h"

#include "storm/geoms.h"
#include "storm/score.h"
#include "storm/tails.h"

/* A foe is a big kill if it takes more than one shot, or has a tail. */
static bool is_big(const StormFoeRow *row) {
    return row->health > 1 || row->behaviour == BEHAVIOUR_SNAKE;
}

int storm_spawn(StormRun *run, int row, Vec2 place, Vec2 heading, float speed_scale,
                float warp_seconds) {
    const StormFoeRow *kind = &run->tables->foes.rows[row];
    place = storm_clamp_to_arena(run->rules, place, kind->size);
    const int index = store_add(&run->foes, place, kind->size,
                                limit_speed(run->limits, kind->speed * speed_scale));
    if (index == NOBODY) return NOBODY;
    *storm_foe(run, index) = (StormFoe){
        .row = row,
        .health = kind->health,
        .speed_scale = speed_scale,
        .born = storm_now(run),
        .arrives = clock_in(&run->state.clock, warp_seconds),
        .struck_at = -SECOND,
        .heading = heading,
        .anchor = vec2_along(place, heading, -kind->orbit),
    };
    if (kind->behaviour == BEHAVIOUR_SNAKE) tail_grow(run, index);
    run->state.peak_foes = max_i(run->state.peak_foes, run->foes.count);
    storm_emit(run, (Event){.kind = STORM_SPAWNED, .row = row, .place = place});
    return index;
}

Found storm_foes_sweep(const StormRun *run, Vec2 from, Vec2 to, float radius) {
    const Found near = grid_sweep(&run->grid, from, to, radius + run->longest_stride);
    Found met = {near.indices, 0};
    for (int i = 0; i < near.count; i++) {
        const int foe = near.indices[i];
        const float reach = radius + store_radius(&run->foes, foe);
        const float miss = segment_distance_squared(vec2_add(from, storm_foe(run, foe)->stride), to,
                                                    store_place(&run->foes, foe));
        if (miss < reach * reach && storm_foe_is_solid(run, foe)) met.indices[met.count++] = foe;
    }
    return met;
}

void storm_renew_search_budget(StormRun *run) {
    if (run->rules_version < RULES_CONTACT_HAS_OWN_SEARCH_BUDGET) return;
    grid_renew_budget(&run->grid);
    grid_renew_budget(&run->segment_grid);
}

void storm_build_grids(void *state) {
    StormRun *run = state;
    run->field_cleared = false;
    run->longest_stride = 0;
    for (int foe = 0; foe < run->foes.count; foe++)
        run->longest_stride = max_f(run->longest_stride, vec2_length(storm_foe(run, foe)->stride));
    grid_build(&run->grid, &run->foes, vec2(0, 0));
    grid_build(&run->segment_grid, &run->segments, vec2(0, 0));
}

/* Spawns the foes that `parent` splits into, flying apart at even angles. Any that would exceed
 * `max_alive` are not spawned. */
static void spawn_children(StormRun *run, const StormFoeRow *row, const StormFoe *parent,
                           Vec2 place) {
    for (int nth = 0; row->into != NO_ROW && !run->field_cleared && nth < row->count; nth++) {
        const Vec2 out = vec2_turn(parent->heading, TAU * ((float)nth + 0.5f) / (float)row->count);
        const int child = storm_spawn(run, row->into, vec2_along(place, out, row->size / 2), out,
                                      parent->speed_scale, run->rules->split_time);
        if (child == NOBODY) return;
        storm_foe(run, child)->velocity = vec2_scale(out, run->rules->split_speed);
    }
}

static void apply_fate(StormRun *run, const StormFoe *foe, Vec2 place) {
    const StormFoeRow *row = &run->tables->foes.rows[foe->row];
    const Fate fate = foe->fate;
    const int kind = fate == FATE_SWALLOWED ? STORM_ABSORBED
                     : fate == FATE_BURST   ? STORM_BURST
                                            : STORM_KILLED;
    storm_emit(run, (Event){.kind = kind,
                            .row = foe->row,
                            .place = place,
                            .toward = foe->velocity,
                            .strong = is_big(row)});
    if (fate == FATE_BURST || (fate == FATE_SHOT && row->behaviour == BEHAVIOUR_SPLIT))
        spawn_children(run, row, foe, place);
    if (fate != FATE_SHOT && fate != FATE_GATED && fate != FATE_BOMBED) return;
    run->state.kills++;
    geoms_drop(run, row->geoms, place);
    if (fate != FATE_BOMBED || run->mode->bomb_kills_score) score_add(run, row->score, place);
}

void storm_reap_foes(void *state) {
    StormRun *run = state;
    for (int index = run->foes.count - 1; index >= 0; index--) {
        if (storm_foe(run, index)->fate == FATE_LIVING) continue;
        const StormFoe foe = *storm_foe(run, index);
        const Vec2 place = store_place(&run->foes, index);
        store_remove(&run->foes, index);
        tail_remove(run, foe.tail);
        apply_fate(run, &foe, place);
    }
}
