#include "tide/weapons/weapons.h"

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
    int amount;
} Volley;

/* Where one attack of a volley goes. */
typedef struct Course {
    int target;
    Vec2 heading;
    float distance;
} Course;

static Course take_aim(TideRun *run, const Volley *volley) {
    const int target =
        hit_is_hostile(&volley->hit) ? NOBODY : aim_target(run, &volley->hit, volley->origin);
    if (target == NOBODY) return (Course){NOBODY, volley->facing, volley->reach};
    const Vec2 offset = vec2_sub(store_place(&run->foes, target), volley->origin);
    return (Course){target, vec2_unit_or(offset, volley->facing), vec2_length(offset)};
}

static Vec2 nth_heading(const Volley *volley, Vec2 heading, int nth) {
    return volley_heading(volley->weapon->shape, &volley->hit.power, heading, nth);
}

static void emit_fired(TideRun *run, const Volley *volley, Vec2 heading, float degrees) {
    tide_emit(run, (Event){.kind = TIDE_FIRED,
                           .row = volley->hit.weapon,
                           .player = volley->hit.owner.player,
                           .place = volley->origin,
                           .toward = vec2_scale(heading, volley->hit.power.of[POWER_SIZE]),
                           .amount = degrees,
                           .strong = volley->from_hero});
}

static void launch(TideRun *run, const Volley *volley, Course course) {
    const float *power = volley->hit.power.of;
    const AttackShape shape = volley->weapon->shape;
    const float out = shape == SHAPE_ORBIT  ? power[POWER_RANGE]
                      : shape == SHAPE_ZONE ? course.distance
                                            : 0;
    const int index = store_add(&run->attacks, vec2_along(volley->origin, course.heading, out),
                                power[POWER_SIZE], power[POWER_SPEED]);
    if (limit_note(run->limits, LIMIT_MAX_ATTACKS, index == NOBODY)) return;
    float seconds = power[POWER_DURATION];
    if (weapon_is_lobbed(volley->weapon) && power[POWER_SPEED] > 0)
        seconds = min_f(seconds, course.distance / power[POWER_SPEED]);
    *(Attack *)store_record(&run->attacks, index) = (Attack){
        .hit = hit_with_new_serial(run, &volley->hit),
        .heading = course.heading,
        .anchor = volley->origin,
        .follows_hero = volley->from_hero,
        .target = course.target == NOBODY ? (Id){0, 0} : store_id(&run->foes, course.target),
        .born = tide_now(run),
        .ends = clock_in(&run->state.clock, seconds),
        .hits_left = 1 + (int)power[POWER_PIERCE],
    };
}

static void fire_attacks(TideRun *run, const Volley *volley) {
    const Course first = take_aim(run, volley);
    for (int nth = 0; nth < volley->amount; nth++) {
        Course course = first;
        if (nth > 0 && volley->weapon->shape != SHAPE_ORBIT && volley->weapon->aim == AIM_RANDOM &&
            first.target != NOBODY)
            course = take_aim(run, volley);
        else
            course.heading = nth_heading(volley, first.heading, nth);
        launch(run, volley, course);
    }
    emit_fired(run, volley, first.heading, 0);
}

static void sweep_arc(TideRun *run, const Volley *volley, Vec2 heading) {
    const float degrees = volley->hit.power.of[POWER_SPREAD],
                size = volley->hit.power.of[POWER_SIZE];
    const Vec2 edge = vec2_from_angle(radians(degrees) / 2);
    emit_fired(run, volley, heading, degrees);
    if (hit_is_hostile(&volley->hit)) {
        for (int player = 0; player < run->players; player++) {
            const Hero *hero = &run->state.heroes[player];
            const Vec2 offset = vec2_sub(hero->pose.now, volley->origin);
            const float radius = hero_row(run, hero)->radius;
            if (hero_is_alive(hero) && vec2_length(offset) < size + radius &&
                arc_touches(heading, edge, size, offset, radius))
                wounds_strike(run, &volley->hit, player);
        }
        return;
    }
    const Found found = grid_touching(&run->grid, volley->origin, size);
    for (int i = 0; i < found.count; i++) {
        const int foe = found.indices[i];
        const Vec2 offset = vec2_sub(store_place(&run->foes, foe), volley->origin);
        if (arc_touches(heading, edge, size, offset, store_radius(&run->foes, foe)) &&
            foe_lives(run, foe))
            hit_apply(run, &volley->hit, foe, volley->origin);
    }
}

/* A foe's chain has only heroes to jump between, so it strikes the aimed spot and does not jump. */
static bool strike_spot(TideRun *run, const Volley *volley, int nth) {
    const Vec2 spot =
        vec2_along(volley->origin, nth_heading(volley, volley->facing, nth), volley->reach);
    tide_emit(run, (Event){.kind = TIDE_LEAPT,
                           .row = volley->hit.weapon,
                           .player = NO_PLAYER,
                           .place = volley->origin,
                           .toward = spot});
    hit_apply_in_circle(run, &volley->hit, spot);
    return true;
}

/* Fires one chain, and returns false if it has no target. The chains of a volley share one hit
 * serial, so no two of them strike the same foe. */
static bool fire_chain(TideRun *run, const Volley *volley) {
    const Hit *hit = &volley->hit;
    Vec2 from = volley->origin;
    int foe = volley->weapon->aim == AIM_FACING
                  ? hit_nearest_target(run, hit,
                                       vec2_along(from, volley->facing, hit->power.of[POWER_SIZE]),
                                       hit->power.of[POWER_SIZE])
                  : aim_target(run, hit, from);
    if (foe == NOBODY) return false;
    for (int jumps = (int)hit->power.of[POWER_PIERCE]; foe != NOBODY; jumps--) {
        const Vec2 to = store_place(&run->foes, foe);
        tide_emit(run,
                  (Event){.kind = TIDE_LEAPT, .row = hit->weapon, .place = from, .toward = to});
        hit_apply_with_cooldown(run, hit, foe, from);
        from = to;
        foe = jumps > 0 ? aim_next_chain_target(run, hit, from) : NOBODY;
    }
    return true;
}

/* Returns false if the weapon did not fire, which happens when a chain has no target. */
static bool fire(TideRun *run, const Hit *hit, Vec2 origin, Vec2 facing, float reach,
                 bool from_hero) {
    const Volley volley = {hit_with_new_serial(run, hit),
                           &run->tables->weapons.rows[hit->weapon],
                           origin,
                           facing,
                           reach,
                           from_hero,
                           (int)hit->power.of[POWER_AMOUNT]};
    switch (volley.weapon->shape) {
    case SHAPE_AURA:
        hit_apply_in_circle(run, &volley.hit, origin);
        emit_fired(run, &volley, facing, 360);
        return true;
    case SHAPE_ARC: {
        const Vec2 heading = take_aim(run, &volley).heading;
        for (int nth = 0; nth < volley.amount; nth++)
            sweep_arc(run, &volley, nth_heading(&volley, heading, nth));
        return true;
    }
    case SHAPE_CHAIN: {
        int fired = 0;
        while (fired < volley.amount &&
               (hit_is_hostile(hit) ? strike_spot(run, &volley, fired) : fire_chain(run, &volley)))
            fired++;
        if (fired) emit_fired(run, &volley, facing, 0);
        return fired > 0;
    }
    case SHAPE_BOLT:
    case SHAPE_ORBIT:
    case SHAPE_ZONE:
    case SHAPE_BEAM: fire_attacks(run, &volley); break;
    }
    return true;
}

static bool fire_ahead(TideRun *run, const Hit *hit, Vec2 origin, Vec2 facing, bool from_hero) {
    return fire(run, hit, origin, facing, hit->power.of[POWER_RANGE] / 2, from_hero);
}

void weapons_fire_at(TideRun *run, const Hit *hit, Vec2 origin, Vec2 spot) {
    fire(run, hit, origin, vec2_toward(origin, spot, vec2(1, 0)), vec2_distance(origin, spot),
         false);
}

static void fire_slot(TideRun *run, Owner owner) {
    Hero *hero = &run->state.heroes[owner.player];
    GameTime *ready_at = &hero->ready_at[owner.slot];
    if (*ready_at > tide_now(run)) return;
    const Held held = hero->hand.weapons.held[owner.slot];
    const Hit hit = hit_of_weapon(run, held.row, held.level, owner);
    /* Add the cooldown to the time the shot was due, not to the current time, so that the rate of
     * fire does not depend on the tick rate. */
    for (; *ready_at <= tide_now(run);
         *ready_at += time_from_seconds(hit.power.of[POWER_COOLDOWN])) {
        if (fire_ahead(run, &hit, hero->pose.now, hero->facing, true)) continue;
        *ready_at = tide_now(run);
        return;
    }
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
        fire_ahead(run, &burst.hit, burst.place, burst.heading, false);
    }
    run->state.burst_count = 0;
}
