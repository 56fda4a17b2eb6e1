#include "tide/weapons.h"

#include "tide/aim.h"
#include "tide/impact.h"
#include "tide/volley.h"
#include "tide/wounds.h"

/* One firing of one weapon. */
typedef struct Volley {
    Blow blow;
    const WeaponRow *weapon;
    Vec2 origin, facing;
    float reach; /* How far it throws when it has no target. */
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
        blow_is_hostile(&volley->blow) ? NOBODY : aim_target(run, &volley->blow, volley->origin);
    if (target == NOBODY) return (Course){NOBODY, volley->facing, volley->reach};
    const Vec2 offset = vec2_sub(store_place(&run->foes, target), volley->origin);
    return (Course){target, vec2_unit_or(offset, volley->facing), vec2_length(offset)};
}

static Vec2 nth_heading(const Volley *volley, Vec2 heading, int nth) {
    return volley_heading(volley->weapon->shape, &volley->blow.power, heading, nth);
}

static void announce(TideRun *run, const Volley *volley, Vec2 heading, float degrees) {
    tide_emit(run, (Event){.kind = TIDE_FIRED,
                           .row = volley->blow.weapon,
                           .player = volley->blow.owner.player,
                           .place = volley->origin,
                           .toward = vec2_scale(heading, volley->blow.power.of[POWER_SIZE]),
                           .amount = degrees,
                           .strong = volley->from_hero});
}

static void launch(TideRun *run, const Volley *volley, Course course) {
    const float *power = volley->blow.power.of;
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
        .blow = blow_renewed(run, &volley->blow),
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
    announce(run, volley, first.heading, 0);
}

static void sweep_arc(TideRun *run, const Volley *volley, Vec2 heading) {
    const float degrees = volley->blow.power.of[POWER_SPREAD],
                size = volley->blow.power.of[POWER_SIZE];
    const Vec2 edge = vec2_from_angle(radians(degrees) / 2);
    announce(run, volley, heading, degrees);
    if (blow_is_hostile(&volley->blow)) {
        for (int player = 0; player < run->players; player++) {
            const Hero *hero = &run->state.heroes[player];
            const Vec2 offset = vec2_sub(hero->pose.now, volley->origin);
            const float radius = hero_row(run, hero)->radius;
            if (hero_stands(hero) && vec2_length(offset) < size + radius &&
                arc_touches(heading, edge, size, offset, radius))
                wounds_strike(run, &volley->blow, player);
        }
        return;
    }
    const Found found = grid_touching(&run->grid, volley->origin, size);
    for (int i = 0; i < found.count; i++) {
        const int foe = found.indices[i];
        const Vec2 offset = vec2_sub(store_place(&run->foes, foe), volley->origin);
        if (arc_touches(heading, edge, size, offset, store_radius(&run->foes, foe)) &&
            foe_lives(run, foe))
            blow_hit(run, &volley->blow, foe, volley->origin);
    }
}

/* A foe's chain has only heroes to leap between, so it strikes the spot and no more. */
static bool strike_spot(TideRun *run, const Volley *volley, int nth) {
    const Vec2 spot =
        vec2_along(volley->origin, nth_heading(volley, volley->facing, nth), volley->reach);
    tide_emit(run, (Event){.kind = TIDE_LEAPT,
                           .row = volley->blow.weapon,
                           .player = NO_PLAYER,
                           .place = volley->origin,
                           .toward = spot});
    blow_blast(run, &volley->blow, spot);
    return true;
}

/* The chains of a volley share one blow, so no two of them strike the same foe. */
static bool loose_chain(TideRun *run, const Volley *volley) {
    const Blow *blow = &volley->blow;
    Vec2 from = volley->origin;
    int foe = volley->weapon->aim == AIM_FACING
                  ? blow_nearest_target(
                        run, blow, vec2_along(from, volley->facing, blow->power.of[POWER_SIZE]),
                        blow->power.of[POWER_SIZE])
                  : aim_target(run, blow, from);
    if (foe == NOBODY) return false;
    for (int jumps = (int)blow->power.of[POWER_PIERCE]; foe != NOBODY; jumps--) {
        const Vec2 to = store_place(&run->foes, foe);
        tide_emit(run,
                  (Event){.kind = TIDE_LEAPT, .row = blow->weapon, .place = from, .toward = to});
        blow_hit_and_mark(run, blow, foe, from);
        from = to;
        foe = jumps > 0 ? aim_leap(run, blow, from) : NOBODY;
    }
    return true;
}

/* Returns false if the weapon holds its fire, as a chain does with nothing to strike. */
static bool fire(TideRun *run, const Blow *blow, Vec2 origin, Vec2 facing, float reach,
                 bool from_hero) {
    const Volley volley = {blow_renewed(run, blow),
                           &run->tables->weapons.rows[blow->weapon],
                           origin,
                           facing,
                           reach,
                           from_hero,
                           (int)blow->power.of[POWER_AMOUNT]};
    switch (volley.weapon->shape) {
    case SHAPE_AURA:
        blow_blast(run, &volley.blow, origin);
        announce(run, &volley, facing, 360);
        return true;
    case SHAPE_ARC: {
        const Vec2 heading = take_aim(run, &volley).heading;
        for (int nth = 0; nth < volley.amount; nth++)
            sweep_arc(run, &volley, nth_heading(&volley, heading, nth));
        return true;
    }
    case SHAPE_CHAIN: {
        int loosed = 0;
        while (loosed < volley.amount && (blow_is_hostile(blow) ? strike_spot(run, &volley, loosed)
                                                                : loose_chain(run, &volley)))
            loosed++;
        if (loosed) announce(run, &volley, facing, 0);
        return loosed > 0;
    }
    case SHAPE_BOLT:
    case SHAPE_ORBIT:
    case SHAPE_ZONE:
    case SHAPE_BEAM: fire_attacks(run, &volley); break;
    }
    return true;
}

static bool fire_ahead(TideRun *run, const Blow *blow, Vec2 origin, Vec2 facing, bool from_hero) {
    return fire(run, blow, origin, facing, blow->power.of[POWER_RANGE] / 2, from_hero);
}

void weapons_fire_at(TideRun *run, const Blow *blow, Vec2 origin, Vec2 spot) {
    fire(run, blow, origin, vec2_toward(origin, spot, vec2(1, 0)), vec2_distance(origin, spot),
         false);
}

static void fire_slot(TideRun *run, Owner owner) {
    Hero *hero = &run->state.heroes[owner.player];
    GameTime *ready_at = &hero->ready_at[owner.slot];
    if (*ready_at > tide_now(run)) return;
    const Held held = hero->hand.weapons.held[owner.slot];
    const Blow blow = blow_of(run, held.row, held.level, owner);
    /* Counting on from when it was due, not from now, keeps the rate at any tick rate. */
    for (; *ready_at <= tide_now(run);
         *ready_at += time_from_seconds(blow.power.of[POWER_COOLDOWN])) {
        if (fire_ahead(run, &blow, hero->pose.now, hero->facing, true)) continue;
        *ready_at = tide_now(run);
        return;
    }
}

void weapons_fire(void *state) {
    TideRun *run = state;
    marks_lapse(&run->marks, tide_now(run));
    for (int player = 0; player < run->players; player++) {
        const Hero *hero = &run->state.heroes[player];
        for (int slot = 0; hero_stands(hero) && slot < hero->hand.weapons.count; slot++)
            fire_slot(run, (Owner){player, slot});
    }
}

/* A burst may set off more, which join the end of the list. */
void weapons_fire_bursts(void *state) {
    TideRun *run = state;
    for (int i = 0; i < run->state.burst_count; i++) {
        const Burst burst = run->bursts[i];
        fire_ahead(run, &burst.blow, burst.place, burst.heading, false);
    }
    run->state.burst_count = 0;
}
