#include "storm/shots.h"

#include "mechanics/searches.h"
#include "mechanics/triggers.h"
#include "storm/contact.h"
#include "storm/firing.h"
#include "storm/foe_grid.h"
#include "storm/foes.h"
#include "storm/ships.h"
#include "storm/tails.h"
#include "storm/walls.h"

/* One shot's move in this step. */
typedef struct Flight {
    StormRun *run;
    Shot *shot;
    int index;
    Vec2 from, to, heading;
} Flight;

static bool may_hit(const void *context, int foe) {
    const Flight *flight = context;
    return !hit_cooldowns_block(&flight->run->cooldowns,
                                storm_foe(flight->run, foe)->newest_cooldown, flight->shot->serial,
                                storm_now(flight->run));
}

static Vec2 homing_direction(const Flight *flight) {
    StormRun *run = flight->run;
    Shot *shot = flight->shot;
    if (shot_is_hostile(shot)) return ships_direction(run, flight->from, shot->heading);
    int target = store_find(&run->foes, shot->target);
    if (target == NOBODY || !storm_foe_is_solid(run, target) || !may_hit(flight, target))
        target = search_nearest_enemy(&run->mechanics, flight->from, shot->numbers[GUN_RANGE],
                                      may_hit, flight);
    if (target == NOBODY) return shot->heading;
    shot->target = store_id(&run->foes, target);
    return vec2_toward(flight->from, store_place(&run->foes, target), shot->heading);
}

/* Returns where the shot would get to if nothing were in its way. */
static Vec2 steer(const Flight *flight, ShotMotion motion) {
    const StormRun *run = flight->run;
    Shot *shot = flight->shot;
    const float dt = run->state.clock.dt, distance = shot->numbers[GUN_SPEED] * dt,
                range = shot->numbers[GUN_RANGE];
    switch (motion) {
    case SHOT_STRAIGHT: break;
    case SHOT_HOMING:
        shot->heading = vec2_steer(shot->heading, homing_direction(flight),
                                   radians(shot->numbers[GUN_TURN]) * dt);
        break;
    case SHOT_ORBIT:
        if (body_index(&run->mechanics, shot->firing.owner) == NOBODY) {
            shot->ends = storm_now(run);
            return flight->from;
        }
        shot->heading = heading_turned(shot->heading, distance / max_f(range, 1) * (180 / PI));
        return vec2_along(body_describe(&run->mechanics, shot->firing.owner, flight->from).place,
                          shot->heading, range);
    }
    return vec2_along(flight->from, shot->heading, distance);
}

/* The first body in a shot's path, and how far ahead it is. */
typedef struct Contact {
    int index;
    float ahead;
} Contact;

static Contact first_contact(const Flight *flight, const Store *store, Found found) {
    Contact first = {NOBODY, INFINITY};
    for (int i = 0; i < found.count; i++) {
        const int index = found.indices[i];
        const float ahead = store_distance_ahead(store, index, flight->from, flight->heading);
        if (ahead < first.ahead && (store != &flight->run->foes || may_hit(flight, index)))
            first = (Contact){index, ahead};
    }
    return first;
}

static bool strikes_armour(const StormRun *run, int foe, Vec2 place) {
    const float arc = storm_foe_row(run, foe)->guard;
    if (arc <= 0) return false;
    const Vec2 facing = storm_foe_guard(run, foe);
    return armour_covers(facing, arc, vec2_toward(store_place(&run->foes, foe), place, facing));
}

/* The shot that wakes a hole does no damage, so that even a hole with 1 health wakes. */
static void hit_foe(const Flight *flight, int index, Event event) {
    StormRun *run = flight->run;
    Shot *shot = flight->shot;
    StormFoe *foe = storm_foe(run, index);
    if (strikes_armour(run, index, event.place)) {
        shot->hits_left = 0;
        event.kind = STORM_GLANCED;
        event.row = foe->row;
        storm_emit(run, event);
        return;
    }
    const bool wakes = !foe->awake && storm_foe_row(run, index)->behaviour == BEHAVIOUR_HOLE;
    foe->struck_at = storm_now(run);
    foe->awake |= wakes;
    shot->hits++;
    shot->hits_left--;
    Occasion blow = shot_occasion(run, shot, flight->index, event.place);
    if (!wakes && storm_foe_take_blow(run, index, &blow, FATE_SHOT)) {
        blow.on = ON_HIT;
        blow.subject = KIND_ATTACK;
        triggers_raise(&run->mechanics, &blow);
    }
    if (foe->fate != FATE_LIVING) return;
    if (shot->hits_left > 0)
        foe->newest_cooldown =
            hit_cooldowns_add(&run->cooldowns, foe->newest_cooldown, shot->serial, storm_now(run),
                              clock_in(&run->state.clock, shot->numbers[GUN_INTERVAL]));
    event.kind = wakes ? STORM_WOKE : STORM_HIT;
    event.row = foe->row;
    event.amount = blow.amount;
    storm_emit(run, event);
}

/* A tail stops any shot but an orbit. */
static void hit_foes(const Flight *flight, ShotMotion motion) {
    StormRun *run = flight->run;
    Shot *shot = flight->shot;
    const float size = shot->numbers[GUN_SIZE];
    const Contact tail = motion == SHOT_ORBIT
                             ? (Contact){NOBODY, INFINITY}
                             : first_contact(flight, &run->segments,
                                             tails_sweep(run, flight->from, flight->to, size));
    while (shot->hits_left > 0) {
        const Contact foe = first_contact(flight, &run->foes,
                                          storm_foes_sweep(run, flight->from, flight->to, size));
        if (foe.index == NOBODY && tail.index == NOBODY) return;
        Event event = {.kind = STORM_HIT,
                       .place = vec2_along(flight->from, flight->heading,
                                           clamp_f(min_f(foe.ahead, tail.ahead), 0,
                                                   vec2_distance(flight->from, flight->to))),
                       .toward = flight->heading};
        store_move(&run->shots, flight->index, event.place);
        if (foe.ahead <= tail.ahead) {
            hit_foe(flight, foe.index, event);
            continue;
        }
        event.row = ((const Segment *)store_record(&run->segments, tail.index))->row;
        storm_emit(run, event);
        shot->hits_left = 0;
    }
}

/* A shot passes through a ship that cannot be hurt. */
static void hit_ships(const Flight *flight) {
    StormRun *run = flight->run;
    Shot *shot = flight->shot;
    const float reach = shot->numbers[GUN_SIZE] + run->rules->ship_size;
    for (int player = 0;
         player < run->players && shot->hits_left > 0 && shot_is_hostile(shot) && !shot->is_cleared;
         player++) {
        const Ship *ship = &run->state.ships[player];
        const Vec2 from = vec2_add(flight->from, vec2_sub(ship->pose.now, ship->stepped_from));
        if (!ship_can_be_hurt(run, ship) ||
            segment_distance_squared(from, flight->to, ship->pose.now) >= reach * reach)
            continue;
        Occasion blow = shot_occasion(run, shot, flight->index, ship->pose.now);
        if (shot->firing.owner.kind == KIND_FOE) blow.foe = shot->firing.owner;
        shot->hits++;
        ship_strike(run, player, blow, shot->foe_row);
        shot->hits_left -= shot_is_hostile(shot);
    }
}

static void meet_wall(const Flight *flight, Rebound how, Passage passage) {
    StormRun *run = flight->run;
    Shot *shot = flight->shot;
    if (how == REBOUND_BOUNCE && vec2_dot(shot->heading, passage.normal) >= 0) return;
    storm_emit(run, (Event){.kind = STORM_SPENT,
                            .row = shot->cause.weapon,
                            .place = passage.place,
                            .toward = shot->heading});
    if (how == REBOUND_BOUNCE)
        shot->heading = heading_reflected(shot->heading, passage.normal);
    else
        shot->ends = storm_now(run);
    triggers_raise_wall(&run->mechanics, attack_body(&run->mechanics, flight->index),
                        passage.normal, passage.shape);
}

/* The arena's own walls cut the shot's path short. The outer edge does not, as nothing lies beyond
 * it. */
static void fly(StormRun *run, int index) {
    shot_refresh(run, index);
    Flight flight = {.run = run,
                     .shot = storm_shot(run, index),
                     .index = index,
                     .from = store_place(&run->shots, index)};
    const GunRow *gun = &run->tables->guns.rows[flight.shot->cause.weapon];
    flight.to = steer(&flight, gun->motion);
    flight.heading =
        gun->motion == SHOT_ORBIT ? vec2_left(flight.shot->heading) : flight.shot->heading;
    Passage passage = {.place = flight.to};
    if (gun->motion != SHOT_ORBIT) {
        const Kind side = gun->walls == REBOUND_PASS     ? 0
                          : shot_is_hostile(flight.shot) ? KIND_FOE
                                                         : KIND_PLAYER;
        passage =
            walls_pass_shot(run, side, flight.from, flight.to, flight.shot->numbers[GUN_SIZE]);
        if (passage.shape) flight.to = passage.place;
    }
    if (shot_is_hostile(flight.shot))
        hit_ships(&flight);
    else
        hit_foes(&flight, gun->motion);
    if (flight.shot->hits_left <= 0) return;
    store_move(&run->shots, index, passage.place);
    if (!vec2_is_zero(passage.normal)) meet_wall(&flight, gun->walls, passage);
}

void shot_remove(StormRun *run, int index) {
    holder_release(&run->mechanics, storm_shot(run, index)->holder);
    store_remove(&run->shots, index);
}

static bool goes_on(const StormRun *run, const Shot *shot) {
    return shot->hits_left > 0 && storm_now(run) < shot->ends && !shot->is_cleared;
}

/* An expiry trigger may prolong the shot. */
void shots_fly(void *state) {
    StormRun *run = state;
    for (int i = run->shots.count - 1; i >= 0; i--) {
        const Shot *shot = storm_shot(run, i);
        if (!shot->is_cleared) fly(run, i);
        if (goes_on(run, shot)) continue;
        if (!shot->is_cleared)
            triggers_raise_for(&run->mechanics, ON_EXPIRY, attack_body(&run->mechanics, i), 0);
        if (!goes_on(run, shot)) shot_remove(run, i);
    }
}
