#include "storm/practice.h"

#include "mechanics/budget.h"
#include "mechanics/practice.h"
#include "mechanics/systems.h"
#include "storm/deaths.h"
#include "storm/foes.h"
#include "storm/formations.h"
#include "storm/geoms.h"
#include "storm/guns.h"
#include "storm/ships.h"
#include "storm/walls.h"
#include "storm/waves.h"

static void grant_gun(void *state, int row) {
    StormRun *run = state;
    budget_renew(&run->mechanics);
    ship_take_gun(run, &run->state.ships[0], row);
    run->state.ships[0].gun_since = storm_now(run);
}

static void spawn_foe(void *state, int row) {
    StormRun *run = state;
    formation_spawn(run, &run->state.spawns, (BatchPlan){NO_ROW, row, 1, 1});
}

/* A dummy counts as having begun, so its timers never start. */
static void put_dummy(StormRun *run, int row, Vec2 place) {
    const Vec2 heading = vec2_toward(place, run->state.ships[0].pose.now, vec2(-1, 0));
    const int foe = storm_spawn(run, row, place, heading, 1, 0);
    if (foe == NOBODY) return;
    storm_foe(run, foe)->has_begun = true;
    dummies_add(&run->state.dummies, &run->foes, foe, row);
    storm_foe_refresh(run, foe);
}

static void place_dummy(void *state, int row) {
    StormRun *run = state;
    const Ship *ship = &run->state.ships[0];
    Dummies *dummies = &run->state.dummies;
    const int replaced = dummies_make_room(dummies, &run->foes);
    if (replaced != NOBODY) storm_foe_remove(run, replaced);
    const Vec2 inward = vec2_toward(ship->pose.now, vec2(0, 0), vec2(1, 0));
    put_dummy(
        run, row,
        dummies_find_place(dummies, ship->pose.now, inward, run->tables->foes.rows[row].size));
}

static void hold_dummies(void *state) {
    StormRun *run = state;
    dummies_hold(&run->state.dummies, &run->foes);
}

/* Turning spawns off also removes every foe but the dummies, and so the wave starts again. */
static void set_spawns(void *state, int off) {
    StormRun *run = state;
    if (off || run->state.no_spawns) waves_begin(run, storm_now(run));
    run->state.no_spawns = off;
    for (int foe = run->foes.count - 1; off && foe >= 0; foe--)
        if (!dummies_include(&run->state.dummies, &run->foes, foe)) storm_foe_remove(run, foe);
}

static void give_status(void *state, int row) {
    practice_give_status(&((StormRun *)state)->mechanics, KIND_PLAYER, row);
    storm_reap_foes(state);
}

static void afflict_foes(void *state, int row) {
    practice_give_status(&((StormRun *)state)->mechanics, KIND_FOE, row);
    storm_reap_foes(state);
}

static void drop_pickup(void *state, int row) {
    enum { DISTANCE = 160 };
    StormRun *run = state;
    const Ship *ship = &run->state.ships[0];
    geoms_drop(run, row, 1,
               walls_confine(run, KIND_PLAYER, vec2_along(ship->pose.now, ship->facing, DISTANCE),
                             run->rules->ship_size));
}

/* Sets the clock. Every foe, shot, geom and gate is removed, since their timers refer to the old
 * time, and the dummies are placed anew. */
static void jump_to(StormRun *run, GameTime time, Dummies dummies) {
    run->state.clock.now = time;
    Store *const stores[] = EVERY_STORM_STORE(run);
    for (int i = 0; i < COUNT_OF(stores); i++) store_clear(stores[i]);
    mechanics_restart(&run->mechanics);
    hit_cooldowns_expire(&run->cooldowns, INT64_MAX);
    for (int i = 0; i < run->tables->director.count; i++) {
        const GameTime since = time - time_from_seconds(run->tables->director.rows[i].from);
        run->spawn_timers[i] = (SpawnTimers){since > 0 ? since : 0, 0};
    }
    for (Ship *ship = run->state.ships; ship < run->state.ships + run->players; ship++) {
        ship->returns_at = ship->shield_until = ship->ready_at = ship->gun_since = ship->moved_at =
            time;
        ship_take_gun(run, ship, ship->gun);
    }
    run->state.gate_chain_ends = 0;
    memset(run->state.chains, 0, sizeof run->state.chains);
    waves_open(run);
    run->state.dummies.count = 0;
    for (int i = 0; i < dummies.count; i++)
        put_dummy(run, dummies.list[i].row, dummies.list[i].place);
}

static void jump_to_minute(void *state, int minute) {
    StormRun *run = state;
    jump_to(run, time_from_seconds(60.0 * minute),
            dummies_present(&run->state.dummies, &run->foes));
}

static int last_minute(const void *state) {
    const float seconds = ((const StormRun *)state)->mode->seconds;
    return seconds > 0 ? practice_last_minute_before(seconds) : NO_LAST_MINUTE;
}

static void set_damage(void *state, int off) {
    ((StormRun *)state)->state.invulnerable = off;
}

static bool is_damage_off(const void *state) {
    return ((const StormRun *)state)->state.invulnerable;
}

static bool are_spawns_off(const void *state) {
    return ((const StormRun *)state)->state.no_spawns;
}

static bool fits(const void *state, const void *old_state) {
    const StormRun *run = state, *old = old_state;
    const Store *const stores[] = EVERY_STORM_STORE(run);
    const Store *const old_stores[] = EVERY_STORM_STORE(old);
    return run->wave_count == old->wave_count && mechanics_fit(&run->mechanics, &old->mechanics) &&
           practice_stores_fit(stores, old_stores, COUNT_OF(stores));
}

static void refresh(void *state, const void *old_state) {
    StormRun *run = state;
    const StormRun *old = old_state;
    clock_set_rate(&run->state.clock, run->rules->tick_hz);
    for (int foe = 0; foe < run->foes.count; foe++) {
        const StormFoeRow *row = storm_foe_row(run, foe);
        run->foes.columns.radius[foe] = row->size;
        storm_foe_refresh(run, foe);
        StormFoe *record = storm_foe(run, foe);
        const int gained = row->health - storm_foe_row(old, foe)->health;
        record->health = clamp_d(record->health + gained, 1, INFINITY);
        record->max_health = clamp_d(record->max_health + gained, record->health, INFINITY);
    }
    for (Ship *ship = run->state.ships; ship < run->state.ships + run->players; ship++) {
        if (ship_first_gun(run, ship) !=
            ship_first_gun(old, &old->state.ships[player_of_ship(run, ship)]))
            gun_set_level(run, ship, ship->gun_level);
        ship_take_gun(run, ship, ship->gun);
    }
    if (run->wave_count > 0)
        run->state.wave_row = course_wave(run->tables, run->course, run->state.wave);
}

/* A gun that the ship was granted is found again by its id. Any other follows from its level. */
static void carry_ship(StormRun *run, const StormRun *old, int player) {
    const Ship *was = &old->state.ships[player];
    Ship *ship = &run->state.ships[player];
    ship->pose = was->pose;
    gun_set_level(run, ship, was->gun_level);
    if (was->gun == NO_ROW || was->gun == gun_at_level(old, was, was->gun_level).row) return;
    const int gun = practice_same_row(&run->mechanics, &old->mechanics, "guns", was->gun);
    if (gun != NO_ROW) ship_take_gun(run, ship, gun);
}

static void carry(void *state, const void *old_state) {
    StormRun *run = state;
    const StormRun *old_run = old_state;
    const StormState *old = &old_run->state;
    for (int player = 0; player < run->players; player++) carry_ship(run, old_state, player);
    run->state.score = old->score;
    run->state.multiplier = old->multiplier;
    run->state.invulnerable = old->invulnerable;
    run->state.no_spawns = old->no_spawns;
    run->state.wave = min_i(max_i(old->wave, 1), run->wave_count);
    run->state.wave_row = course_wave(run->tables, run->course, run->state.wave);
    jump_to(run, old->clock.now,
            practice_carry_dummies(&old->dummies, &run->mechanics, &old_run->mechanics));
}

/* A tool's place in this list is the number of its command, so only append to it. */
static const Tool TOOLS[] = {
    {"Guns", TOOL_ROW, "guns", grant_gun, .help = "Arms the ship with it."},
    {"Foes", TOOL_ROW, "foes", spawn_foe, .help = "Spawns one."},
    {"Minute", TOOL_MINUTE, NULL, jump_to_minute, .help = "Sets the clock. Only the dummies stay."},
    {"Damage", TOOL_SWITCH, NULL, set_damage, .help = "While it is off, nothing can hurt you.",
     .is_off = is_damage_off},
    {"Dummies", TOOL_ROW, "foes", place_dummy,
     .help = "Places a foe that stands still and never dies."},
    {"Spawns", TOOL_SWITCH, NULL, set_spawns,
     .help = "Off clears the field of all but the dummies.", .is_off = are_spawns_off},
    {"Pickups", TOOL_ROW, "pickups", drop_pickup, .help = "Drops one in front of you."},
    {"Statuses", TOOL_ROW, "statuses", give_status, .help = "Gives you one stack of it.",
     .built_ins = BUILT_IN_STATUSES},
    {"Afflict", TOOL_ROW, "statuses", afflict_foes,
     .help = "Gives every foe one stack of a status.", .built_ins = BUILT_IN_STATUSES},
};

const Practice STORM_PRACTICE = {TOOLS, COUNT_OF(TOOLS), fits,       refresh,
                                 carry, hold_dummies,    last_minute};
