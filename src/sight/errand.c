#include "sight/errand.h"

static const GameTime REPLAN_AFTER = SECOND / 2, ABANDON_FOR = 12 * (GameTime)SECOND;
/* Distances. Goals nearer together than SAME_GOAL are one, those within ABANDONED_AREA of an
 * abandoned goal are abandoned too, and a route must get shorter by PROGRESS to count as progress.
 */
static const float SAME_GOAL = 30, WAYPOINT_REACHED = 36, ABANDONED_AREA = 90, PROGRESS = 20;

bool errand_is_for(const Errand *errand, Vec2 goal) {
    return errand->plan_at > 0 && vec2_distance(errand->goal, goal) < SAME_GOAL;
}

bool errand_has_abandoned(const Errand *errand, GameTime now, Vec2 goal) {
    for (int i = 0; i < MAX_ABANDONED_GOALS; i++)
        if (now < errand->abandoned[i].until &&
            vec2_distance(errand->abandoned[i].place, goal) < ABANDONED_AREA)
            return true;
    return false;
}

/* The goal takes the place of the one that was abandoned longest ago. */
static void abandon(Errand *errand, GameTime now) {
    struct AbandonedGoal *oldest = errand->abandoned;
    for (int i = 1; i < MAX_ABANDONED_GOALS; i++)
        if (errand->abandoned[i].until < oldest->until) oldest = &errand->abandoned[i];
    *oldest = (struct AbandonedGoal){errand->goal, now + ABANDON_FOR};
    errand->shortest = INFINITY;
}

void errand_pursue(Errand *errand, const Surveyor *surveyor, GameTime now, Vec2 from, Vec2 goal,
                   float patience) {
    const bool is_new = !errand_is_for(errand, goal),
               is_at_waypoint =
                   !errand->is_direct && vec2_distance(from, errand->waypoint) < WAYPOINT_REACHED;
    errand->goal = goal;
    if (!is_new && !is_at_waypoint && now < errand->plan_at) return;
    const Route route = route_find(surveyor, from, goal);
    errand->waypoint = route.waypoint;
    errand->is_direct = route.is_direct;
    errand->plan_at = now + REPLAN_AFTER;
    if (is_new || route.length < errand->shortest - PROGRESS) {
        errand->shortest = route.length;
        errand->progress_at = now;
    }
    if (route.is_blocked || time_to_seconds(now - errand->progress_at) > patience)
        abandon(errand, now);
}
