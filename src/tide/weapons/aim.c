#include "tide/weapons/aim.h"

#include "tide/weapons/hits.h"

/* Picks at random until it finds a valid target, which avoids testing every foe in a crowd. */
static int random_target(TideRun *run, const Hit *hit, Found found) {
    while (found.count > 0) {
        int *drawn = &found.indices[random_below(&run->state.combat, found.count)];
        if (hit_can_target(run, hit, *drawn)) return *drawn;
        *drawn = found.indices[--found.count];
    }
    return NOBODY;
}

typedef double TargetScore(const TideRun *run, int foe, Vec2 from);

static double score_by_health(const TideRun *run, int foe, Vec2 from) {
    (void)from;
    return foe_at(run, foe)->health;
}

static double score_by_crowding(const TideRun *run, int foe, Vec2 from) {
    (void)from;
    return grid_count_nearby(&run->grid, store_place(&run->foes, foe));
}

static double score_by_distance(const TideRun *run, int foe, Vec2 from) {
    return vec2_distance_squared(store_place(&run->foes, foe), from);
}

static int best_target(const TideRun *run, const Hit *hit, Vec2 from, float reach,
                       TargetScore *score_of) {
    const Found found = grid_touching(&run->grid, from, reach);
    int best = NOBODY;
    double best_score = -1;
    for (int i = 0; i < found.count; i++) {
        const double score = score_of(run, found.indices[i], from);
        if (score <= best_score || !hit_can_target(run, hit, found.indices[i])) continue;
        best = found.indices[i];
        best_score = score;
    }
    return best;
}

int aim_next_chain_target(const TideRun *run, const Hit *hit, Vec2 from) {
    return best_target(run, hit, from, hit->power.of[POWER_SIZE], score_by_distance);
}

int aim_target(TideRun *run, const Hit *hit, Vec2 from) {
    const float range = hit->power.of[POWER_RANGE];
    switch (run->tables->weapons.rows[hit->weapon].aim) {
    case AIM_NEAREST: return hit_nearest_target(run, hit, from, range);
    case AIM_RANDOM: return random_target(run, hit, grid_touching(&run->grid, from, range));
    case AIM_STRONGEST: return best_target(run, hit, from, range, score_by_health);
    case AIM_DENSEST: return best_target(run, hit, from, range, score_by_crowding);
    case AIM_FACING: break;
    }
    return NOBODY;
}
