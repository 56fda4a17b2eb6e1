#include "storm/pilot/pilot.h"

#include "sight/ability.h"
#include "storm/pilot/lures.h"
#include "storm/pilot/moves.h"

static const float THINK_SECONDS = 0.05f, HELD_MOVE_BONUS = 0.15f, ALARM_RANGE = 110;
/* The pilot dodges with a dash once flying costs this much, and dashes for gain if that costs no
 * more than RISK over flying. */
static const float DODGING_COST = 25, RISK = 6;
static const float PRISM_RANGE = 700;

/* For an ability that is not a dash. One touch kills a ship, so any threat that is close is reason
 * enough. */
static bool suits_ability(const Outlook *outlook) {
    Predicament predicament = {.surge_in = INFINITY};
    for (int i = 0; i < outlook->threats.count; i++)
        predicament.is_about_to_be_hit |=
            threat_gap(&outlook->threats.rows[i], outlook->place) < ALARM_RANGE;
    return ability_suits(&predicament, false);
}

/* A dash that must go within about 25 degrees of `way`, and not be cut short by a wall.
 */
typedef struct AimedDash {
    const Outlook *outlook;
    Vec2 way;
} AimedDash;

static float aimed_dash_cost(const void *context, Vec2 direction) {
    const AimedDash *dash = context;
    const Outlook *outlook = dash->outlook;
    if (vec2_dot(direction, dash->way) <= 0.9f) return INFINITY;
    const Vec2 landing =
        outlook_travel(outlook, outlook->place, vec2_scale(direction, outlook->dash_length), 0);
    return vec2_distance(landing, outlook->place) > 0.8f * outlook->dash_length
               ? dash_cost(outlook, direction)
               : INFINITY;
}

/* A dash goes the way that the stick leans, so a pilot that may not turn yet has only one. */
static MoveChoice best_dash(const Pilot *pilot, GameTime now, MoveCost *cost, const void *context) {
    const Stick course = pilot_last_decision(pilot).move;
    return pilot_may_turn(pilot, now)
               ? pilot_choose_move(pilot, cost, context, 0)
               : (MoveChoice){course, cost(context, stick_to_vec2(course)), false};
}

/* Returns the way in which a dash would gain something, or zero. It goes through a foe to get
 * behind its armour, or through any foe if there is no gun and no gate to fight with. Otherwise it
 * goes away from the target, which leaves a prism in between. */
static Vec2 profitable_way(const Outlook *outlook, const Pilot *pilot, Target target,
                           const ShapeSnapshot *prism) {
    if (!target.foe || pilot->briefing.shuns_prisms) return vec2(0, 0);
    const Vec2 toward = vec2_toward(outlook->place, target.foe->pose.now, vec2(0, 0));
    const float distance = vec2_distance(outlook->place, target.foe->pose.now);
    if (fights_by_dashing(outlook) || target_is_guarded(outlook, target))
        return distance < outlook->dash_length ? toward : vec2(0, 0);
    const bool has_prism = prism && prism->seconds_left > outlook->delay + 0.6f;
    return outlook->ship->gun == NO_ROW || has_prism || target.foe->is_immune ||
                   distance > PRISM_RANGE
               ? vec2(0, 0)
               : vec2_scale(toward, -1);
}

/* Returns the dash that is worth making in place of `flight`. Its cost is INFINITY if none is. */
static MoveChoice choose_dash(const Outlook *outlook, const Pilot *pilot, MoveChoice flight,
                              Vec2 profitable) {
    const GameTime now = outlook->seen->status.clock.now;
    if (!vec2_is_zero(profitable)) {
        const MoveChoice dash =
            best_dash(pilot, now, aimed_dash_cost, &(AimedDash){outlook, profitable});
        if (dash.cost <
            (fights_by_dashing(outlook) ? DEADLY_COST : min_f(flight.cost, DODGING_COST) + RISK))
            return dash;
    }
    if (flight.cost > DODGING_COST) {
        const MoveChoice dash = best_dash(pilot, now, dash_cost, outlook);
        if (dash.cost < 0.6f * flight.cost) return dash;
    }
    return (MoveChoice){.cost = INFINITY};
}

/* Returns BUTTON_ABILITY or 0. A dash replaces the move. */
static uint8_t use_ability(const Outlook *outlook, Pilot *pilot, int seat, Vec2 profitable,
                           MoveChoice *move) {
    const GameTime now = outlook->seen->status.clock.now;
    const PlayerMechanics *player = &outlook->seen->mechanics.players[seat];
    if (outlook->dash_length <= 0)
        return pilot_ability_button(pilot, now, ability_is_ready(player) && suits_ability(outlook));
    if (!outlook->dash_is_ready) return 0;
    const MoveChoice dash = choose_dash(outlook, pilot, *move, profitable);
    if (!pilot_ability_button(pilot, now, dash.cost < INFINITY)) return 0;
    *move = dash;
    pilot->dash_at = now + SKILLS[pilot->briefing.skill].delay;
    pilot->dash_way = vec2_unit_or(stick_to_vec2(dash.move), vec2(0, 0));
    return BUTTON_ABILITY;
}

Command storm_think(Pilot *pilot, const void *snapshot, int seat) {
    const StormSnapshot *seen = snapshot;
    const ShipSnapshot *ship = &seen->ships[seat];
    const Clock *clock = &seen->status.clock;
    if (!ship->flying) {
        pilot_decide(pilot, clock, (Input){0}, THINK_SECONDS);
        return (Command){0};
    }
    Outlook outlook;
    outlook_take_in(&outlook, pilot, seen, seat);
    const Target target = choose_target(&outlook);
    const ShapeSnapshot *prism =
        pilot->briefing.shuns_prisms ? NULL : choose_prism(&outlook, target);
    outlook.lure = choose_lure(&outlook, seat, target, prism);
    MoveChoice choice = pilot_choose_move(pilot, flight_cost, &outlook, HELD_MOVE_BONUS);
    const Vec2 aim = ship->can_fire ? choose_aim(&outlook, target, prism) : vec2(0, 0);
    Input input = {.aim = stick_from(pilot_aim(pilot, clock->now, aim)),
                   .buttons = vec2_is_zero(aim) ? 0 : BUTTON_FIRE};
    input.buttons |=
        use_ability(&outlook, pilot, seat, profitable_way(&outlook, pilot, target, prism), &choice);
    input.move = choice.move;
    if (choice.cost > DEADLY_COST && seen->bombs > 0 && ship->shield_left == 0 &&
        seen->blasts[seat].radius == 0 && !(pilot_pending_buttons(pilot) & BUTTON_BOMB))
        input.buttons |= BUTTON_BOMB;
    pilot_decide(pilot, clock, input, THINK_SECONDS);
    return (Command){0};
}
