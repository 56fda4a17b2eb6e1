#include "tide/weapons/weapons.h"

#include "mechanics/triggers.h"
#include "tide/heroes/wounds.h"
#include "tide/weapons/aim.h"
#include "tide/weapons/impact.h"
#include "tide/weapons/volley.h"

/* One firing of one weapon. */
typedef struct Volley {
    Hit hit;
    const WeaponRow *weapon;
    Vec2 origin, facing;
    float reach; /* Distance to aim at when there is no target. */
    bool from_hero;
    bool is_aimed; /* It goes along `facing`, whatever the weapon's aim. */
    int amount;
} Volley;

/* Where one attack of a volley goes. */
typedef struct Trajectory {
    int target;
    Vec2 heading;
    float distance;
} Trajectory;

static Trajectory take_aim(TideRun *run, const Volley *volley) {
    const int target = hit_is_hostile(&volley->hit) || volley->is_aimed
                           ? NOBODY
                           : aim_target(run, &volley->hit, volley->origin);
    if (target == NOBODY) return (Trajectory){NOBODY, volley->facing, volley->reach};
    const Vec2 offset = vec2_sub(store_place(&run->foes, target), volley->origin);
    return (Trajectory){target, vec2_unit_or(offset, volley->facing), vec2_length(offset)};
}

/* Returns the hit of the nth attack, whose formulas may differ from the first one's. */
static Hit nth_hit(TideRun *run, const Volley *volley, int nth) {
    Hit hit = volley->hit;
    hit.firing.index = nth;
    if (nth > 0)
        hit_refresh(run, &hit, run->weapon_formulas[hit.weapon].all & ~(1u << POWER_AMOUNT));
    return hit;
}

static Vec2 nth_heading(const Volley *volley, const Hit *hit, Vec2 heading) {
    return heading_turned(
        volley_heading(volley->weapon->shape, &hit->power, heading, hit->firing.index),
        hit->power.of[POWER_ANGLE]);
}

static void emit_fired(TideRun *run, const Volley *volley, const Hit *hit, Vec2 heading,
                       float degrees) {
    tide_emit(run, (Event){.kind = TIDE_FIRED,
                           .row = volley->hit.weapon,
                           .player = volley->hit.owner.player,
                           .place = volley->origin,
                           .toward = vec2_scale(heading, hit->power.of[POWER_SIZE]),
                           .amount = degrees,
                           .strong = volley->from_hero});
}

static void launch(TideRun *run, const Volley *volley, const Hit *hit, Trajectory trajectory) {
    const float *power = hit->power.of;
    const AttackShape shape = volley->weapon->shape;
    const float out = shape == SHAPE_ORBIT  ? power[POWER_RANGE]
                      : shape == SHAPE_ZONE ? trajectory.distance
                                            : 0;
    const int index = store_add(&run->attacks, vec2_along(volley->origin, trajectory.heading, out),
                                power[POWER_SIZE], power[POWER_SPEED]);
    if (limit_note(run->limits, LIMIT_MAX_ATTACKS, index == NOBODY)) return;
    float seconds = power[POWER_DURATION];
    if (weapon_is_lobbed(volley->weapon) && power[POWER_SPEED] > 0)
        seconds = min_f(seconds, trajectory.distance / power[POWER_SPEED]);
    Attack *attack = attack_at(run, index);
    *attack = (Attack){
        .hit = hit_with_new_serial(run, hit),
        .heading = trajectory.heading,
        .anchor = volley->origin,
        .follows = volley->weapon->follows ||
                   (volley->from_hero && (shape == SHAPE_ORBIT || shape == SHAPE_BEAM)),
        .target =
            trajectory.target == NOBODY ? (Id){0, 0} : store_id(&run->foes, trajectory.target),
        .born = tide_now(run),
        .ends = clock_in(&run->state.clock, seconds),
        .hits_left = 1 + (int)power[POWER_PIERCE],
    };
    attack->hit.attack = store_id(&run->attacks, index);
    triggers_launch(&run->mechanics, attack_body(&run->mechanics, index), hit_cause(hit));
}

/* Returns how many more attacks the weapon's `max_alive` allows its owner. */
static int room_for_attacks(TideRun *run, const Volley *volley) {
    if (!number_is_set(volley->weapon->max_alive)) return volley->amount;
    int room = (int)hit_number(run, &volley->hit, volley->weapon->max_alive);
    for (int i = 0; i < run->attacks.count && room > 0; i++) {
        const Hit *other = &attack_at(run, i)->hit;
        room -= other->weapon == volley->hit.weapon &&
                bodies_are_same(other->firing.owner, volley->hit.firing.owner);
    }
    return min_i(room, volley->amount);
}

static bool fire_attacks(TideRun *run, const Volley *volley) {
    const int amount = room_for_attacks(run, volley);
    if (amount <= 0) return false;
    const Trajectory first = take_aim(run, volley);
    for (int nth = 0; nth < amount; nth++) {
        const Hit hit = nth_hit(run, volley, nth);
        Trajectory trajectory = first;
        if (nth > 0 && volley->weapon->shape != SHAPE_ORBIT && volley->weapon->aim == AIM_RANDOM &&
            first.target != NOBODY) {
            trajectory = take_aim(run, volley);
            trajectory.heading = heading_turned(trajectory.heading, hit.power.of[POWER_ANGLE]);
        } else {
            trajectory.heading = nth_heading(volley, &hit, first.heading);
        }
        launch(run, volley, &hit, trajectory);
    }
    emit_fired(run, volley, &volley->hit, first.heading, 0);
    return true;
}

static void sweep_arc(TideRun *run, const Volley *volley, Vec2 aim, int nth) {
    Hit hit = nth_hit(run, volley, nth);
    const float degrees = hit.power.of[POWER_SPREAD], size = hit.power.of[POWER_SIZE];
    const Vec2 heading = nth_heading(volley, &hit, aim),
               edge = vec2_from_angle(radians(degrees) / 2);
    emit_fired(run, volley, &hit, heading, degrees);
    if (hit_is_hostile(&hit)) {
        for (int player = 0; player < run->players; player++) {
            const Hero *hero = &run->state.heroes[player];
            const Vec2 offset = vec2_sub(hero->pose.now, volley->origin);
            const float radius = hero_row(run, hero)->radius;
            if (hero_is_alive(hero) && vec2_length(offset) < size + radius &&
                arc_touches(heading, edge, size, offset, radius))
                wounds_strike(run, &hit, player, volley->origin);
        }
        return;
    }
    const Found found = grid_touching(&run->grid, volley->origin, size);
    for (int i = 0; i < found.count; i++) {
        const int foe = found.indices[i];
        const Vec2 offset = vec2_sub(store_place(&run->foes, foe), volley->origin);
        if (!arc_touches(heading, edge, size, offset, store_radius(&run->foes, foe)) ||
            !foe_is_enemy(run, foe))
            continue;
        hit.firing.hits++;
        hit_apply(run, &hit, foe, volley->origin);
    }
}

/* A foe's chain has only heroes to jump between, so it strikes the aimed spot and does not jump. */
static bool strike_spot(TideRun *run, const Volley *volley, int nth) {
    const Hit hit = nth_hit(run, volley, nth);
    const Vec2 spot =
        vec2_along(volley->origin, nth_heading(volley, &hit, volley->facing), volley->reach);
    tide_emit(run, (Event){.kind = TIDE_LEAPT,
                           .row = volley->hit.weapon,
                           .player = NO_PLAYER,
                           .place = volley->origin,
                           .toward = spot});
    hit_apply_in_circle(run, &hit, spot);
    return true;
}

/* Fires one chain, and returns false if it has no target. The chains of a volley share one hit
 * serial, so no two of them strike the same foe. */
static bool fire_chain(TideRun *run, const Volley *volley, int nth) {
    Hit hit = nth_hit(run, volley, nth);
    const float size = hit.power.of[POWER_SIZE];
    Vec2 from = volley->origin;
    const Vec2 ahead = vec2_along(from, heading_turned(volley->facing, hit.power.of[POWER_ANGLE]),
                                  volley->is_aimed ? volley->reach : size);
    int foe = volley->weapon->aim == AIM_FACING || volley->is_aimed
                  ? hit_nearest_target(run, &hit, ahead, size)
                  : aim_target(run, &hit, from);
    if (foe == NOBODY) return false;
    for (int jumps = (int)hit.power.of[POWER_PIERCE]; foe != NOBODY; jumps--) {
        const Vec2 to = store_place(&run->foes, foe);
        tide_emit(run, (Event){.kind = TIDE_LEAPT, .row = hit.weapon, .place = from, .toward = to});
        hit.firing.hits++;
        hit_apply_with_cooldown(run, &hit, foe, from);
        hit_refresh(run, &hit, run->weapon_formulas[hit.weapon].changing);
        from = to;
        foe = jumps > 0 ? aim_next_chain_target(run, &hit, from) : NOBODY;
    }
    return true;
}

/* Returns false if the weapon did not fire, which happens when a chain has no target. */
static bool fire_shape(TideRun *run, const Volley *volley) {
    switch (volley->weapon->shape) {
    case SHAPE_AURA:
        hit_apply_in_circle(run, &volley->hit, volley->origin);
        emit_fired(run, volley, &volley->hit, volley->facing, 360);
        return true;
    case SHAPE_ARC: {
        const Vec2 heading = take_aim(run, volley).heading;
        for (int nth = 0; nth < volley->amount; nth++) sweep_arc(run, volley, heading, nth);
        return true;
    }
    case SHAPE_CHAIN: {
        int fired = 0;
        while (fired < volley->amount &&
               (hit_is_hostile(&volley->hit) ? strike_spot : fire_chain)(run, volley, fired))
            fired++;
        if (fired) emit_fired(run, volley, &volley->hit, volley->facing, 0);
        return fired > 0;
    }
    case SHAPE_BOLT:
    case SHAPE_ORBIT:
    case SHAPE_ZONE:
    case SHAPE_BEAM: break;
    }
    return fire_attacks(run, volley);
}

/* Returns false if the weapon did not fire, as when a chain has no target. */
static bool fire(TideRun *run, const Burst *order, bool from_hero) {
    const Hit *hit = &order->hit;
    const Volley volley = {.hit = hit_with_new_serial(run, hit),
                           .weapon = &run->tables->weapons.rows[hit->weapon],
                           .origin = order->place,
                           .facing = order->heading,
                           .reach = order->reach,
                           .from_hero = from_hero,
                           .is_aimed = order->is_aimed,
                           .amount = (int)hit->power.of[POWER_AMOUNT]};
    if (!fire_shape(run, &volley)) return false;
    if (!anyone_hears(&run->mechanics, ON_FIRE)) return true;
    Occasion occasion =
        hit_occasion(run, hit, vec2_sub(order->place, order->heading), order->place);
    occasion.on = ON_FIRE;
    triggers_raise(&run->mechanics, &occasion);
    return true;
}

void weapons_fire_at(TideRun *run, const Hit *hit, Vec2 origin, Vec2 spot) {
    hit_count_firing(run, hit);
    fire(run,
         &(Burst){*hit, origin, vec2_toward(origin, spot, vec2(1, 0)), vec2_distance(origin, spot),
                  true},
         false);
}

/* Adds the cooldown to the time the shot was due, not to the current time, so that the rate of fire
 * does not depend on the tick rate. It does so first, so that the shot's triggers can recharge it.
 */
static void fire_slot(TideRun *run, Owner owner) {
    Hero *hero = &run->state.heroes[owner.player];
    GameTime *ready_at = &hero->ready_at[owner.slot];
    if (*ready_at > tide_now(run)) return;
    const Held held = hero->hand.weapons.held[owner.slot];
    Hit hit =
        hit_of_weapon(run, (Cause){owner, held.row, held.level, 0}, player_body(owner.player), 1);
    while (!(player_summary(&run->mechanics, owner.player)->flags & IS_STUNNED)) {
        const Burst order = {hit, hero->pose.now, hero->facing, hit.power.of[POWER_RANGE] / 2,
                             false};
        *ready_at += time_from_seconds(hit.power.of[POWER_COOLDOWN]);
        if (!fire(run, &order, true)) break;
        hit_count_firing(run, &hit);
        if (*ready_at > tide_now(run)) return;
        hit.firing.number++;
        hit_refresh(run, &hit, run->weapon_formulas[held.row].all);
    }
    *ready_at = tide_now(run);
}

void weapons_fire(void *state) {
    TideRun *run = state;
    hit_cooldowns_expire(&run->cooldowns, tide_now(run));
    for (int player = 0; player < run->players; player++) {
        const Hero *hero = &run->state.heroes[player];
        for (int slot = 0; hero_is_alive(hero) && slot < hero->hand.weapons.count; slot++)
            fire_slot(run, (Owner){player, slot});
    }
}

/* A burst may queue more bursts, which this same loop then fires. */
void weapons_fire_bursts(void *state) {
    TideRun *run = state;
    for (int i = 0; i < run->state.burst_count; i++) {
        const Burst burst = run->bursts[i];
        fire(run, &burst, false);
    }
    run->state.burst_count = 0;
}
