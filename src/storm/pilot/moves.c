#include "storm/pilot/moves.h"

#include "sight/shapes.h"

/* How many seconds ahead a move is evaluated, and the weight of each interval. */
static const float HORIZONS[] = {0.1f, 0.28f, 0.6f}, HORIZON_WEIGHTS[] = {1, 0.35f, 0.08f};
static const float CLEARANCE = 55, COLLISION_COST = 120;
static const float WALL_CLEARANCE = 110, SHAPE_CLEARANCE = 70, HAZARD_CLEARANCE = 30,
                   HAZARD_COST = 40;

static const Zone *zone_at(const StormSnapshot *seen, Vec2 place, float margin) {
    for (const Zone *zone = seen->zones; zone < seen->zones + seen->mode->zones; zone++)
        if (vec2_distance(zone->place, place) < zone->radius - margin) return zone;
    return NULL;
}

/* Returns the danger of flying from `from` at time `start` to `to` at time `end`, judged by how
 * close each threat comes on the way. */
static float path_danger(const Outlook *outlook, Vec2 from, float start, Vec2 to, float end) {
    if (zone_at(outlook->seen, from, 22) && zone_at(outlook->seen, to, 22)) return 0;
    float crowding = 0, worst = 0;
    for (int i = 0; i < outlook->threats.count; i++) {
        const Threat *threat = &outlook->threats.rows[i];
        const Vec2 first = vec2_sub(predict_position(threat, from, start), from),
                   last = vec2_sub(predict_position(threat, to, end), to);
        /* No move can change the current distance, so skip the start of the first interval. */
        const float gap = sqrtf(segment_distance_squared(
                              start > 0 ? first : vec2_mix(first, last, 0.25f), last, vec2(0, 0))) -
                          threat->reach;
        const float near = saturate(1 - gap / CLEARANCE),
                    nearby = saturate(1 - gap / (4 * CLEARANCE));
        crowding += threat->weight * (6 * near * near + 0.5f * nearby * nearby);
        worst = max_f(worst, clamp_f(1 - gap / 9, 0, 2));
    }
    return crowding + COLLISION_COST * worst;
}

static float wall_cost(const StormRules *rules, Vec2 place) {
    const float x = saturate(1 - (rules->half_width - fabsf(place.x)) / WALL_CLEARANCE);
    const float y = saturate(1 - (rules->half_height - fabsf(place.y)) / WALL_CLEARANCE);
    return 1.6f * (x * x + y * y) + 5 * x * y;
}

float hazard_at(const Outlook *outlook, Vec2 place, float margin) {
    const StormSnapshot *seen = outlook->seen;
    return shapes_hazard(&seen->mechanics, seen->tables->statuses.rows, place, margin);
}

/* The middle of the path is tested too, since a fast ship can cross a thin zone within it. */
static float path_hazard(const Outlook *outlook, Vec2 from, Vec2 to) {
    const float hazard = max_f(hazard_at(outlook, to, HAZARD_CLEARANCE),
                               hazard_at(outlook, vec2_mix(from, to, 0.5f), HAZARD_CLEARANCE));
    return HAZARD_COST * hazard * min_f(hazard, 1);
}

static float shape_cost(const Outlook *outlook, Vec2 place) {
    const float near =
        saturate(1 - shapes_room(&outlook->seen->mechanics, place).distance / SHAPE_CLEARANCE);
    return 1.6f * near * near;
}

/* The cost of flying on from `origin`, which the ship reaches after `lead` seconds. */
static float cost_from(const Outlook *outlook, Vec2 origin, float lead, Vec2 direction) {
    const bool wraps = outlook->seen->wraps;
    float cost = -vec2_dot(direction, outlook->lure), start = lead;
    Vec2 from = origin;
    for (int h = 0; h < COUNT_OF(HORIZONS); h++) {
        const Vec2 reached = outlook_travel(
            outlook, origin, vec2_scale(direction, outlook->speed * HORIZONS[h]), HORIZONS[h]);
        const Vec2 shift = wraps ? storm_wrap_offset(outlook->rules, reached) : vec2(0, 0),
                   to = vec2_add(reached, shift);
        from = vec2_add(from, shift);
        cost += HORIZON_WEIGHTS[h] * path_danger(outlook, from, start, to, lead + HORIZONS[h]) +
                (wraps ? 0 : wall_cost(outlook->rules, to) / 2);
        cost += HORIZON_WEIGHTS[h] * path_hazard(outlook, from, to) + shape_cost(outlook, to) / 2;
        from = reached;
        start = lead + HORIZONS[h];
    }
    return cost;
}

float flight_cost(const void *context, Vec2 direction) {
    const Outlook *outlook = context;
    return cost_from(outlook, outlook->place, 0, direction);
}

/* Nothing on the way counts, since the ship cannot be hurt there. It goes on flying meanwhile. */
float dash_cost(const void *context, Vec2 direction) {
    const Outlook *outlook = context;
    if (vec2_is_zero(direction)) return INFINITY;
    const float length = outlook->dash_length + outlook->speed * outlook->dash_seconds;
    const Vec2 landing = outlook_travel(outlook, outlook->place, vec2_scale(direction, length),
                                        outlook->dash_seconds);
    return cost_from(outlook, landing, outlook->dash_seconds, direction);
}
