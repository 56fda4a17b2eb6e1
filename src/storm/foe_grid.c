#include "storm/foe_grid.h"

#include "mechanics/systems.h"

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
    grid_build(&run->grid, &run->foes, vec2(0, 0));
    grid_build(&run->segment_grid, &run->segments, vec2(0, 0));
    mechanics_open_grid(&run->mechanics);
    run->loners.count = 0;
    for (int index = 0; index < run->foes.count; index++) {
        prefetch_foe(run, index + LOOK_AHEAD);
        const StormFoe *foe = storm_foe(run, index);
        if (foe->flows) continue;
        run->loners.indices[run->loners.count++] = index;
        run->longest_stride = max_f(run->longest_stride, vec2_length(foe->stride));
    }
}
