#include "tide/stage/lees.h"

static bool is_behind_party(const TideSnapshot *seen, const SurgeSnapshot *surge) {
    for (const HeroSnapshot *hero = seen->heroes; hero < seen->heroes + seen->players; hero++)
        if (hero->standing && vec2_dot(vec2_sub(hero->pose.now, surge->rear), surge->heading) > 0)
            return false;
    return true;
}

static const SurgeSnapshot *next_surge(const TideSnapshot *seen) {
    const SurgeSnapshot *next = NULL, *surges = seen->mechanics.surges.rows;
    for (const SurgeSnapshot *surge = surges; surge < surges + seen->mechanics.surges.count;
         surge++)
        if (!is_behind_party(seen, surge) &&
            (!next ||
             surge_seconds_to(surge, seen->centre.now) < surge_seconds_to(next, seen->centre.now)))
            next = surge;
    return next;
}

static void add_lee(TideRun *run, const RoundedBox *box) {
    TideSnapshot *seen = &run->snapshot;
    const Lee lee = lee_behind(box, seen->surge->heading);
    if (party_sees(run, lee.base, lee.half_width)) run->lees[seen->lees.count++] = lee;
}

/* The flow field has already listed the obstacles round the party. */
static void add_obstacles(TideRun *run) {
    for (int i = 0; run->flow && i < run->flow->wall_count; i++) {
        const Wall *wall = &run->flow->walls[i];
        add_lee(run, &(RoundedBox){.centre = vec2_mix(wall->from, wall->to, 0.5f),
                                   .axis = vec2_toward(wall->from, wall->to, vec2(1, 0)),
                                   .half = {vec2_distance(wall->from, wall->to) / 2, 0},
                                   .radius = wall->radius});
    }
}

void lees_publish(TideRun *run) {
    TideSnapshot *seen = &run->snapshot;
    seen->surge = next_surge(seen);
    seen->lees.rows = run->lees;
    seen->lees.count = 0;
    if (!seen->surge) return;
    add_obstacles(run);
    for (int i = 0; i < seen->mechanics.shapes.count; i++) {
        const ShapeSnapshot *shape = &seen->mechanics.shapes.rows[i];
        if (shape->kind == SHAPE_KIND_WALL && shape->affects_foes) add_lee(run, &shape->box);
    }
}
