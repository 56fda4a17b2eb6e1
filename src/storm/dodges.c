#include "storm/dodges.h"

#include "storm/run.h"

/* Makes the dodgers in this shot's path sidestep, unless they are dodging a nearer shot. */
static void dodge_shot(StormRun *run, int shot) {
    const Vec2 from = store_place(&run->shots, shot), heading = storm_shot(run, shot)->heading;
    const Found found =
        grid_sweep(&run->grid, from, vec2_along(from, heading, run->rules->dodge_range),
                   store_radius(&run->shots, shot) + run->rules->dodge_margin);
    for (int i = 0; i < found.count; i++) {
        const int index = found.indices[i];
        const float dodge = storm_foe_row(run, index)->dodge;
        StormFoe *foe = storm_foe(run, index);
        const Vec2 offset = vec2_sub(store_place(&run->foes, index), from);
        const float ahead = vec2_dot(offset, heading);
        if (dodge == 0 || ahead <= 0 ||
            (!vec2_is_zero(foe->sidestep) && ahead >= foe->shot_distance))
            continue;
        foe->shot_distance = ahead;
        foe->sidestep =
            vec2_scale(vec2_left(heading), vec2_cross(heading, offset) < 0 ? -dodge : dodge);
    }
}

void dodges_plan(void *state) {
    StormRun *run = state;
    bool any_dodger = false;
    for (int i = 0; i < run->loners.count && !any_dodger; i++)
        any_dodger = storm_foe_row(run, run->loners.indices[i])->dodge > 0;
    for (int shot = 0; any_dodger && shot < run->shots.count; shot++)
        if (!shot_is_hostile(storm_shot(run, shot))) dodge_shot(run, shot);
}
