#include "tide/pilot/shelter.h"

#include "sight/errand.h"
#include "sight/shapes.h"
#include "tide/pilot/crowd_map.h"
#include "tide/pilot/gait.h"

/* These constants tune the pilot. They are not game rules, so they are not in the tables. */
static const float SHELTER_URGENCY = 3, CROSSING_URGENCY = 1.5f;
/* The pilot sets out with this much time to spare, and will bear arriving this late. */
static const float SPARE_SECONDS = 1.5f, LATE_SECONDS = 1;
/* A narrow lee seems farther: by a second if its half width is this. */
static const float NARROW_LEE = 40;
static const float SECONDS_TO_PASS_A_FOE = 0.12f, PERSISTENCE_SECONDS = 0.7f;

typedef struct Refuge {
    Vec2 place;
    float radius, walk_seconds, cost;
} Refuge;

bool shelter_covers(const TideSnapshot *seen, Vec2 place) {
    for (int i = 0; i < seen->lees.count; i++)
        if (lee_contains(&seen->lees.rows[i], place)) return true;
    return false;
}

float shelter_needed_in(const TideSnapshot *seen, Vec2 place) {
    const SurgeSnapshot *surge = seen->surge;
    if (!surge) return INFINITY;
    const Vec2 offset = vec2_sub(place, surge->rear);
    const bool is_in_path = vec2_dot(offset, surge->heading) > 0 &&
                            fabsf(vec2_cross(surge->heading, offset)) < surge->half_width;
    return is_in_path ? surge_seconds_to(surge, place) : INFINITY;
}

/* Whether the lee is behind a wall that will have gone when the surge comes. */
static bool is_short_lived(const TideSnapshot *seen, const Lee *lee) {
    for (int i = 0; i < seen->mechanics.shapes.count; i++) {
        const ShapeSnapshot *wall = &seen->mechanics.shapes.rows[i];
        if (wall->kind == SHAPE_KIND_WALL &&
            wall->seconds_left < surge_seconds_to(seen->surge, lee->base) + LATE_SECONDS &&
            vec2_distance(lee_behind(&wall->box, lee->heading).base, lee->base) < 1)
            return true;
    }
    return false;
}

static void consider(const Outlook *outlook, const Errand *errand, Vec2 place, float half_width,
                     Refuge *best) {
    const TideSnapshot *seen = outlook->seen;
    const Vec2 offset = vec2_sub(place, outlook->gait.place);
    const float walk = vec2_length(offset) / max_f(outlook->hero->speed, 1) +
                       SECONDS_TO_PASS_A_FOE * crowd_map_depth(&outlook->crowd, offset) *
                           saturate(vec2_length(offset) / CROWD_RING_WIDTH - 1),
                cost = walk + NARROW_LEE / half_width -
                       (errand_is_for(errand, place) ? PERSISTENCE_SECONDS : 0);
    if (half_width < 1.5f * outlook->radius || cost >= best->cost ||
        walk > surge_seconds_to(seen->surge, place) + LATE_SECONDS ||
        errand_has_abandoned(errand, outlook->now, place) ||
        clearance_at(seen, &seen->mechanics, place) < outlook->radius / 2 ||
        shapes_hazard(&seen->mechanics, seen->tables->statuses.rows, place, 1) > 0)
        return;
    *best = (Refuge){place, half_width / 4, walk, cost};
}

/* Besides the lees, a hero can stand inside a wall that stops only foes. */
static Refuge best_refuge(const Outlook *outlook, const Errand *errand) {
    const TideSnapshot *seen = outlook->seen;
    Refuge best = {.cost = INFINITY};
    for (const Lee *lee = seen->lees.rows; lee < seen->lees.rows + seen->lees.count; lee++)
        if (!is_short_lived(seen, lee))
            consider(outlook, errand, lee_refuge(lee, outlook->radius), lee->half_width, &best);
    for (int i = 0; i < seen->mechanics.shapes.count; i++) {
        const ShapeSnapshot *wall = &seen->mechanics.shapes.rows[i];
        const RoundedBox *box = &wall->box;
        if (wall->kind == SHAPE_KIND_WALL && !wall->affects_players &&
            wall->seconds_left > surge_seconds_to(seen->surge, box->centre) + LATE_SECONDS)
            consider(outlook, errand, box->centre, min_f(box->half.x, box->half.y) + box->radius,
                     &best);
    }
    return best;
}

Destination shelter_seek(const Outlook *outlook, const Errand *errand) {
    const TideSnapshot *seen = outlook->seen;
    const Vec2 place = outlook->gait.place;
    const float seconds = shelter_needed_in(seen, place) - outlook->delay;
    if (seconds == INFINITY) return (Destination){0};
    const Refuge refuge = best_refuge(outlook, errand);
    if (refuge.cost < INFINITY) {
        const bool is_time = errand_is_for(errand, refuge.place) ||
                             surge_seconds_to(seen->surge, refuge.place) - outlook->delay <
                                 1.3f * refuge.walk_seconds + SPARE_SECONDS;
        return (Destination){refuge.place, refuge.radius, is_time ? SHELTER_URGENCY : 0};
    }
    const float to_rear = vec2_dot(vec2_sub(place, seen->surge->rear), seen->surge->heading);
    if (seconds > 0 || to_rear > CROWD_RANGE) return (Destination){0};
    return (Destination){vec2_along(place, seen->surge->heading, -CROWD_RANGE), 0,
                         CROSSING_URGENCY};
}
