#include "tide/pilot/pilot.h"

#include "sight/shapes.h"
#include "tide/pilot/ability.h"
#include "tide/pilot/crowd_map.h"
#include "tide/pilot/danger.h"
#include "tide/pilot/destination.h"
#include "tide/pilot/draft.h"
#include "tide/pilot/gait.h"
#include "tide/pilot/notice.h"

/* These constants tune the pilot. They are not game rules, so they are not in the tables. */
static const float THINK_SECONDS = 0.1f, HELD_MOVE_BONUS = 0.04f, SHAPE_RANGE = 420;
static const float TEAMMATE_ROOM = 130, TEAMMATE_PUSH = 1.5f;
/* A pilot in a party turns back at this share of the way from the view's centre to its edge. */
static const float STRAYING_SHARE = 0.35f, PARTY_PULL = 8;
/* The pilot looks for a way out once this share of the circle round it is closed. */
static const float ENCIRCLED_SHARE = 0.3f, ESCAPE_URGENCY = 8;

/* A move is played out for this many strides, and its danger is weighed at some of them. */
enum { MOVE_STRIDES = STRIDES_A_SECOND };
static const float STRIDE_WEIGHTS[MOVE_STRIDES + 1] = {[3] = 1, [9] = 0.55f, [20] = 0.25f};

typedef struct Plan {
    const Outlook *outlook;
    Destination goal;
    int progress_stride; /* Progress is judged here, about when the hero could next have turned. */
    Encirclement ring;
    Vec2 spacing; /* The push away from teammates, or back towards them. */
} Plan;

static float distance_left(Destination goal, Vec2 place) {
    return max_f(vec2_distance(place, goal.place) - goal.radius, 0);
}

/* Returns 1 for a walk at full speed straight towards the goal, and -1 for one straight away. */
static float progress(const Plan *plan, Vec2 place) {
    const Outlook *outlook = plan->outlook;
    const float walk = outlook->hero->speed * (float)plan->progress_stride / STRIDES_A_SECOND;
    return (distance_left(plan->goal, outlook->gait.place) - distance_left(plan->goal, place)) /
           max_f(walk, 1);
}

static float move_cost(const void *context, Vec2 direction) {
    const Plan *plan = context;
    float cost = ESCAPE_URGENCY * max_f(plan->ring.share - ENCIRCLED_SHARE, 0) *
                     encirclement_towards(&plan->ring, direction) -
                 vec2_dot(direction, plan->spacing);
    Gait gait = plan->outlook->gait;
    for (int stride = 1; stride <= MOVE_STRIDES; stride++) {
        gait = gait_stride(plan->outlook, gait, direction);
        if (stride == plan->progress_stride)
            cost -= plan->goal.urgency * progress(plan, gait.place);
        if (STRIDE_WEIGHTS[stride] > 0)
            cost += STRIDE_WEIGHTS[stride] *
                    danger_at(plan->outlook, gait.place, (float)stride / STRIDES_A_SECOND);
    }
    return cost;
}

static void size_up(Outlook *outlook, const Pilot *pilot, const TideSnapshot *seen, int seat) {
    const HeroSnapshot *hero = &seen->heroes[seat];
    outlook->seen = seen;
    outlook->hero = hero;
    outlook->seat = seat;
    outlook->now = seen->status.clock.now;
    outlook->delay = pilot_delay_seconds(pilot);
    outlook->radius = seen->tables->heroes.rows[hero->hand.hero].radius;
    outlook->nearby = shapes_near(&seen->mechanics, hero->pose.now, SHAPE_RANGE,
                                  outlook->nearby_shapes, MAX_NEARBY_SHAPES);
    outlook->gait = gait_after_delay(outlook, pilot);
    notice_threats(outlook, SKILLS[pilot->briefing.skill].threats);
    crowd_map_build(outlook);
    danger_drop_distant_threats(outlook, (float)MOVE_STRIDES / STRIDES_A_SECOND);
}

static float pull_to_centre(float offset, float half_view) {
    return -copysignf(PARTY_PULL * max_f(fabsf(offset) / half_view - STRAYING_SHARE, 0), offset);
}

/* The party shares one view, so a pilot that strayed would pin a teammate to the far edge. */
static Vec2 spacing_in_party(const Outlook *outlook) {
    const TideSnapshot *seen = outlook->seen;
    if (seen->players == 1) return vec2(0, 0);
    const Vec2 offset = vec2_sub(outlook->hero->pose.now, seen->centre.now);
    Vec2 push = {pull_to_centre(offset.x, seen->half_view.x),
                 pull_to_centre(offset.y, seen->half_view.y)};
    for (int other = 0; other < seen->players; other++)
        if (other != outlook->seat && seen->heroes[other].standing)
            push = vec2_along(push,
                              pilot_separation(outlook->gait.place, seen->heroes[other].pose.now,
                                               TEAMMATE_ROOM, outlook->seat),
                              TEAMMATE_PUSH);
    return push;
}

/* A hero aims by walking, so the pilot's aim error bends each new course. */
static Stick choose_course(Pilot *pilot, const TideSnapshot *seen, int seat) {
    Outlook outlook;
    size_up(&outlook, pilot, seen, seat);
    const float committed =
        max_f((float)time_to_seconds(SKILLS[pilot->briefing.skill].turn_gap), 0.15f) +
        max_f(outlook.hero->stats.of[STAT_SLIDE], 0);
    const Plan plan = {.outlook = &outlook,
                       .goal = destination_choose(&outlook, &pilot->errand),
                       .progress_stride =
                           min_i(round_i(committed * STRIDES_A_SECOND), MOVE_STRIDES),
                       .ring = crowd_map_encirclement(&outlook),
                       .spacing = spacing_in_party(&outlook)};
    const MoveChoice choice = pilot_choose_move(pilot, move_cost, &plan, HELD_MOVE_BONUS);
    return choice.is_new ? stick_from(pilot_aim(pilot, outlook.now, stick_to_vec2(choice.move)))
                         : choice.move;
}

Command tide_think(Pilot *pilot, const void *snapshot, int seat) {
    const TideSnapshot *seen = snapshot;
    const Clock *clock = &seen->status.clock;
    if (seen->status.waiting)
        return seen->drafting == seat ? pilot_choose_offer(pilot, seen) : (Command){0};
    Input input = {.move = pilot_last_decision(pilot).move};
    if (seen->heroes[seat].standing && pilot_may_turn(pilot, clock->now))
        input.move = choose_course(pilot, seen, seat);
    input.buttons = pilot_ability_button(pilot, clock->now, tide_is_ability_moment(seen, seat));
    pilot_decide(pilot, clock, input, THINK_SECONDS);
    return (Command){0};
}
