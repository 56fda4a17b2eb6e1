#include "storm/pilot.h"

#include "storm/snapshot.h"

/* These numbers are the pilot's own judgement. They are no rules, so they are in no table. */
static const float THINK_SECONDS = 0.05f, HABIT = 0.15f;
static const float HORIZONS[] = {0.1f, 0.28f, 0.6f}, HORIZON_WEIGHTS[] = {1, 0.35f, 0.08f};
static const float NOTICE = 420, CLEARANCE = 55, COLLISION = 120, DESPERATE = 70;
static const float WALL_CLEARANCE = 110;

enum { MAX_THREATS = 1024 };

typedef struct Threat {
    Vec2 place, velocity;
    float reach;
    float chase; /* The speed at which it will come for the ship, in place of its velocity. */
    float aura;  /* How much merely being near it counts. */
} Threat;

typedef struct Outlook {
    const StormSnapshot *seen;
    const StormRules *rules;
    Vec2 place, lure;
    Threat threats[MAX_THREATS];
    int threat_count;
} Outlook;

static void notice(Outlook *outlook, Threat threat) {
    threat.reach += outlook->rules->ship_size;
    if (outlook->threat_count < MAX_THREATS && vec2_distance(threat.place, outlook->place) < NOTICE)
        outlook->threats[outlook->threat_count++] = threat;
}

static void notice_threats(Outlook *outlook) {
    const StormSnapshot *seen = outlook->seen;
    for (int i = 0; i < seen->foes.count; i++) {
        const StormFoeSnapshot *foe = &seen->foes.rows[i];
        const StormFoeRow *row = &seen->tables->foes.rows[foe->row];
        const bool chases = row->behaviour == BEHAVIOUR_SEEK || row->behaviour == BEHAVIOUR_SPLIT;
        const Vec2 velocity = row->behaviour == BEHAVIOUR_ROCKET && foe->arrival < 1
                                  ? vec2_scale(foe->heading, row->speed * foe->arrival / 2)
                                  : foe->velocity;
        const float berth = foe->awake                          ? row->pull_range / 5
                            : row->behaviour == BEHAVIOUR_ORBIT ? row->orbit / 3
                                                                : 0;
        notice(outlook, (Threat){foe->pose.now, velocity, row->size + berth,
                                 chases ? vec2_length(velocity) : 0, 1});
    }
    for (int i = 0; i < seen->segments.count; i++)
        notice(outlook, (Threat){.place = seen->segments.rows[i].pose.now,
                                 .reach = seen->segments.rows[i].size + 4,
                                 .aura = 0.3f});
    for (int i = 0; i < 2 * seen->gates.count; i++) {
        const GateSnapshot *gate = &seen->gates.rows[i / 2];
        notice(outlook, (Threat){.place = vec2_along(gate->pose.now, gate->arm, i % 2 ? 1 : -1),
                                 .reach = outlook->rules->gate_end_size + 3});
    }
}

/* Where the threat is after that long, if the ship then is at `ship`. */
static Vec2 foreseen(const Threat *threat, Vec2 ship, float seconds) {
    const Vec2 drifted = vec2_along(threat->place, threat->velocity, seconds);
    if (threat->chase == 0) return drifted;
    return vec2_mix(
        drifted,
        vec2_add(threat->place, vec2_limit(vec2_sub(ship, threat->place), threat->chase * seconds)),
        min_f(0.3f + seconds, 0.8f));
}

static const Zone *zone_at(const StormSnapshot *seen, Vec2 place, float margin) {
    for (const Zone *zone = seen->zones; zone < seen->zones + seen->mode->zones; zone++)
        if (vec2_distance(zone->place, place) < zone->radius - margin) return zone;
    return NULL;
}

/* The danger on the way between two moments, from how near each threat comes meanwhile. */
static float leg_danger(const Outlook *outlook, Vec2 from, float start, Vec2 to, float end) {
    if (zone_at(outlook->seen, from, 22) && zone_at(outlook->seen, to, 22)) return 0;
    float crowding = 0, worst = 0;
    for (const Threat *threat = outlook->threats; threat < outlook->threats + outlook->threat_count;
         threat++) {
        const Vec2 first = vec2_sub(foreseen(threat, from, start), from),
                   last = vec2_sub(foreseen(threat, to, end), to);
        /* Where it stands at this instant, no move can change. */
        const float gap = sqrtf(segment_distance_squared(
                              start > 0 ? first : vec2_mix(first, last, 0.25f), last, vec2(0, 0))) -
                          threat->reach;
        const float near = saturate(1 - gap / CLEARANCE),
                    about = saturate(1 - gap / (4 * CLEARANCE));
        crowding += threat->aura * (6 * near * near + 0.5f * about * about);
        worst = max_f(worst, clamp_f(1 - gap / 9, 0, 2));
    }
    return crowding + COLLISION * worst;
}

static float wall_cost(const StormRules *rules, Vec2 place) {
    const float x = saturate(1 - (rules->half_width - fabsf(place.x)) / WALL_CLEARANCE);
    const float y = saturate(1 - (rules->half_height - fabsf(place.y)) / WALL_CLEARANCE);
    return 1.6f * (x * x + y * y) + 5 * x * y;
}

static float move_cost(const void *context, Vec2 direction) {
    const Outlook *outlook = context;
    float cost = -vec2_dot(direction, outlook->lure), start = 0;
    Vec2 from = outlook->place;
    for (int h = 0; h < COUNT_OF(HORIZONS); h++) {
        const Vec2 to = storm_inside(
            outlook->rules,
            vec2_along(outlook->place, direction, outlook->rules->ship_speed * HORIZONS[h]),
            outlook->rules->ship_size);
        cost += HORIZON_WEIGHTS[h] * leg_danger(outlook, from, start, to, HORIZONS[h]) +
                wall_cost(outlook->rules, to) / 2;
        from = to;
        start = HORIZONS[h];
    }
    return cost;
}

static Vec2 pull_toward(const Outlook *outlook, Vec2 goal, float strength) {
    return vec2_scale(vec2_limit(vec2_scale(vec2_sub(goal, outlook->place), 1.0f / 40), 1),
                      strength);
}

static Vec2 geom_lure(const Outlook *outlook) {
    Vec2 lure = {0, 0};
    for (int i = 0; i < outlook->seen->geoms.count; i++) {
        const Vec2 place = outlook->seen->geoms.rows[i].pose.now;
        const float distance = vec2_distance(place, outlook->place);
        if (distance > outlook->rules->geom_magnet)
            lure = vec2_add(lure, pull_toward(outlook, place, 90 / (distance + 60)));
    }
    return vec2_limit(lure, 1.6f);
}

/* It lines up before the gate that promises most, and then makes for its far side. */
static Vec2 gate_lure(const Outlook *outlook) {
    const StormSnapshot *seen = outlook->seen;
    Vec2 lure = {0, 0};
    float best = 0;
    for (const GateSnapshot *gate = seen->gates.rows; gate < seen->gates.rows + seen->gates.count;
         gate++) {
        const Vec2 offset = vec2_sub(outlook->place, gate->pose.now),
                   axis = vec2_unit_or(gate->arm, vec2(1, 0));
        float prey = 1;
        for (int i = 0; i < seen->foes.count; i++)
            prey += vec2_distance(seen->foes.rows[i].pose.now, gate->pose.now) <
                    1.5f * outlook->rules->gate_blast;
        const float promise = sqrtf(prey) / (vec2_length(offset) + 80);
        if (gate->arrival < 1 || promise <= best) continue;
        best = promise;
        const float side = vec2_cross(axis, offset) < 0 ? -1 : 1;
        const bool lined_up = fabsf(vec2_dot(axis, offset)) <
                              0.6f * (vec2_length(gate->arm) + fabsf(vec2_cross(axis, offset)));
        lure = pull_toward(
            outlook, vec2_along(gate->pose.now, vec2_left(axis), side * (lined_up ? -40 : 55)),
            min_f(0.8f + prey / 3, 6));
    }
    return lure;
}

/* It stays in a zone until that is about to close, and then runs for the nearest fresh one. */
static Vec2 zone_lure(const Outlook *outlook) {
    const StormSnapshot *seen = outlook->seen;
    const Zone *best = NULL;
    float min = INFINITY;
    for (const Zone *zone = seen->zones; zone < seen->zones + seen->mode->zones; zone++) {
        const float cost = vec2_distance(zone->place, outlook->place) +
                           (zone->radius < outlook->rules->zone_least + 10 ? 2000.0f : 0);
        if (cost >= min) continue;
        min = cost;
        best = zone;
    }
    return best ? pull_toward(outlook, best->place, 5) : vec2(0, 0);
}

/* Circling the arena strings the chasers out behind, and keeps the ship out of corners. */
static Vec2 circling_lure(const Outlook *outlook) {
    const Vec2 half = storm_half_arena(outlook->rules),
               share = {outlook->place.x / half.x, outlook->place.y / half.y};
    const Vec2 way = vec2_along(vec2_left(share), share, 2 * (0.62f - vec2_length(share)));
    return vec2_scale(vec2_unit_or(vec2(way.x * half.x, way.y * half.y), vec2(0, 0)),
                      0.5f + min_f((float)outlook->threat_count / 25, 1.5f));
}

/* Zero if nothing is worth a shot. A sleeping hole is, only once the field is quiet. */
static Vec2 choose_aim(const Outlook *outlook, const ShipSnapshot *ship) {
    const StormSnapshot *seen = outlook->seen;
    Vec2 aim = {0, 0};
    float min = INFINITY;
    for (const StormFoeSnapshot *foe = seen->foes.rows; foe < seen->foes.rows + seen->foes.count;
         foe++) {
        const StormFoeRow *row = &seen->tables->foes.rows[foe->row];
        const float distance = vec2_distance(foe->pose.now, outlook->place);
        const float closing =
            vec2_dot(foe->velocity, vec2_toward(foe->pose.now, outlook->place, vec2(0, 0)));
        const float cost = distance - 0.3f * closing + (foe->arrival < 1 ? 150.0f : 0) +
                           (row->behaviour != BEHAVIOUR_HOLE ? 0
                            : foe->awake                     ? -120.0f
                                                             : 450.0f);
        if (cost >= min) continue;
        min = cost;
        aim = vec2_toward(outlook->place,
                          vec2_along(foe->pose.now, foe->velocity,
                                     distance / seen->tables->guns.rows[ship->gun].speed),
                          ship->aim);
    }
    return aim;
}

Command storm_think(Pilot *pilot, const void *snapshot, int seat) {
    const StormSnapshot *seen = snapshot;
    const ShipSnapshot *ship = &seen->ships[seat];
    pilot->think_at = clock_in(&seen->status.clock, THINK_SECONDS);
    if (!ship->flying) {
        pilot->held = (Input){0};
        return (Command){0};
    }
    Outlook outlook;
    outlook.seen = seen;
    outlook.rules = &seen->tables->rules;
    outlook.place = ship->pose.now;
    outlook.threat_count = 0;
    notice_threats(&outlook);
    outlook.lure = seen->mode->zones ? zone_lure(&outlook)
                                     : vec2_add(vec2_add(geom_lure(&outlook), gate_lure(&outlook)),
                                                circling_lure(&outlook));
    for (int other = 0; other < seen->players; other++)
        if (other != seat && seen->ships[other].flying)
            outlook.lure =
                vec2_along(outlook.lure,
                           pilot_elbow(outlook.place, seen->ships[other].pose.now, 220, seat), 3);
    const float cost = pilot_choose_move(pilot, move_cost, &outlook, HABIT);

    const Vec2 aim = ship->can_fire ? choose_aim(&outlook, ship) : vec2(0, 0);
    const bool bomb = cost > DESPERATE && seen->bombs > 0 && ship->shield_left == 0 &&
                      seen->blasts[seat].radius == 0;
    pilot->held.aim = stick_from(aim);
    pilot->held.buttons =
        (uint8_t)((vec2_is_zero(aim) ? 0 : BUTTON_FIRE) | (bomb ? BUTTON_BOMB : 0));
    return (Command){0};
}
