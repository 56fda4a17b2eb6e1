#include "storm/flow.h"

#include "mechanics/foe_flow.h"
#include "mechanics/travel.h"
#include "storm/zones.h"

/* With no ship flying, the foes stand still. */
void flow_steer(StormRun *run) {
    Goal goals[MAX_PLAYERS] = {0};
    int count = 0;
    for (const Ship *ship = run->state.ships; ship < run->state.ships + run->players; ship++)
        if (ship->state == SHIP_FLYING) goals[count++] = (Goal){ship->pose.now, 0};
    crowd_chase(&run->crowd, &run->grid, goals, max_i(count, 1), count ? run->state.clock.dt : 0);
}

/* The list of loners is in order, so a binary search finds one without reading its record. */
static bool is_loner(const StormRun *run, int index) {
    int low = 0, high = run->loners.count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (run->loners.indices[middle] < index)
            low = middle + 1;
        else
            high = middle;
    }
    return low < run->loners.count && run->loners.indices[low] == index;
}

static void stop_at(StormRun *run, int index, Vec2 place, Vec2 normal) {
    if (is_loner(run, index)) return;
    store_move(&run->foes, index, place);
    store_set_velocity(&run->foes, index,
                       velocity_along_wall(store_velocity(&run->foes, index), normal));
}

static void push_to(StormRun *run, int index, Vec2 place) {
    const Vec2 wanted = store_place(&run->foes, index);
    if (place.x != wanted.x || place.y != wanted.y)
        stop_at(run, index, place, vec2_toward(wanted, place, vec2(0, 0)));
}

void flow_confine(StormRun *run) {
    Store *foes = &run->foes;
    const Found near = foes_near_walls(&run->mechanics);
    for (int index = 0; run->mode->zones && index < foes->count; index++)
        push_to(run, index,
                zones_keep_out(run, store_place(foes, index), store_radius(foes, index)));
    for (int i = 0; i < near.count; i++) {
        const int index = near.indices[i];
        const Passage passage =
            placed_travel(&run->mechanics, (Traveller){KIND_FOE, store_radius(foes, index), false},
                          crowd_origin(foes, index), store_place(foes, index));
        stop_at(run, index, passage.place, passage.normal);
    }
    const Vec2 half = storm_half_arena(run->rules);
    for (int index = 0; !run->wraps && index < foes->count; index++) {
        const Vec2 place = store_place(foes, index);
        const float radius = store_radius(foes, index);
        if (max_f(fabsf(place.x) - half.x, fabsf(place.y) - half.y) + radius > 0)
            push_to(run, index, storm_clamp_to_arena(run->rules, place, radius));
    }
}
