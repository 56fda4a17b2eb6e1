#include "storm/guns.h"

#include "storm/foes.h"
#include "storm/tails.h"
#include "storm/zones.h"

void gun_set_level(const StormRun *run, Ship *ship, int level) {
    const GunRow *guns = run->tables->guns.rows;
    ship->gun = run->mode->gun;
    for (ship->gun_level = 0;
         ship->gun_level < level && ship->gun != NO_ROW && guns[ship->gun].next != NO_ROW;
         ship->gun_level++)
        ship->gun = guns[ship->gun].next;
}

bool gun_can_fire(const StormRun *run, const Ship *ship) {
    return ship->state == SHIP_FLYING && ship->gun != NO_ROW &&
           (run->mode->zones == 0 || zones_contain(run, ship->pose.now));
}

static void upgrade_if_due(StormRun *run, int player) {
    Ship *ship = &run->state.ships[player];
    const GunRow *gun = &run->tables->guns.rows[ship->gun];
    if (gun->next == NO_ROW || clock_since(&run->state.clock, ship->gun_since) < gun->lasts) return;
    ship->gun = gun->next;
    ship->gun_level++;
    ship->gun_since = storm_now(run);
    storm_emit(run, (Event){.kind = STORM_GUN_GREW,
                            .row = ship->gun,
                            .player = player,
                            .place = ship->pose.now});
}

static void fire_volley(StormRun *run, const Ship *ship) {
    const GunRow *gun = &run->tables->guns.rows[ship->gun];
    /* A shot lives long enough to cross the arena twice. Only one that orbits a hole ever
     * expires. */
    const GameTime ends =
        clock_in(&run->state.clock, 4 * vec2_length(storm_half_arena(run->rules)) / gun->speed);
    for (int i = 0; i < gun->barrels.count; i++) {
        const Barrel barrel = gun->barrels.rows[i];
        const int index =
            store_add(&run->shots, vec2_along(ship->pose.now, vec2_left(ship->aim), barrel.offset),
                      gun->size, gun->speed);
        if (!limit_note(run->limits, LIMIT_MAX_SHOTS, index == NOBODY))
            *(Shot *)store_record(&run->shots, index) =
                (Shot){vec2_turn(ship->aim, radians(barrel.angle)), ship->gun, ends};
    }
    storm_emit(run, (Event){.kind = STORM_FIRED,
                            .row = ship->gun,
                            .place = ship->pose.now,
                            .toward = ship->aim});
}

void guns_fire(void *state) {
    StormRun *run = state;
    for (int player = 0; player < run->players; player++) {
        Ship *ship = &run->state.ships[player];
        if (ship->state == SHIP_FLYING && ship->gun != NO_ROW) upgrade_if_due(run, player);
        while (ship->ready_at <= storm_now(run) && ship->firing && gun_can_fire(run, ship)) {
            fire_volley(run, ship);
            ship->ready_at += time_from_seconds(run->tables->guns.rows[ship->gun].cooldown);
        }
        /* An idle gun does not accumulate shots to fire later. */
        if (ship->ready_at < storm_now(run)) ship->ready_at = storm_now(run);
    }
}

/* The first body in a shot's path, and how far ahead it is. */
typedef struct Contact {
    int index;
    float ahead;
} Contact;

static Contact first_contact(const Store *store, Found found, Vec2 from, Vec2 heading) {
    Contact first = {NOBODY, INFINITY};
    for (int i = 0; i < found.count; i++) {
        const float ahead = store_distance_ahead(store, found.indices[i], from, heading);
        if (ahead < first.ahead) first = (Contact){found.indices[i], ahead};
    }
    return first;
}

/* The shot that wakes a hole does no damage, so that even a hole with 1 health wakes. */
static void hit_foe(StormRun *run, int index, int gun, Event event) {
    StormFoe *foe = storm_foe(run, index);
    const bool wakes = !foe->awake && storm_foe_row(run, index)->behaviour == BEHAVIOUR_HOLE;
    foe->struck_at = storm_now(run);
    foe->awake |= wakes;
    run->uses[gun].damage += !wakes;
    if (!wakes && --foe->health == 0) {
        foe->fate = FATE_SHOT;
        return;
    }
    event.kind = wakes ? STORM_WOKE : STORM_HIT;
    event.row = foe->row;
    storm_emit(run, event);
}

/* Moves one shot. Returns false if it hit something or has expired. */
static bool fly(StormRun *run, int index) {
    const Shot *shot = store_record(&run->shots, index);
    const Vec2 from = store_place(&run->shots, index);
    const Vec2 to =
        vec2_along(from, shot->heading, run->shots.columns.speed[index] * run->state.clock.dt);
    const float size = store_radius(&run->shots, index);
    const Contact foe =
        first_contact(&run->foes, storm_foes_sweep(run, from, to, size), from, shot->heading);
    const Contact tail =
        first_contact(&run->segments, tails_sweep(run, from, to, size), from, shot->heading);
    Event event = {
        .kind = STORM_HIT,
        .place = vec2_along(from, shot->heading,
                            clamp_f(min_f(foe.ahead, tail.ahead), 0, vec2_distance(from, to))),
        .toward = shot->heading};
    if (foe.index != NOBODY && foe.ahead <= tail.ahead) {
        hit_foe(run, foe.index, shot->gun, event);
        return false;
    }
    if (tail.index != NOBODY) {
        event.row = ((const Segment *)store_record(&run->segments, tail.index))->row;
        storm_emit(run, event);
        return false;
    }
    store_move(&run->shots, index, to);
    const Vec2 inside = storm_clamp_to_arena(run->rules, to, 0);
    if (inside.x == to.x && inside.y == to.y) return storm_now(run) < shot->ends;
    storm_emit(
        run,
        (Event){.kind = STORM_SPENT, .row = shot->gun, .place = inside, .toward = shot->heading});
    return false;
}

void shots_fly(void *state) {
    StormRun *run = state;
    for (int i = run->shots.count - 1; i >= 0; i--)
        if (!fly(run, i)) store_remove(&run->shots, i);
}
