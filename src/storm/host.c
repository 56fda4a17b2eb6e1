#include "storm/host.h"

#include "mechanics/allies.h"
#include "mechanics/hazards.h"
#include "mechanics/status_update.h"
#include "mechanics/systems.h"
#include "storm/actions.h"
#include "storm/foes.h"
#include "storm/ships.h"
#include "storm/walls.h"

static BodyInfo describe_ship(const StormRun *run, int player) {
    const Ship *ship = &run->state.ships[player];
    const Loadout *loadout = &run->mechanics.loadouts[player];
    return (BodyInfo){.alive = ship->state == SHIP_FLYING,
                      .entry = loadout->item_count ? loadout->items[0].entry : NO_ENTRY,
                      .place = ship->pose.now,
                      .radius = run->rules->ship_size,
                      .health = ship->health,
                      .max_health = ship_max_health(ship),
                      .cause = {{player, NO_SLOT}, NO_ROW, ship->gun_level + 1, 0}};
}

/* Searches pass over a foe that is still warping in. */
static BodyInfo describe_foe(const StormRun *run, int index) {
    const StormFoe *foe = storm_foe(run, index);
    const StormFoeRow *row = storm_foe_row(run, index);
    return (BodyInfo){.alive = foe->fate == FATE_LIVING,
                      .boss = row->boss,
                      .is_scenery = storm_now(run) < foe->arrives,
                      .entry = run->mechanics.book.first_foe + foe->row,
                      .place = store_place(&run->foes, index),
                      .radius = row->size,
                      .health = foe->health,
                      .max_health = foe->max_health,
                      .cause = player_cause(foe->flags & IS_ALLY
                                                ? ally_owner(&run->mechanics, foe->holder)
                                                : NO_PLAYER)};
}

static BodyInfo describe_shot(const StormRun *run, int index) {
    const Shot *shot = storm_shot(run, index);
    return (BodyInfo){.alive = !shot->is_cleared,
                      .entry = rulebook_weapon(&run->mechanics.book, shot->cause.weapon),
                      .place = store_place(&run->shots, index),
                      .radius = shot->numbers[GUN_SIZE],
                      .cause = shot->cause};
}

/* The world's place is the centre of the arena. */
static BodyInfo describe(const void *state, Kind kind, int index) {
    const StormRun *run = state;
    if (kind == KIND_FOE) return describe_foe(run, index);
    if (kind == KIND_PLAYER) return describe_ship(run, index);
    if (kind == KIND_ATTACK) return describe_shot(run, index);
    return (BodyInfo){.alive = true,
                      .entry = run->mechanics.world.rows[0].entry,
                      .cause = player_cause(NO_PLAYER)};
}

static BodyDetails detail(const void *state, Kind kind, int index) {
    const StormRun *run = state;
    if (kind == KIND_WORLD) return (BodyDetails){.facing = {1, 0}};
    if (kind == KIND_FOE)
        return (BodyDetails){.facing = storm_foe(run, index)->heading,
                             .speed = run->foes.columns.speed[index],
                             .base_health = storm_foe_row(run, index)->health,
                             .damage = storm_foe_row(run, index)->damage};
    if (kind == KIND_PLAYER) {
        const Ship *ship = &run->state.ships[index];
        return (BodyDetails){.moving = !vec2_is_zero(ship->lean),
                             .facing = ship->aim,
                             .course = ship->facing,
                             .speed = ship_speed(run, ship),
                             .base_health = 1};
    }
    const Shot *shot = storm_shot(run, index);
    return (BodyDetails){.facing = shot->heading,
                         .speed = shot->numbers[GUN_SPEED],
                         .damage = shot->numbers[GUN_DAMAGE],
                         .firing = shot->firing,
                         .hits = shot->hits,
                         .pierce = max_i(shot->hits_left - 1, 0),
                         .born = shot->born,
                         .ends = shot->ends};
}

static double read_word(const void *state, int word, int player) {
    const StormRun *run = state;
    const Ship *ship = &run->state.ships[player];
    switch ((StormWord)word) {
    case WORD_LIVES: return ships_lives(run);
    case WORD_BOMBS: return run->state.bombs;
    case WORD_MULTIPLIER: return run->state.multiplier;
    case WORD_SCORE: return (double)run->state.score;
    case WORD_WAVE: return run->state.wave;
    case WORD_FOES_SLAIN: return (double)run->state.kills;
    case WORD_COURSE: return vec2_degrees(ship->facing);
    case WORD_FIRING: return ship->firing;
    case WORD_DEATHS: return run->state.deaths;
    }
    return 0;
}

static const Stats *stats_of(const void *state, int player) {
    return &((const StormRun *)state)->state.ships[player].stats;
}

static void shift(void *state, Kind kind, int index, Vec2 offset) {
    StormRun *run = state;
    if (kind == KIND_PLAYER) {
        Ship *ship = &run->state.ships[index];
        ship_travel(run, ship, vec2_add(ship->pose.now, offset));
    } else if (kind == KIND_FOE) {
        const Vec2 from = store_place(&run->foes, index);
        store_move(&run->foes, index,
                   walls_travel(run, KIND_FOE, from, vec2_add(from, offset),
                                store_radius(&run->foes, index))
                       .place);
        storm_foe(run, index)->anchor =
            vec2_add(storm_foe(run, index)->anchor, vec2_sub(store_place(&run->foes, index), from));
    } else {
        store_move(&run->shots, index, vec2_add(store_place(&run->shots, index), offset));
    }
}

static void refresh(void *state, Kind kind, int index) {
    StormRun *run = state;
    if (kind == KIND_FOE) storm_foe_refresh(run, index);
    if (kind == KIND_PLAYER) ship_refresh_stats(run, &run->state.ships[index]);
}

static const Resistances *resistances(const void *state, int foe) {
    return &storm_foe_row(state, foe)->resists;
}

static float radius_of_row(const void *state, int row) {
    return ((const StormRun *)state)->tables->foes.rows[row].size;
}

static void drain(void *state, int index, double amount) {
    StormFoe *foe = storm_foe(state, index);
    foe->health -= amount;
    if (foe->health <= 0) storm_foe_die(state, index, FATE_SHOT);
}

static const Host HOST = {.describe = describe,
                          .detail = detail,
                          .read = read_word,
                          .stats = stats_of,
                          .apply = storm_apply_action,
                          .shift = shift,
                          .refresh = refresh,
                          .resistances = resistances,
                          .spawn = storm_spawn_for_swarm,
                          .radius_of_row = radius_of_row,
                          .drain = drain};

void storm_host_init(StormRun *run, Arena *arena) {
    enum { WORLD_ROWS = 3 };
    Rulebook *book = &run->mechanics.book;
    rulebook_build(book, (Tables){.schema = &STORM_SCHEMA, .rows = run->tables}, "guns",
                   run->rules->burn_interval, arena);
    Item *world = ARENA_ARRAY(arena, Item, WORLD_ROWS);
    world[0] = (Item){.entry = rulebook_entry(book, "modes", run->course.mode), .level = 1};
    world[1] = (Item){.entry = rulebook_entry(book, "arenas", run->mode->arena), .level = 1};
    world[2] = (Item){.entry = rulebook_entry(book, "levels", run->course.level), .level = 1};
    const MechanicsSetup setup = {
        .host = &HOST,
        .run = run,
        .rules_version = run->rules_version,
        .players = run->players,
        .seed = run->seed,
        .clock = &run->state.clock,
        .random = &run->state.combat,
        .foes = &run->foes,
        .attacks = &run->shots,
        .grid = &run->grid,
        .events = run->events,
        .limits = run->limits,
        .pulse_event = STORM_PULSE,
        .spread_event = STORM_SPREAD,
        .crowd = &run->mode->crowd,
        .geometry = run->mode->arena == NO_ROW
                        ? (Shapes){0}
                        : run->tables->arenas.rows[run->mode->arena].geometry,
        .geometry_entry = world[1].entry,
        .half_view = storm_half_arena(run->rules),
        .throw_seconds = run->rules->push_time,
    };
    mechanics_init(&run->mechanics, setup, world, WORLD_ROWS - (run->course.level == NO_ROW),
                   arena);
}

void storm_begin_tick(void *state) {
    mechanics_begin_tick(&((StormRun *)state)->mechanics);
}

void storm_begin_step(void *state) {
    mechanics_begin_step(&((StormRun *)state)->mechanics);
}

void storm_update_statuses(void *state) {
    statuses_update(&((StormRun *)state)->mechanics);
    hazards_carry(&((StormRun *)state)->mechanics);
}

void storm_run_due(void *state) {
    mechanics_run_due(&((StormRun *)state)->mechanics);
}
