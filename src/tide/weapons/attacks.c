#include "tide/weapons/attacks.h"

#include "mechanics/travel.h"
#include "mechanics/triggers.h"
#include "tide/heroes/heroes.h"
#include "tide/heroes/wounds.h"
#include "tide/weapons/impact.h"

static void hit_all_swept(TideRun *run, Attack *attack, Vec2 from, Vec2 to, Vec2 thrown_from) {
    const Hit *hit = &attack->hit;
    if (hit_is_hostile(hit)) {
        wounds_sweep(run, hit, from, to);
        return;
    }
    const Found found = grid_sweep(&run->grid, from, to, hit->power.of[POWER_SIZE]);
    holders_prefetch(&run->mechanics, found);
    for (int i = 0; i < found.count; i++) {
        if (!hit_can_strike(run, hit, found_next(&run->grid, found, i))) continue;
        attack->hits += attack->hits < INT32_MAX;
        hit_apply_with_cooldown(run, hit, found.indices[i], thrown_from);
    }
}

static Vec2 homing_direction(const TideRun *run, Attack *attack, Vec2 place) {
    if (hit_is_hostile(&attack->hit))
        return vec2_toward(place, nearest_hero(run, place)->pose.now, attack->heading);
    int target = store_find(&run->foes, attack->target);
    if (target == NOBODY || !hit_can_strike(run, &attack->hit, target))
        target = hit_nearest_target(run, &attack->hit, place, attack->hit.power.of[POWER_RANGE]);
    if (target == NOBODY) return attack->heading;
    attack->target = store_id(&run->foes, target);
    return vec2_toward(place, store_place(&run->foes, target), attack->heading);
}

/* A pet goes for the foe nearest to its owner. With none in range it returns, and so circles the
 * owner. */
static Vec2 pet_direction(const TideRun *run, Attack *attack, Vec2 place) {
    const Hit *hit = &attack->hit;
    if (hit_is_hostile(hit)) return homing_direction(run, attack, place);
    const Vec2 home = body_describe(&run->mechanics, hit->firing.owner, attack->anchor).place;
    const float range = hit->power.of[POWER_RANGE];
    int target = store_find(&run->foes, attack->target);
    if (target == NOBODY || !hit_can_strike(run, hit, target) ||
        vec2_distance(store_place(&run->foes, target), home) > range)
        target = hit_nearest_target(run, hit, home, range);
    attack->target = target == NOBODY ? (Id){0, 0} : store_id(&run->foes, target);
    return vec2_toward(place, target == NOBODY ? home : store_place(&run->foes, target),
                       attack->heading);
}

static void steer(const TideRun *run, Attack *attack, Vec2 wanted) {
    const float turn = attack->hit.power.of[POWER_TURN];
    attack->heading =
        vec2_steer(attack->heading, wanted,
                   radians(turn > 0 ? turn : run->rules->homing_turn) * run->state.clock.dt);
}

/* Removes from `found` the first foe along the bolt's path, and returns it. */
static int take_first_on_path(const TideRun *run, Found *found, Vec2 from, Vec2 heading) {
    int first = 0;
    float min = INFINITY;
    for (int i = 0; i < found->count; i++) {
        const float ahead = store_distance_ahead(&run->foes, found->indices[i], from, heading);
        if (ahead >= min) continue;
        min = ahead;
        first = i;
    }
    const int foe = found->indices[first];
    found->indices[first] = found->indices[--found->count];
    return foe;
}

static void bounce_to_next_foe(const TideRun *run, Attack *attack, Vec2 place) {
    const int next =
        hit_nearest_target(run, &attack->hit, place, attack->hit.power.of[POWER_RANGE]);
    const Vec2 back = vec2_scale(attack->heading, -1);
    attack->heading =
        next == NOBODY ? back : vec2_toward(place, store_place(&run->foes, next), back);
}

static void pierce(TideRun *run, Attack *attack, Motion motion, Vec2 from, Vec2 to) {
    const Hit *hit = &attack->hit;
    if (hit_is_hostile(hit)) {
        if (!wounds_sweep(run, hit, from, to) || !hit_is_hostile(hit)) return;
        attack->hits_left = 0;
        hit_queue_burst(run, hit, to, attack->heading);
        return;
    }
    const Vec2 heading = vec2_toward(from, to, attack->heading);
    Found found = grid_sweep(&run->grid, from, to, hit->power.of[POWER_SIZE]);
    holders_prefetch(&run->mechanics, found);
    while (found.count > 0 && attack->hits_left > 0) {
        /* The order only matters if the bolt will not hit them all. */
        const bool in_order = motion == MOTION_BOUNCE || attack->hits_left < found.count;
        if (in_order && run->rules_version >= RULES_SIFTING_IS_WORK &&
            !grid_spend(&run->grid, found.count / 4))
            return;
        const int foe = in_order ? take_first_on_path(run, &found, from, heading)
                                 : found.indices[--found.count];
        if (found.count >= LOOK_AHEAD)
            store_prefetch(&run->foes, found.indices[found.count - LOOK_AHEAD]);
        if (!hit_can_strike(run, hit, foe)) continue;
        attack->hits_left--;
        attack->hits++;
        hit_apply_with_cooldown(run, hit, foe, vec2_sub(store_place(&run->foes, foe), heading));
        if (motion != MOTION_BOUNCE) continue;
        bounce_to_next_foe(run, attack, to);
        return;
    }
}

/* The edge holds only a bolt that starts within the view, so that one fired from outside can enter.
 */
static Passage travel_in_view(const TideRun *run, Vec2 from, Vec2 to) {
    if (!party_sees(run, from, run->rules->spawn_margin)) return (Passage){.place = to};
    const Vec2 low = vec2_sub(run->state.centre.now, run->half_view),
               high = vec2_add(run->state.centre.now, run->half_view);
    const Vec2 place = {clamp_f(to.x, low.x, high.x), clamp_f(to.y, low.y, high.y)};
    const Vec2 inward = {(float)((to.x < low.x) - (to.x > high.x)),
                         (float)((to.y < low.y) - (to.y > high.y))};
    return (Passage){place, vec2_unit_or(inward, inward), 0};
}

/* Returns where the bolt ends up. */
static Vec2 rebound(TideRun *run, Attack *attack, Rebound how, Passage passage) {
    if (vec2_is_zero(passage.normal)) return passage.place;
    const bool heads_in = vec2_dot(attack->heading, passage.normal) < 0;
    if (how == REBOUND_BOUNCE) attack->heading = heading_reflected(attack->heading, passage.normal);
    if (how == REBOUND_STOP) attack->ends = tide_now(run);
    if (!heads_in && how != REBOUND_STOP) return passage.place;
    const int index = store_find(&run->attacks, attack->hit.attack);
    store_move(&run->attacks, index, passage.place);
    triggers_raise_wall(&run->mechanics, attack_body(&run->mechanics, index), passage.normal,
                        passage.shape);
    return passage.place;
}

static Vec2 meet_walls(TideRun *run, Attack *attack, const WeaponRow *weapon, Vec2 from, Vec2 to) {
    const Traveller traveller = {hit_is_hostile(&attack->hit) ? KIND_FOE : KIND_PLAYER,
                                 attack->hit.power.of[POWER_SIZE], true};
    if (weapon->walls != REBOUND_PASS)
        to = rebound(run, attack, weapon->walls,
                     placed_travel(&run->mechanics, traveller, from, to));
    return weapon->edge == REBOUND_PASS
               ? to
               : rebound(run, attack, weapon->edge, travel_in_view(run, from, to));
}

static Vec2 fly_bolt(TideRun *run, Attack *attack, const WeaponRow *weapon, Vec2 from) {
    const Motion motion = weapon->motion;
    const Clock *clock = &run->state.clock;
    const Hit *hit = &attack->hit;
    float distance = hit->power.of[POWER_SPEED] * clock->dt;
    switch (motion) {
    case MOTION_STRAIGHT:
    case MOTION_BOUNCE:
    case MOTION_LOBBED: break;
    case MOTION_HOMING: steer(run, attack, homing_direction(run, attack, from)); break;
    case MOTION_PET: steer(run, attack, pet_direction(run, attack, from)); break;
    case MOTION_BOOMERANG:
        /* A boomerang decelerates at a constant rate. It reverses halfway through its duration and
         * ends where it started. */
        distance *= 1 - 2 * saturate((clock_since(clock, attack->born) + clock->dt / 2) /
                                     hit->power.of[POWER_DURATION]);
        break;
    }
    const Vec2 to =
        meet_walls(run, attack, weapon, from, vec2_along(from, attack->heading, distance));
    if (motion != MOTION_LOBBED) {
        pierce(run, attack, motion, from, to);
    } else if (clock->now >= attack->ends) {
        hit_apply_in_circle(run, hit, to);
        hit_queue_burst(run, hit, to, attack->heading);
        tide_emit(run, (Event){.kind = TIDE_LANDED,
                               .row = hit->weapon,
                               .player = hit->owner.player,
                               .place = to,
                               .measure = hit->power.of[POWER_SIZE]});
    }
    return to;
}

/* Works out the numbers that change in flight. The attack turns by the change in its angle. */
static void refresh_numbers(TideRun *run, Attack *attack, int index) {
    const unsigned kinds = run->weapon_formulas[attack->hit.weapon].changing;
    if (!kinds) return;
    const float *power = attack->hit.power.of, angle = power[POWER_ANGLE];
    hit_refresh(run, &attack->hit, kinds);
    attack->heading = heading_turned(attack->heading, power[POWER_ANGLE] - angle);
    run->attacks.columns.radius[index] = power[POWER_SIZE];
    if (kinds & 1u << POWER_DURATION)
        attack->ends = attack->born + time_from_seconds(power[POWER_DURATION]);
}

/* Moves the anchor to the attack's owner, and returns how far that was. */
static Vec2 follow_owner(const TideRun *run, Attack *attack) {
    const Vec2 before = attack->anchor;
    attack->anchor = body_describe(&run->mechanics, attack->hit.firing.owner, before).place;
    return vec2_sub(attack->anchor, before);
}

/* Advances an attack by one step, applies its hits, and returns its new position. */
static Vec2 advance(TideRun *run, Attack *attack, Vec2 from) {
    const Hit *hit = &attack->hit;
    const WeaponRow *weapon = &run->tables->weapons.rows[hit->weapon];
    const float range = hit->power.of[POWER_RANGE];
    const Vec2 carried = attack->follows ? follow_owner(run, attack) : vec2(0, 0);
    if (attack->follows && weapon->shape != SHAPE_ORBIT) from = vec2_add(from, carried);
    switch (weapon->shape) {
    case SHAPE_ORBIT: {
        const float angle = hit->power.of[POWER_SPEED] * run->state.clock.dt / max_f(range, 1);
        attack->heading = vec2_unit_or(vec2_turn(attack->heading, -angle), attack->heading);
        const Vec2 to = vec2_along(attack->anchor, attack->heading, range);
        hit_all_swept(run, attack, from, to, attack->anchor);
        return to;
    }
    case SHAPE_BEAM:
        attack->heading =
            vec2_turn(attack->heading, -radians(hit->power.of[POWER_TURN]) * run->state.clock.dt);
        hit_all_swept(run, attack, attack->anchor,
                      vec2_along(attack->anchor, attack->heading, range), attack->anchor);
        return attack->anchor;
    case SHAPE_ZONE: hit_all_swept(run, attack, from, from, from); return from;
    case SHAPE_BOLT: return fly_bolt(run, attack, weapon, from);
    case SHAPE_AURA:
    case SHAPE_ARC:
    case SHAPE_CHAIN: break; /* These strike at once, and never become attacks in flight. */
    }
    return from;
}

void attack_remove(TideRun *run, int index) {
    holder_release(&run->mechanics, attack_at(run, index)->holder);
    store_remove(&run->attacks, index);
}

static bool goes_on(const TideRun *run, const Attack *attack) {
    return attack->hits_left > 0 && tide_now(run) < attack->ends;
}

/* An expiry trigger may prolong the attack. */
void attacks_move(void *state) {
    TideRun *run = state;
    for (int i = run->attacks.count - 1; i >= 0; i--) {
        Attack *attack = attack_at(run, i);
        refresh_numbers(run, attack, i);
        store_move(&run->attacks, i, advance(run, attack, store_place(&run->attacks, i)));
        if (goes_on(run, attack)) continue;
        triggers_raise_for(&run->mechanics, ON_EXPIRY, attack_body(&run->mechanics, i), 0);
        if (!goes_on(run, attack)) attack_remove(run, i);
    }
}
