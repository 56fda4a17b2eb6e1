#include "tide/host.h"

#include "mechanics/allies.h"
#include "mechanics/hazards.h"
#include "mechanics/holders.h"
#include "mechanics/status_update.h"
#include "mechanics/systems.h"
#include "tide/actions.h"
#include "tide/foes/damage.h"
#include "tide/foes/foes.h"
#include "tide/foes/travel.h"
#include "tide/heroes/heroes.h"
#include "tide/tables/language.h"

static BodyInfo describe_hero(const TideRun *run, int player) {
    const Hero *hero = &run->state.heroes[player];
    const Loadout *loadout = &run->mechanics.loadouts[player];
    return (BodyInfo){.alive = hero_is_alive(hero),
                      .entry = loadout->item_count ? loadout->items[0].entry : NO_ENTRY,
                      .place = hero->pose.now,
                      .radius = hero_row(run, hero)->radius,
                      .health = hero->health,
                      .max_health = hero_max_health(run, hero),
                      .cause = {{player, NO_SLOT}, NO_ROW, run->state.level, 0}};
}

static BodyInfo describe_foe(const TideRun *run, int index) {
    const Foe *foe = foe_at(run, index);
    return (BodyInfo){.alive = foe->health > 0,
                      .boss = foe->rank == RANK_BOSS,
                      .elite = foe->rank == RANK_ELITE,
                      .is_scenery = foe->rank == RANK_PROP,
                      .entry = run->mechanics.book.first_foe + foe->row,
                      .place = store_place(&run->foes, index),
                      .radius = store_radius(&run->foes, index),
                      .health = foe->health,
                      .max_health = foe_max_health(foe),
                      .cause = player_cause(foe->flags & IS_ALLY
                                                ? ally_owner(&run->mechanics, foe->holder)
                                                : NO_PLAYER)};
}

static BodyInfo describe_attack(const TideRun *run, int index) {
    const Hit *hit = &attack_at(run, index)->hit;
    return (BodyInfo){.alive = true,
                      .entry = rulebook_weapon(&run->mechanics.book, hit->weapon),
                      .place = store_place(&run->attacks, index),
                      .radius = hit->power.of[POWER_SIZE],
                      .cause = hit_cause(hit)};
}

/* The world's place is the centre of the view. */
static BodyInfo describe(const void *state, Kind kind, int index) {
    const TideRun *run = state;
    if (kind == KIND_FOE) return describe_foe(run, index);
    if (kind == KIND_PLAYER) return describe_hero(run, index);
    if (kind == KIND_ATTACK) return describe_attack(run, index);
    return (BodyInfo){.alive = true,
                      .entry = run->mechanics.world.rows[0].entry,
                      .place = run->state.centre.now,
                      .cause = player_cause(NO_PLAYER)};
}

/* A foe always faces the nearest hero. */
static BodyDetails detail(const void *state, Kind kind, int index) {
    const TideRun *run = state;
    if (kind == KIND_WORLD) return (BodyDetails){.facing = {1, 0}};
    if (kind == KIND_PLAYER) {
        const Hero *hero = &run->state.heroes[index];
        return (BodyDetails){.moving = !vec2_is_zero(hero->lean),
                             .facing = hero->facing,
                             .speed = hero_speed(run, hero),
                             .base_health = hero_row(run, hero)->health};
    }
    if (kind == KIND_FOE) {
        const Vec2 place = store_place(&run->foes, index);
        return (BodyDetails){.facing =
                                 vec2_toward(place, nearest_hero(run, place)->pose.now, vec2(1, 0)),
                             .speed = run->foes.columns.speed[index],
                             .base_health = foe_row(run, index)->health,
                             .damage = foe_damage(run, index)};
    }
    const Attack *attack = attack_at(run, index);
    return (BodyDetails){.facing = attack->heading,
                         .speed = attack->hit.power.of[POWER_SPEED],
                         .damage = attack->hit.power.of[POWER_DAMAGE],
                         .firing = attack->hit.firing,
                         .hits = attack->hits,
                         .pierce = max_i(attack->hits_left - 1, 0),
                         .born = attack->born,
                         .ends = attack->ends};
}

static double read_word(const void *state, int word, int player) {
    const TideRun *run = state;
    const Hero *hero = &run->state.heroes[player];
    switch ((TideWord)word) {
    case WORD_COINS: return floor(run->state.coins);
    case WORD_STILL: return time_to_seconds(tide_now(run) - hero->moved_at);
    case WORD_WEAPONS: return hero->hand.weapons.count;
    case WORD_CHARMS: return hero->hand.charms.count;
    case WORD_KILLS: return (double)run->state.kills;
    case WORD_LAP: return run->state.lap;
    }
    return 0;
}

static const Stats *stats_of(const void *state, int player) {
    return &((const TideRun *)state)->state.heroes[player].stats;
}

static void shift(void *state, Kind kind, int index, Vec2 offset) {
    TideRun *run = state;
    if (kind == KIND_PLAYER) {
        hero_travel(run, index, vec2_add(run->state.heroes[index].pose.now, offset));
        return;
    }
    if (kind == KIND_FOE) {
        foe_travel(run, index, vec2_add(store_place(&run->foes, index), offset));
        return;
    }
    store_move(&run->attacks, index, vec2_add(store_place(&run->attacks, index), offset));
    if (!attack_at(run, index)->follows)
        attack_at(run, index)->anchor = vec2_add(attack_at(run, index)->anchor, offset);
}

static void refresh(void *state, Kind kind, int index) {
    TideRun *run = state;
    if (kind == KIND_FOE) foe_refresh(run, index);
    if (kind == KIND_PLAYER) hero_refresh_stats(run, &run->state.heroes[index]);
}

static const Resistances *resistances(const void *state, int foe) {
    return &foe_row(state, foe)->resists;
}

static float radius_of_row(const void *state, int row) {
    return ((const TideRun *)state)->tables->foes.rows[row].radius;
}

static void drain(void *state, int foe, double amount) {
    foe_drain(state, foe, amount);
}

static const Host HOST = {.describe = describe,
                          .detail = detail,
                          .read = read_word,
                          .stats = stats_of,
                          .apply = tide_apply_action,
                          .shift = shift,
                          .refresh = refresh,
                          .resistances = resistances,
                          .spawn = tide_spawn_for_effect,
                          .radius_of_row = radius_of_row,
                          .drain = drain};

/* The rows that the run is played on: the stage, the danger and the shop's upgrades. */
static int list_world(const TideRun *run, const Choices *choices, Item *items) {
    const Rulebook *book = &run->mechanics.book;
    int count = 0;
    items[count++] = (Item){.entry = rulebook_entry(book, "stages", run->stage), .level = 1};
    items[count++] = (Item){.entry = rulebook_entry(book, "dangers", run->danger), .level = 1};
    if (run->challenge != NO_ROW)
        items[count++] =
            (Item){.entry = rulebook_entry(book, "challenges", run->challenge), .level = 1};
    for (int row = 0; row < run->tables->shop.count; row++)
        if (choices->shop.of_row[row])
            items[count++] = (Item){.kind = ITEM_BLESSING,
                                    .entry = rulebook_entry(book, "shop", row),
                                    .level = choices->shop.of_row[row]};
    return count;
}

void tide_host_init(TideRun *run, const Choices *choices, Arena *arena) {
    rulebook_build(&run->mechanics.book, (Tables){.schema = &TIDE_SCHEMA, .rows = run->tables},
                   "weapons", run->rules->burn_interval, arena);
    Item *world = ARENA_ARRAY(arena, Item, 3 + run->tables->shop.count);
    const MechanicsSetup setup = {
        .host = &HOST,
        .run = run,
        .rules_version = run->rules_version,
        .players = run->players,
        .seed = run->terrain.seed,
        .clock = &run->state.clock,
        .random = &run->state.combat,
        .foes = &run->foes,
        .attacks = &run->attacks,
        .grid = &run->grid,
        .events = run->events,
        .limits = run->limits,
        .pulse_event = TIDE_PULSE,
        .spread_event = TIDE_SPREAD,
        .crowd = &run->terrain.stage->crowd,
        .geometry = run->terrain.stage->geometry,
        .geometry_entry = rulebook_entry(&run->mechanics.book, "stages", run->stage),
        .half_view = run->half_view,
        .throw_seconds = run->rules->knockback_time,
    };
    mechanics_init(&run->mechanics, setup, world, list_world(run, choices, world), arena);
}

void tide_begin_tick(void *state) {
    mechanics_begin_tick(&((TideRun *)state)->mechanics);
}

void tide_begin_step(void *state) {
    mechanics_begin_step(&((TideRun *)state)->mechanics);
}

/* An enraged boss gains speed once a tick, but in every step while it has a status. Replays depend
 * on that difference. */
void tide_update_statuses(void *state) {
    TideRun *run = state;
    const int boss = run->state.boss_enraged ? store_find(&run->foes, run->state.boss) : NOBODY;
    const bool is_watched =
        boss != NOBODY && holder_at(&run->mechanics, foe_at(run, boss)->holder)->is_watched;
    statuses_update(&run->mechanics);
    if (is_watched) foe_refresh(run, boss);
    hazards_carry(&run->mechanics);
}

void tide_run_due(void *state) {
    mechanics_run_due(&((TideRun *)state)->mechanics);
}
