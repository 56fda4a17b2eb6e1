#include "tide/weapons/aim.h"

#include "tide/weapons/hits.h"

/* Draws until a foe fits, and so need not look at each of a crowd. */
static int random_target(TideRun *run, const Hit *hit, Found found) {
    while (found.count > 0) {
        int *drawn = &found.indices[random_below(&run->state.combat, found.count)];
        if (hit_can_target(run, hit, *drawn)) return *drawn;
        *drawn = found.indices[--found.count];
    }
    return NOBODY;
}

typedef double Merit(const TideRun *run, int foe, Vec2 from);

static double strength(const TideRun *run, int foe, Vec2 from) {
    (void)from;
    return foe_at(run, foe)->health;
}

static double crowding(const TideRun *run, int foe, Vec2 from) {
    (void)from;
    return grid_crowding(&run->grid, store_place(&run->foes, foe));
}

static double remoteness(const TideRun *run, int foe, Vec2 from) {
    return vec2_distance_squared(store_place(&run->foes, foe), from);
}

static int best_target(const TideRun *run, const Hit *hit, Vec2 from, float reach,
                       Merit *merit_of) {
    const Found found = grid_touching(&run->grid, from, reach);
    int best = NOBODY;
    double max = -1;
    for (int i = 0; i < found.count; i++) {
        const double merit = merit_of(run, found.indices[i], from);
        if (merit <= max || !hit_can_target(run, hit, found.indices[i])) continue;
        best = found.indices[i];
        max = merit;
    }
    return best;
}

int aim_leap(const TideRun *run, const Hit *hit, Vec2 from) {
    return best_target(run, hit, from, hit->power.of[POWER_SIZE], remoteness);
}

int aim_target(TideRun *run, const Hit *hit, Vec2 from) {
    const float range = hit->power.of[POWER_RANGE];
    switch (run->tables->weapons.rows[hit->weapon].aim) {
    case AIM_NEAREST: return hit_nearest_target(run, hit, from, range);
    case AIM_RANDOM: return random_target(run, hit, grid_touching(&run->grid, from, range));
    case AIM_STRONGEST: return best_target(run, hit, from, range, strength);
    case AIM_DENSEST: return best_target(run, hit, from, range, crowding);
    case AIM_FACING: break;
    }
    return NOBODY;
}
