#include "storm/pilot.h"

#include "sight/ability.h"
#include "sight/shapes.h"
#include "sight/threats.h"
#include "storm/snapshot.h"

/* These constants tune the pilot. They are not game rules, so they are not in the tables. */
static const float THINK_SECONDS = 0.05f, HELD_MOVE_BONUS = 0.15f;
/* How many seconds ahead a move is evaluated, and the weight of each interval. */
static const float HORIZONS[] = {0.1f, 0.28f, 0.6f}, HORIZON_WEIGHTS[] = {1, 0.35f, 0.08f};
static const float THREAT_RANGE = 420, CLEARANCE = 55, COLLISION_COST = 120,
                   BOMB_COST_THRESHOLD = 70;
static const float WALL_CLEARANCE = 110, SHAPE_CLEARANCE = 70, HAZARD_CLEARANCE = 30,
                   HAZARD_COST = 40, ALARM_RANGE = 110;

/* What the pilot knows when choosing a move. `place` and the threats are as it expects them to be
 * after `delay` seconds, when the move will begin. `lure` is the direction it would like to go in,
 * scaled by how strongly. */
typedef struct Situation {
    const StormSnapshot *seen;
    const StormRules *rules;
    Vec2 place, lure;
    float speed, delay;
    Threats threats;
} Situation;

/* Predicts the threat's position after `seconds`, assuming that the ship is then at `ship`. */
static Vec2 predict_position(const Threat *threat, Vec2 ship, float seconds) {
    const Vec2 drifted = vec2_along(threat->place, threat->velocity, seconds);
    if (threat->chase == 0) return drifted;
    return vec2_mix(
        drifted,
        vec2_add(threat->place, vec2_limit(vec2_sub(ship, threat->place), threat->chase * seconds)),
        min_f(0.3f + seconds, 0.8f));
}

static void add_threat(Situation *situation, Threat threat) {
    Threats *threats = &situation->threats;
    threat.reach += situation->rules->ship_size;
    threat.place = predict_position(&threat, situation->place, situation->delay);
    if (threats->count < MAX_THREATS &&
        vec2_distance(threat.place, situation->place) < THREAT_RANGE)
        threats->rows[threats->count++] = threat;
}

static void collect_threats(Situation *situation) {
    const StormSnapshot *seen = situation->seen;
    for (const ShotSnapshot *shot = seen->shots.rows; shot < seen->shots.rows + seen->shots.count;
         shot++)
        if (shot->is_hostile)
            add_threat(situation,
                       (Threat){.place = shot->pose.now,
                                .velocity = vec2_scale(vec2_sub(shot->pose.now, shot->pose.was),
                                                       (float)seen->status.clock.hz),
                                .reach = shot->size + 3,
                                .weight = 0.3f});
    for (int i = 0; i < seen->foes.count; i++) {
        const StormFoeSnapshot *foe = &seen->foes.rows[i];
        if (foe->is_ally || foe->is_solid) continue;
        const StormFoeRow *row = &seen->tables->foes.rows[foe->row];
        const bool chases = row->behaviour == BEHAVIOUR_SEEK || row->behaviour == BEHAVIOUR_SPLIT;
        const Vec2 velocity = row->behaviour == BEHAVIOUR_ROCKET && foe->arrival < 1
                                  ? vec2_scale(foe->heading, row->speed * foe->arrival / 2)
                                  : foe->velocity;
        const float extra_radius = foe->awake                          ? row->pull_range / 5
                                   : row->behaviour == BEHAVIOUR_ORBIT ? row->orbit / 3
                                                                       : 0;
        add_threat(situation, (Threat){.place = foe->pose.now,
                                       .velocity = velocity,
                                       .reach = row->size + extra_radius,
                                       .chase = chases ? vec2_length(velocity) : 0,
                                       .weight = 1});
    }
    for (int i = 0; i < seen->segments.count; i++)
        add_threat(situation, (Threat){.place = seen->segments.rows[i].pose.now,
                                       .reach = seen->segments.rows[i].size + 4,
                                       .weight = 0.3f});
    for (int i = 0; i < 2 * seen->gates.count; i++) {
        const GateSnapshot *gate = &seen->gates.rows[i / 2];
        add_threat(situation,
                   (Threat){.place = vec2_along(gate->pose.now, gate->arm, i % 2 ? 1 : -1),
                            .reach = situation->rules->gate_end_size + 3});
    }
}

static const Zone *zone_at(const StormSnapshot *seen, Vec2 place, float margin) {
    for (const Zone *zone = seen->zones; zone < seen->zones + seen->mode->zones; zone++)
        if (vec2_distance(zone->place, place) < zone->radius - margin) return zone;
    return NULL;
}

/* Returns the danger of flying from `from` at time `start` to `to` at time `end`, judged by how
 * close each threat comes on the way. */
static float path_danger(const Situation *situation, Vec2 from, float start, Vec2 to, float end) {
    if (zone_at(situation->seen, from, 22) && zone_at(situation->seen, to, 22)) return 0;
    float crowding = 0, worst = 0;
    for (int i = 0; i < situation->threats.count; i++) {
        const Threat *threat = &situation->threats.rows[i];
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

static float hazard_at(const Situation *situation, Vec2 place, float margin) {
    const StormSnapshot *seen = situation->seen;
    return shapes_hazard(&seen->mechanics, seen->tables->statuses.rows, place, margin);
}

/* The middle of the path is tested too, since a fast ship can cross a thin zone within it. */
static float path_hazard(const Situation *situation, Vec2 from, Vec2 to) {
    const float hazard = max_f(hazard_at(situation, to, HAZARD_CLEARANCE),
                               hazard_at(situation, vec2_mix(from, to, 0.5f), HAZARD_CLEARANCE));
    return HAZARD_COST * hazard * min_f(hazard, 1);
}

static float shape_cost(const Situation *situation, Vec2 place) {
    const float near =
        saturate(1 - shapes_room(&situation->seen->mechanics, place).distance / SHAPE_CLEARANCE);
    return 1.6f * near * near;
}

/* Returns where the ship ends up if it flies from `from` in that direction for `seconds`. */
static Vec2 fly(const Situation *situation, Vec2 from, Vec2 direction, float seconds) {
    const float size = situation->rules->ship_size;
    const Vec2 to = vec2_along(from, direction, situation->speed * seconds);
    return storm_clamp_to_arena(situation->rules,
                                shapes_travel(&situation->seen->mechanics, from, to, size, seconds),
                                size);
}

/* Returns where the moves that the pilot has already decided on will take the ship. */
static Vec2 expected_place(const Situation *situation, const Pilot *pilot, Vec2 place) {
    const GameTime now = situation->seen->status.clock.now, step = SECOND / 60;
    for (GameTime ahead = step; ahead <= SKILLS[pilot->skill].delay; ahead += step)
        place =
            fly(situation, place, stick_to_vec2(pilot_input_at(pilot, now + ahead - step / 2).move),
                (float)time_to_seconds(step));
    return place;
}

static float move_cost(const void *context, Vec2 direction) {
    const Situation *situation = context;
    float cost = -vec2_dot(direction, situation->lure), start = 0;
    Vec2 from = situation->place;
    for (int h = 0; h < COUNT_OF(HORIZONS); h++) {
        const Vec2 to = fly(situation, situation->place, direction, HORIZONS[h]);
        cost += HORIZON_WEIGHTS[h] * path_danger(situation, from, start, to, HORIZONS[h]) +
                wall_cost(situation->rules, to) / 2;
        cost +=
            HORIZON_WEIGHTS[h] * path_hazard(situation, from, to) + shape_cost(situation, to) / 2;
        from = to;
        start = HORIZONS[h];
    }
    return cost;
}

static Vec2 pull_toward(const Situation *situation, Vec2 goal, float strength) {
    return vec2_scale(vec2_limit(vec2_scale(vec2_sub(goal, situation->place), 1.0f / 40), 1),
                      strength);
}

static Vec2 geom_lure(const Situation *situation) {
    Vec2 lure = {0, 0};
    for (int i = 0; i < situation->seen->geoms.count; i++) {
        const Vec2 place = situation->seen->geoms.rows[i].pose.now;
        const float distance = vec2_distance(place, situation->place);
        if (distance > situation->rules->geom_magnet)
            lure = vec2_add(lure, pull_toward(situation, place, 90 / (distance + 60)));
    }
    return vec2_limit(lure, 1.6f);
}

/* Heads for the nearest pickup that can be reached in time, and lies in no harmful zone. */
static Vec2 pickup_lure(const Situation *situation) {
    const StormSnapshot *seen = situation->seen;
    Vec2 goal = situation->place;
    float nearest = INFINITY;
    for (const GeomSnapshot *pickup = seen->pickups.rows;
         pickup < seen->pickups.rows + seen->pickups.count; pickup++) {
        const float distance = vec2_distance(pickup->pose.now, situation->place);
        if (distance >= nearest || distance > situation->speed * pickup->seconds_left ||
            shapes_room(&seen->mechanics, pickup->pose.now).distance < 0 ||
            hazard_at(situation, pickup->pose.now, 1) > 0)
            continue;
        nearest = distance;
        goal = pickup->pose.now;
    }
    Vec2 way = vec2_toward(situation->place, goal, vec2(0, 0));
    if (shapes_block_line(&seen->mechanics, situation->place, goal))
        way = shapes_detour(&seen->mechanics, situation->place, way, SHAPE_CLEARANCE);
    return vec2_scale(way, 5);
}

/* Picks the gate with the most foes near it for its distance. The ship lines up in front of that
 * gate, and then heads for its far side. */
static Vec2 gate_lure(const Situation *situation) {
    const StormSnapshot *seen = situation->seen;
    Vec2 lure = {0, 0};
    float best = 0;
    for (const GateSnapshot *gate = seen->gates.rows; gate < seen->gates.rows + seen->gates.count;
         gate++) {
        const Vec2 offset = vec2_sub(situation->place, gate->pose.now),
                   axis = vec2_unit_or(gate->arm, vec2(1, 0));
        float foes_near = 1;
        for (int i = 0; i < seen->foes.count; i++)
            foes_near += vec2_distance(seen->foes.rows[i].pose.now, gate->pose.now) <
                         1.5f * situation->rules->gate_blast;
        const float appeal = sqrtf(foes_near) / (vec2_length(offset) + 80);
        if (gate->arrival < 1 || appeal <= best) continue;
        best = appeal;
        const float side = vec2_cross(axis, offset) < 0 ? -1 : 1;
        const bool lined_up = fabsf(vec2_dot(axis, offset)) <
                              0.6f * (vec2_length(gate->arm) + fabsf(vec2_cross(axis, offset)));
        lure = pull_toward(
            situation, vec2_along(gate->pose.now, vec2_left(axis), side * (lined_up ? -40 : 55)),
            min_f(0.8f + foes_near / 3, 6));
    }
    return lure;
}

/* The ship stays in a zone until it is about to close, and then heads for the nearest other. */
static Vec2 zone_lure(const Situation *situation) {
    const StormSnapshot *seen = situation->seen;
    const Zone *best = NULL;
    float lowest_cost = INFINITY;
    for (const Zone *zone = seen->zones; zone < seen->zones + seen->mode->zones; zone++) {
        const float cost = vec2_distance(zone->place, situation->place) +
                           (zone->radius < situation->rules->zone_least + 10 ? 2000.0f : 0);
        if (cost >= lowest_cost) continue;
        lowest_cost = cost;
        best = zone;
    }
    return best ? pull_toward(situation, best->place, 5) : vec2(0, 0);
}

/* Circling the arena keeps the chasing foes behind the ship, and the ship out of corners. */
static Vec2 circling_lure(const Situation *situation) {
    const Vec2 half = storm_half_arena(situation->rules),
               share = {situation->place.x / half.x, situation->place.y / half.y};
    const Vec2 direction = vec2_along(vec2_left(share), share, 2 * (0.62f - vec2_length(share)));
    return vec2_scale(vec2_unit_or(vec2(direction.x * half.x, direction.y * half.y), vec2(0, 0)),
                      0.5f + min_f((float)situation->threats.count / 25, 1.5f));
}

/* Returns the direction to shoot in, or zero if there are no foes. A sleeping hole has a low
 * priority, so it is shot only when no other foe is near. So has a foe that is solid or is behind a
 * wall. */
static Vec2 choose_aim(const Situation *situation, const ShipSnapshot *ship) {
    const StormSnapshot *seen = situation->seen;
    Vec2 aim = {0, 0};
    float lowest_cost = INFINITY;
    for (const StormFoeSnapshot *foe = seen->foes.rows; foe < seen->foes.rows + seen->foes.count;
         foe++) {
        if (foe->is_ally) continue;
        const StormFoeRow *row = &seen->tables->foes.rows[foe->row];
        const Vec2 place = vec2_along(foe->pose.now, foe->velocity, situation->delay);
        const float distance = vec2_distance(place, situation->place);
        const float closing =
            vec2_dot(foe->velocity, vec2_toward(place, situation->place, vec2(0, 0)));
        float cost = distance - 0.3f * closing + (foe->arrival < 1 ? 150.0f : 0) +
                     (row->behaviour != BEHAVIOUR_HOLE ? 0
                      : foe->awake                     ? -120.0f
                                                       : 450.0f);
        if (cost < lowest_cost &&
            (foe->is_solid || shapes_block_line(&seen->mechanics, situation->place, place)))
            cost += 600;
        if (cost >= lowest_cost) continue;
        lowest_cost = cost;
        aim = vec2_toward(situation->place,
                          vec2_along(place, foe->velocity, distance / max_f(ship->shot_speed, 1)),
                          ship->aim);
    }
    return aim;
}

static Vec2 choose_lure(const Situation *situation, int seat) {
    const StormSnapshot *seen = situation->seen;
    Vec2 lure = seen->mode->zones ? zone_lure(situation)
                                  : vec2_add(vec2_add(geom_lure(situation), gate_lure(situation)),
                                             circling_lure(situation));
    lure = vec2_add(lure, pickup_lure(situation));
    for (int other = 0; other < seen->players; other++)
        if (other != seat && seen->ships[other].flying)
            lure = vec2_along(
                lure, pilot_separation(situation->place, seen->ships[other].pose.now, 220, seat),
                3);
    return lure;
}

/* Fills in all but the lure. The situation is not zero-initialised, because it is large. */
static void size_up(Situation *situation, const Pilot *pilot, const StormSnapshot *seen, int seat) {
    situation->seen = seen;
    situation->rules = &seen->tables->rules;
    situation->speed = seen->ships[seat].speed;
    situation->delay = pilot_delay_seconds(pilot);
    situation->place = expected_place(situation, pilot, seen->ships[seat].pose.now);
    situation->threats.count = 0;
    collect_threats(situation);
    threats_keep_nearest(&situation->threats, situation->place, SKILLS[pilot->skill].threats);
}

/* One touch kills a ship, so any threat that is close is reason enough. */
static bool suits_ability(const Situation *situation, int seat) {
    if (!ability_is_ready(&situation->seen->mechanics.players[seat])) return false;
    Predicament predicament = {.surge_in = INFINITY};
    for (int i = 0; i < situation->threats.count; i++)
        predicament.is_about_to_be_hit |=
            threat_gap(&situation->threats.rows[i], situation->place) < ALARM_RANGE;
    return ability_suits(&predicament, false);
}

Command storm_think(Pilot *pilot, const void *snapshot, int seat) {
    const StormSnapshot *seen = snapshot;
    const ShipSnapshot *ship = &seen->ships[seat];
    const Clock *clock = &seen->status.clock;
    if (!ship->flying) {
        pilot_decide(pilot, clock, (Input){0}, THINK_SECONDS);
        return (Command){0};
    }
    Situation situation;
    size_up(&situation, pilot, seen, seat);
    situation.lure = choose_lure(&situation, seat);
    const MoveChoice choice = pilot_choose_move(pilot, move_cost, &situation, HELD_MOVE_BONUS);
    const Vec2 aim = ship->can_fire ? choose_aim(&situation, ship) : vec2(0, 0);
    const bool bomb = choice.cost > BOMB_COST_THRESHOLD && seen->bombs > 0 &&
                      ship->shield_left == 0 && seen->blasts[seat].radius == 0 &&
                      !(pilot_pending_buttons(pilot) & BUTTON_BOMB);
    Input input = {.move = choice.move, .aim = stick_from(pilot_aim(pilot, clock->now, aim))};
    input.buttons =
        (uint8_t)((vec2_is_zero(aim) ? 0 : BUTTON_FIRE) | (bomb ? BUTTON_BOMB : 0) |
                  pilot_ability_button(pilot, clock->now, suits_ability(&situation, seat)));
    pilot_decide(pilot, clock, input, THINK_SECONDS);
    return (Command){0};
}
