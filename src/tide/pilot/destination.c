#include "tide/pilot/destination.h"

#include "sight/errand.h"
#include "sight/shapes.h"
#include "tide/pilot/crowd_map.h"
#include "tide/pilot/gait.h"
#include "tide/pilot/shelter.h"

/* These constants tune the pilot. They are not game rules, so they are not in the tables. */
static const float BOSS_GAP = 120, BOSS_APPEAL = 0.03f;
/* A walk seems this much longer for each foe in the way, and this many times longer past a wall. */
static const float WADING_DISTANCE = 40, DETOUR = 2;
/* The goal that the pilot is already heading for seems this many times more appealing. */
static const float PERSISTENCE = 1.4f;
static const float PATIENCE_SECONDS = 6, RESCUE_URGENCY = 2;

/* The best goal so far. */
typedef struct Choice {
    Destination goal;
    float appeal, patience;
} Choice;

static float worth(const HeroSnapshot *hero, const PickupRow *row) {
    switch (row ? row->effect : EFFECT_COINS) {
    case EFFECT_XP: return 1 + min_f(row->value, 80) / 5;
    case EFFECT_COINS: return 1;
    case EFFECT_HEAL: return 60 * (float)(1 - hero->health / hero->max_health);
    case EFFECT_CHEST: return 60;
    case EFFECT_NONE:
    case EFFECT_BLESSING: return 22;
    case EFFECT_VACUUM:
    case EFFECT_FLARE: break;
    }
    return 15;
}

static bool is_harmful(const TideSnapshot *seen, Vec2 place, float margin) {
    return shapes_hazard(&seen->mechanics, seen->tables->statuses.rows, place, margin) > 0;
}

static bool is_known(const TideSnapshot *seen, const PickupRow *row, Vec2 place) {
    const Vec2 offset = vec2_sub(place, seen->centre.now);
    return (fabsf(offset.x) < seen->half_view.x && fabsf(offset.y) < seen->half_view.y) ||
           (row && row->landmark && !row->secret);
}

/* A party measures the way to a landmark from its centre, so that its pilots choose the same one.
 */
static float distance_to(const Outlook *outlook, const PickupRow *row, Vec2 place) {
    const bool is_shared = outlook->seen->players > 1 && row && row->landmark;
    return vec2_distance(is_shared ? outlook->seen->centre.now : outlook->gait.place, place);
}

/* The tests are in order of cost, and most pickups fail the first. */
static void consider_pickup(const Outlook *outlook, const Errand *errand,
                            const PickupSnapshot *pickup, Choice *best) {
    const TideSnapshot *seen = outlook->seen;
    const PickupRow *row = pickup->row == NO_ROW ? NULL : &seen->tables->pickups.rows[pickup->row];
    const Vec2 place = pickup->pose.now, offset = vec2_sub(place, outlook->gait.place);
    const float value =
        worth(outlook->hero, row) * (errand_is_for(errand, place) ? PERSISTENCE : 1);
    float effort = 60 + distance_to(outlook, row, place);
    const float hold = row && row->landmark ? row->hold : 0,
                seconds = vec2_length(offset) / max_f(outlook->hero->speed, 1) +
                          hold * (1 - pickup->held);
    if (value / effort <= best->appeal || !is_known(seen, row, place) ||
        seconds > pickup->seconds_left)
        return;
    effort += WADING_DISTANCE * crowd_map_depth(&outlook->crowd, offset);
    if (value / effort <= best->appeal || errand_has_abandoned(errand, outlook->now, place) ||
        shapes_room(&seen->mechanics, place).distance <= 0 || is_harmful(seen, place, 1))
        return;
    if (shapes_block_line(&outlook->nearby, outlook->gait.place, place)) effort *= DETOUR;
    if (value / effort <= best->appeal) return;
    const float radius = hold > 0 ? tide_hold_reach(seen->tables, seen->stage) * 0.7f : 0;
    *best = (Choice){{place, radius, 0}, value / effort, PATIENCE_SECONDS + 3 * hold};
}

/* A boss's appeal grows with its distance, so the pilot gathers only what lies near the fight. */
static Choice consider_boss(const Outlook *outlook) {
    const TideSnapshot *seen = outlook->seen;
    if (!seen->boss_count) return (Choice){0};
    const BossSnapshot *boss = &seen->bosses[0];
    const float range = seen->tables->foes.rows[boss->row].radius + BOSS_GAP,
                distance = vec2_distance(boss->pose.now, outlook->gait.place);
    if (distance < range) return (Choice){0};
    return (Choice){
        {boss->pose.now, range, 0}, BOSS_APPEAL * min_f(distance / range - 0.7f, 2), INFINITY};
}

static Choice choose_freely(const Outlook *outlook, const Errand *errand) {
    const TideSnapshot *seen = outlook->seen;
    const Destination shelter = shelter_seek(outlook, errand);
    if (shelter.urgency > 0) return (Choice){shelter, 1, INFINITY};
    const float reach = seen->tables->rules.rescue_reach;
    for (int other = 0; reach > 0 && other < seen->players; other++)
        if (!seen->heroes[other].standing)
            return (Choice){{seen->heroes[other].pose.now, reach / 2, RESCUE_URGENCY}, 1, INFINITY};
    Choice best = consider_boss(outlook);
    for (int i = 0; i < seen->pickups.count; i++)
        consider_pickup(outlook, errand, &seen->pickups.rows[i], &best);
    if (best.appeal > 0) best.goal.urgency = min_f(0.35f + 25 * best.appeal, 1.5f);
    return best;
}

static Ground survey(const void *context, Vec2 place) {
    const TideSnapshot *seen = context;
    return (Ground){clearance_at(seen, &seen->mechanics, place), is_harmful(seen, place, 1)};
}

Destination destination_choose(const Outlook *outlook, Errand *errand) {
    const Vec2 place = outlook->gait.place;
    const Choice choice = choose_freely(outlook, errand);
    Destination goal = choice.goal;
    if (goal.urgency == 0) return goal;
    errand_pursue(errand, &(Surveyor){survey, outlook->seen, outlook->radius}, outlook->now, place,
                  goal.place, choice.patience);
    if (errand->is_direct || vec2_distance(place, goal.place) <= goal.radius) return goal;
    /* The pilot passes through a waypoint, so it must not slow down for it. */
    return (Destination){
        vec2_along(place, vec2_toward(place, errand->waypoint, vec2(0, 0)), CROWD_RANGE), 0,
        goal.urgency};
}
