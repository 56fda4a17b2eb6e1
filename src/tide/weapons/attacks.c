#include "tide/weapons/attacks.h"

#include "tide/heroes/heroes.h"
#include "tide/heroes/wounds.h"
#include "tide/weapons/impact.h"
#include "tide/weapons/triggers.h"

static void hit_all_swept(TideRun *run, const Hit *hit, Vec2 from, Vec2 to, Vec2 thrown_from) {
    if (hit_is_hostile(hit)) {
        wounds_sweep(run, hit, from, to);
        return;
    }
    const Found found = grid_sweep(&run->grid, from, to, hit->power.of[POWER_SIZE]);
    for (int i = 0; i < found.count; i++)
        if (hit_can_strike(run, hit, found_next(&run->grid, found, i)))
            hit_apply_with_cooldown(run, hit, found.indices[i], thrown_from);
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

static void steer_homing(const TideRun *run, Attack *attack, Vec2 place) {
    const Vec2 wanted = homing_direction(run, attack, place);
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
        if (!wounds_sweep(run, hit, from, to)) return;
        attack->hits_left = 0;
        hit_queue_burst(run, hit, to, attack->heading);
        return;
    }
    const Vec2 heading = vec2_toward(from, to, attack->heading);
    Found found = grid_sweep(&run->grid, from, to, hit->power.of[POWER_SIZE]);
    while (found.count > 0 && attack->hits_left > 0) {
        /* The order only matters if the bolt will not hit them all. */
        const bool in_order = motion == MOTION_BOUNCE || attack->hits_left < found.count;
        const int foe = in_order ? take_first_on_path(run, &found, from, heading)
                                 : found.indices[--found.count];
        if (found.count >= LOOK_AHEAD)
            store_prefetch(&run->foes, found.indices[found.count - LOOK_AHEAD]);
        if (!hit_can_strike(run, hit, foe)) continue;
        attack->hits_left--;
        hit_apply_with_cooldown(run, hit, foe, vec2_sub(store_place(&run->foes, foe), heading));
        if (motion != MOTION_BOUNCE) continue;
        bounce_to_next_foe(run, attack, to);
        return;
    }
}

static Vec2 fly_bolt(TideRun *run, Attack *attack, Motion motion, Vec2 from) {
    const Clock *clock = &run->state.clock;
    const Hit *hit = &attack->hit;
    float distance = hit->power.of[POWER_SPEED] * clock->dt;
    switch (motion) {
    case MOTION_STRAIGHT:
    case MOTION_BOUNCE:
    case MOTION_LOBBED: break;
    case MOTION_HOMING: steer_homing(run, attack, from); break;
    case MOTION_BOOMERANG:
        /* A boomerang decelerates at a constant rate. It reverses halfway through its duration and
         * ends where it started. */
        distance *= 1 - 2 * saturate((clock_since(clock, attack->born) + clock->dt / 2) /
                                     hit->power.of[POWER_DURATION]);
        break;
    }
    const Vec2 to = vec2_along(from, attack->heading, distance);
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

/* Advances an attack by one step, applies its hits, and returns its new position. */
static Vec2 advance(TideRun *run, Attack *attack, Vec2 from) {
    const Hit *hit = &attack->hit;
    const WeaponRow *weapon = &run->tables->weapons.rows[hit->weapon];
    const float range = hit->power.of[POWER_RANGE];
    if (attack->follows_hero) attack->anchor = run->state.heroes[hit->owner.player].pose.now;
    switch (weapon->shape) {
    case SHAPE_ORBIT: {
        const float angle = hit->power.of[POWER_SPEED] * run->state.clock.dt / max_f(range, 1);
        attack->heading = vec2_unit_or(vec2_turn(attack->heading, -angle), attack->heading);
        const Vec2 to = vec2_along(attack->anchor, attack->heading, range);
        hit_all_swept(run, hit, from, to, attack->anchor);
        return to;
    }
    case SHAPE_BEAM:
        attack->heading =
            vec2_turn(attack->heading, -radians(hit->power.of[POWER_TURN]) * run->state.clock.dt);
        hit_all_swept(run, hit, attack->anchor, vec2_along(attack->anchor, attack->heading, range),
                      attack->anchor);
        return attack->anchor;
    case SHAPE_ZONE: hit_all_swept(run, hit, from, from, from); return from;
    case SHAPE_BOLT: return fly_bolt(run, attack, weapon->motion, from);
    case SHAPE_AURA:
    case SHAPE_ARC:
    case SHAPE_CHAIN: break; /* These strike at once, and never become attacks in flight. */
    }
    return from;
}

void attacks_move(void *state) {
    TideRun *run = state;
    for (int i = run->attacks.count - 1; i >= 0; i--) {
        Attack *attack = store_record(&run->attacks, i);
        store_move(&run->attacks, i, advance(run, attack, store_place(&run->attacks, i)));
        if (attack->hits_left > 0 && tide_now(run) < attack->ends) continue;
        if (!hit_is_hostile(&attack->hit))
            triggers_dispatch(run, ON_EXPIRY, hit_cause(&attack->hit),
                              store_place(&run->attacks, i));
        store_remove(&run->attacks, i);
    }
}
