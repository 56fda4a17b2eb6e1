#include "mechanics/foe_flow.h"

#include "mechanics/budget.h"
#include "mechanics/placed.h"
#include "mechanics/swarm_motion.h"
#include "mechanics/travel.h"

static bool moves_or_crushes(const Shape *shape) {
    return number_is_set(shape->flow) || number_is_set(shape->pull) ||
           number_is_set(shape->swirl) || number_is_set(shape->crush);
}

Physics foes_physics(const Mechanics *mechanics) {
    const Rulebook *book = &mechanics->book;
    if (mechanics->game.crowd->momentum) return PHYSICS_MOMENTUM;
    bool is_needed = book->asks_for_pressure;
    for (int i = 0; i < book->effect_count; i++)
        is_needed |= effect_makes_swarm(book->effects[i]->effect) ||
                     moves_or_crushes(&book->effects[i]->shape);
    for (int i = 0; i < mechanics->game.geometry.count; i++)
        is_needed |= moves_or_crushes(&mechanics->game.geometry.rows[i]);
    return is_needed ? PHYSICS_PRESSURE : PHYSICS_PLAIN;
}

void foes_flow_apart(Mechanics *mechanics, Crowd *crowd, float push, float yield) {
    const MechanicsSetup *game = &mechanics->game;
    const CrowdRules *rules = game->crowd;
    const float dt = game->clock->dt;
    swarms_halt_members(mechanics, crowd);
    crowd_move(crowd, game->grid, game->foes,
               (Separation){.push = (rules->momentum ? rules->push : push) * dt * MOTION_HZ,
                            .yield = yield,
                            .pressure_response = dt / rules->pressure_seconds,
                            .dt = dt,
                            .momentum = {.spring = rules->spring,
                                         .drag = rules->drag,
                                         .top_speed = rules->top_speed,
                                         .squeeze = rules->squeeze,
                                         .acceleration = rules->acceleration,
                                         .pace_growth = rules->pace_growth}});
    swarms_steady_leaders(mechanics, crowd);
}

void foes_flow_on(Mechanics *mechanics) {
    const MechanicsSetup *game = &mechanics->game;
    const float grip = min_f(game->crowd->grip * game->clock->dt, 1);
    for (int i = mechanics->state.solid_shapes; i < mechanics->state.placed_count; i++) {
        const Placed *zone = &mechanics->placed[i];
        if (!placed_has_current(zone) || !(zone->affects & KIND_FOE) ||
            budget_is_overdrawn(mechanics))
            continue;
        const Current current = placed_current(mechanics, zone);
        budget_charge(mechanics, current_carry(&current, game->grid, game->clock->dt, grip) / 2);
    }
    swarms_carry_members(mechanics, grip);
}

typedef struct WallSearch {
    const Mechanics *mechanics;
    int64_t allowance; /* The work that one block may do. */
    int counts[MAX_LOOP_PARTS];
    int64_t work[MAX_LOOP_PARTS];
} WallSearch;

/* Foes that are next to each other in their store are close together, so one clearing spares many
 * of them. Each block starts afresh, so that the result does not depend on the split. */
static void search_part(void *context, Part part) {
    WallSearch *search = context;
    const Mechanics *mechanics = search->mechanics;
    int *near = mechanics->near_walls + part.first, count = 0;
    int64_t work = 0;
    for (int first = part.first; first < part.end; first += PART_ALIGNMENT) {
        int64_t work_left = search->allowance;
        Part rest = {.first = first, .end = min_i(first + PART_ALIGNMENT, part.end)};
        while (rest.first < rest.end) {
            const Vec2 from = crowd_origin(mechanics->game.foes, rest.first);
            const int next =
                crowd_leaves_circle(mechanics->game.grid, rest, from,
                                    clearing_radius(mechanics, KIND_FOE, from, &work_left));
            if (next == rest.first) near[count++] = next;
            rest.first = max_i(next, rest.first + 1);
        }
        work += search->allowance - work_left;
    }
    search->counts[part.number] = count;
    search->work[part.number] = work;
}

Found foes_near_walls(Mechanics *mechanics) {
    const Store *foes = mechanics->game.foes;
    Found near = {mechanics->near_walls, 0};
    if (!mechanics->state.solid_shapes) return near;
    WallSearch search = {mechanics, .allowance = *mechanics->wall_work_left /
                                                 (foes->count / PART_ALIGNMENT + 1)};
    parallel_for(foes->parallel, foes->count, search_part, &search);
    for (int i = 0, parts = parallel_parts(foes->parallel, foes->count); i < parts; i++) {
        memmove(near.indices + near.count,
                near.indices + parallel_part(foes->count, parts, i).first,
                (size_t)search.counts[i] * sizeof(int));
        near.count += search.counts[i];
        *mechanics->wall_work_left -= search.work[i];
    }
    return near;
}
