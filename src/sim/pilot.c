#include "sim/pilot.h"

#include <string.h>

#include "base/macros.h"

/* How long a pilot that has let a good moment pass goes without thinking of its ability. */
static const GameTime ABILITY_FORGOTTEN_FOR = 10 * (GameTime)SECOND;

static bool is_same_stick(Stick a, Stick b) {
    return a.x == b.x && a.y == b.y;
}

void pilot_reset(Pilot *pilot) {
    *pilot = (Pilot){.briefing = pilot->briefing, .random = pilot->random, .held = pilot->held};
}

void pilot_decide(Pilot *pilot, const Clock *clock, Input input, float think_seconds) {
    const SkillLimits *limits = &SKILLS[pilot->briefing.skill];
    const Stick course = pilot_last_decision(pilot).move;
    if (!pilot_may_turn(pilot, clock->now)) input.move = course;
    if (limits->turn_gap && !is_same_stick(input.move, course))
        pilot->turn_at = clock->now + limits->turn_gap;
    /* The queue has room for every decision that either game makes within the longest delay. */
    if (pilot->pending_count < MAX_PENDING_DECISIONS)
        pilot->pending[pilot->pending_count++] = (Decision){input, clock->now + limits->delay};
    pilot->think_at = clock_in(clock, think_seconds);
    if (!pilot_may_turn(pilot, clock->now) && pilot->turn_at < pilot->think_at)
        pilot->think_at = pilot->turn_at;
}

Input pilot_act(Pilot *pilot, GameTime now) {
    while (pilot->pending_count > 0 && pilot->pending[0].due <= now) {
        pilot->held = pilot->pending[0].input;
        pilot->pending_count--;
        memmove(pilot->pending, pilot->pending + 1,
                (size_t)pilot->pending_count * sizeof(Decision));
    }
    return pilot->held;
}

Input pilot_input_at(const Pilot *pilot, GameTime time) {
    Input input = pilot->held;
    for (int i = 0; i < pilot->pending_count && pilot->pending[i].due <= time; i++)
        input = pilot->pending[i].input;
    return input;
}

uint8_t pilot_pending_buttons(const Pilot *pilot) {
    uint8_t buttons = 0;
    for (int i = 0; i < pilot->pending_count; i++) buttons |= pilot->pending[i].input.buttons;
    return buttons;
}

Vec2 pilot_aim(Pilot *pilot, GameTime now, Vec2 direction) {
    const SkillLimits *limits = &SKILLS[pilot->briefing.skill];
    if (now >= pilot->aim_error_until) {
        pilot->aim_error = limits->aim_error * random_between(&pilot->random, -1, 1);
        pilot->aim_error_until = now + limits->turn_gap;
    }
    return vec2_turn(direction, radians(pilot->aim_error));
}

uint8_t pilot_ability_button(Pilot *pilot, GameTime now, bool is_good_moment) {
    const bool is_pressed = (pilot->held.buttons | pilot_pending_buttons(pilot)) & BUTTON_ABILITY;
    if (!is_good_moment || is_pressed || now < pilot->ability_at) return 0;
    if (random_chance(&pilot->random, SKILLS[pilot->briefing.skill].ability_chance))
        return BUTTON_ABILITY;
    pilot->ability_at = now + ABILITY_FORGOTTEN_FOR;
    return 0;
}

MoveChoice pilot_choose_move(const Pilot *pilot, MoveCost *cost, const void *context, float habit) {
    static const Vec2 KEYS[] = {{0, 0},  {1, 0},   {1, 1},  {0, 1}, {-1, 1},
                                {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const Stick course = pilot_last_decision(pilot).move;
    MoveChoice best = {course, cost(context, stick_to_vec2(course)) - habit, false};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const Stick move = stick_from(KEYS[i]);
        if (is_same_stick(move, course)) continue;
        const float total = cost(context, stick_to_vec2(move));
        if (total < best.cost) best = (MoveChoice){move, total, true};
    }
    return best;
}

Vec2 pilot_separation(Vec2 place, Vec2 friend, float room, int seat) {
    return vec2_scale(vec2_toward(friend, place, vec2_from_angle((float)seat * TAU / MAX_PLAYERS)),
                      saturate(1 - vec2_distance(place, friend) / room));
}
