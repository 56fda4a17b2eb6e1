#include "tide/tide.h"

#include "mechanics/budget.h"
#include "mechanics/systems.h"
#include "sim/schedule.h"
#include "tide/choices.h"
#include "tide/debug_draw.h"
#include "tide/ending.h"
#include "tide/event_types.h"
#include "tide/foes/ai.h"
#include "tide/foes/ai_list.h"
#include "tide/foes/deaths.h"
#include "tide/foes/foes.h"
#include "tide/foes/movement.h"
#include "tide/heroes/drafting.h"
#include "tide/heroes/heroes.h"
#include "tide/heroes/levels.h"
#include "tide/heroes/loadout.h"
#include "tide/heroes/rescue.h"
#include "tide/heroes/wounds.h"
#include "tide/history.h"
#include "tide/host.h"
#include "tide/ledger.h"
#include "tide/pilot/ability.h"
#include "tide/pilot/pilot.h"
#include "tide/practice.h"
#include "tide/publish.h"
#include "tide/report.h"
#include "tide/stage/director.h"
#include "tide/stage/laps.h"
#include "tide/stage/paths.h"
#include "tide/stage/pickups.h"
#include "tide/stage/sites.h"
#include "tide/state.h"
#include "tide/trials.h"
#include "tide/weapons/attacks.h"
#include "tide/weapons/hits.h"
#include "tide/weapons/weapons.h"

static const System SYSTEMS[] = {
    {"stats", EACH_TICK, tide_begin_tick, NULL},
    {"stragglers", EACH_TICK, director_recall_stragglers, director_straggler_period},
    {"laps", EACH_TICK, laps_update, NULL},
    {"director", EACH_TICK, director_spawn, NULL},
    {"sites", EACH_TICK, sites_place, NULL},
    {"paths", EACH_TICK, paths_refresh, paths_period},
    {"geometry", EACH_STEP, tide_begin_step, NULL},
    {"heroes", EACH_STEP, heroes_move, NULL},
    {"buffs", EACH_STEP, heroes_raise_events, NULL},
    {"statuses", EACH_STEP, tide_update_statuses, NULL},
    {"ai", EACH_STEP, ai_update, NULL},
    /* From here until the crowd moves, the grid is valid and no foe comes, goes or moves. */
    {"grid", EACH_STEP, foes_build_grid, NULL},
    {"triggers", EACH_STEP, tide_run_due, NULL},
    {"weapons", EACH_STEP, weapons_fire, NULL},
    {"attacks", EACH_STEP, attacks_move, NULL},
    {"bursts", EACH_STEP, weapons_fire_bursts, NULL},
    {"contact", EACH_STEP, wounds_touch_foes, NULL},
    {"dying", EACH_STEP, deaths_raise, NULL},
    {"crowd", EACH_STEP, foes_move, NULL},
    {"pickups", EACH_STEP, pickups_collect, NULL},
    {"deaths", EACH_STEP, deaths_reap, NULL},
    {"rescue", EACH_TICK, rescue_fallen, NULL},
    {"ending", EACH_TICK, ending_update, NULL},
    {"levels", EACH_TICK, levels_gain, NULL},
    {"effects", EACH_TICK, deaths_reap, NULL},
    {"drafts", EACH_TICK, drafting_open, NULL},
    {"history", EACH_TICK, history_update, NULL},
};

static void step(void *state, const Input *inputs) {
    TideRun *run = state;
    clock_begin_tick(&run->state.clock, inputs, run->players);
    Store *const stores[] = EVERY_TIDE_STORE(run);
    for (int i = 0; i < COUNT_OF(stores); i++) store_begin_tick(stores[i]);
    run->state.centre.was = run->state.centre.now;
    for (int player = 0; player < run->players; player++) {
        Hero *hero = &run->state.heroes[player];
        hero->pose.was = hero->pose.now;
        hero->lean = stick_to_vec2(inputs[player].move);
        hero->buttons = inputs[player].buttons;
    }
    budget_renew(&run->mechanics);
    if (run->state.drafting != NO_PLAYER)
        drafting_apply_command(run, inputs[run->state.drafting].command);
    else if (run->state.outcome == OUTCOME_ALIVE)
        schedule_run(SYSTEMS, COUNT_OF(SYSTEMS), run, &run->state.clock, run->meter);
}

/* Returns how many hit cooldowns the run has room for. */
static int hits_to_remember(const TideRun *run, int max_alive) {
    enum { FOR_EACH_FOE = 16, PLENTY = 1 << 19 };
    if (run->rules_version < RULES_MORE_HIT_COOLDOWNS) return max_alive;
    return max_i(max_alive, min_i(FOR_EACH_FOE * max_alive, PLENTY));
}

static void allocate(TideRun *run, RunContext context) {
    const TideRules *rules = run->rules;
    const int max_alive = tide_max_alive(run->tables, run->stage);
    Arena *arena = context.arena;
    store_init(&run->foes, arena, max_alive, sizeof(Foe));
    run->foes.parallel = context.parallel;
    store_init(&run->attacks, arena, rules->max_attacks, sizeof(Attack));
    store_init(&run->gems, arena, rules->max_gems, sizeof(Pickup));
    store_init(&run->items, arena, rules->max_items, sizeof(Pickup));
    run->waves = ARENA_ARRAY(arena, WaveProgress, run->tables->waves.count);
    run->foe_ais = ARENA_ARRAY(arena, FoeAi, AIS_PER_FOE * max_alive);
    run->flow = terrain_is_open(&run->terrain) && !run->terrain.stage->pathfinding
                    ? NULL
                    : ARENA_NEW(arena, Flow);
    run->sites_placed = ARENA_ARRAY(arena, int, run->tables->sites.count);
    run->bans = ARENA_ARRAY(arena, uint8_t, run->players * item_count(run->tables));
    run->foe_tallies = ARENA_ARRAY(arena, FoeTally, run->tables->foes.count);
    run->pickups_taken = ARENA_ARRAY(arena, int64_t, run->tables->pickups.count);
    run->uses = ARENA_ARRAY(arena, WeaponUse, run->tables->weapons.count);
    hits_init(run, arena);
    deaths_init(run, arena);
    hit_cooldowns_init(&run->cooldowns, arena, hits_to_remember(run, max_alive), context.limits);
    grid_init(&run->grid, arena, max_alive, tide_cell_size(run->tables, run->stage), context.simd,
              context.limits);
    if (run->rules_version >= RULES_SIFTING_IS_WORK) run->cooldowns.work_left = run->grid.work_left;
    crowd_init(&run->crowd, arena, max_alive);
    /* More foes can spawn and die while the slain are being removed, so the list has room for twice
     * the limit. */
    run->slain = ARENA_ARRAY(arena, Id, 2 * max_alive + 1);
    run->slain_deaths = ARENA_ARRAY(arena, uint8_t, 2 * max_alive + 1);
    run->foe_snapshots = ARENA_ARRAY(arena, FoeSnapshot, max_alive);
    run->attack_snapshots = ARENA_ARRAY(arena, AttackSnapshot, rules->max_attacks);
    run->pickup_snapshots = ARENA_ARRAY(arena, PickupSnapshot, rules->max_gems + rules->max_items);
}

static void *start(Tables tables, const Setup *setup, RunContext context) {
    static const DangerRow CALM = {.health = 1, .speed = 1, .damage = 1, .rate = 1, .score = 1};
    const Choices choices = choices_read(tables, setup);
    TideRun *run = ARENA_NEW(context.arena, TideRun);
    run->tables = tables.rows;
    run->rules = &run->tables->rules;
    run->events = context.events;
    run->limits = context.limits;
    run->meter = context.meter;
    run->rules_version = setup->rules_version;
    run->players = setup->players;
    run->stage = choices.stage;
    run->danger = choices.danger;
    run->challenge = choices.challenge;
    run->relic_drafts = setup->practice || choices.no_relics
                            ? 0
                            : run->tables->stages.rows[run->stage].relic_drafts;
    run->endless = choices.endless;
    run->danger_row = choices.danger == NO_ROW ? &CALM : &run->tables->dangers.rows[choices.danger];
    run->terrain = (Terrain){run->tables, &run->tables->stages.rows[run->stage], setup->seed};
    run->half_view = tide_half_view(run->tables, run->stage);
    allocate(run, context);
    run->state = (TideState){
        .clock = {.hz = run->rules->tick_hz},
        .spawns = random_stream(setup->seed, "spawns"),
        .drafts = random_stream(setup->seed, "drafts"),
        .drops = random_stream(setup->seed, "drops"),
        .combat = random_stream(setup->seed, "combat"),
        .level = 1,
        .drafting = NO_PLAYER,
        .relic_drafts_past = choices.relic != NO_ROW,
        .lap_toughness = 1,
        .lap_damage = 1,
        .history.seconds_apart = 1,
    };
    tide_host_init(run, &choices, context.arena);
    run->damage_by_source = ARENA_ARRAY(context.arena, double, ledger_source_count(run));
    mechanics_restart(&run->mechanics);
    for (int player = 0; player < run->players; player++) {
        hero_start(run, player, choices_hand(run->tables, &choices, player));
        choices_ban_items(run->tables, &choices, hero_bans(run, player));
    }
    run->setup_bonuses = run->state.heroes[0].hand.bonuses;
    drafting_open(run);
    return run;
}

static const WeaponUse *uses(const void *state) {
    return ((const TideRun *)state)->uses;
}

static const uint64_t STANDARD_TABLES[] = {0x0875938d0c047503u, 0x5e1f3536cb035094u, 0};

const Game TIDE_GAME = {
    .schema = &TIDE_SCHEMA,
    .name = "Ember Tide",
    .options = TIDE_OPTIONS,
    .standard_tables = STANDARD_TABLES,
    .event_types = {TIDE_EVENT_TYPES, TIDE_EVENT_KINDS},
    .practice = &TIDE_PRACTICE,
    .balance = {"weapons", uses, trials_write, trials_describe, tide_cause_of_loss},
    .flag_for_old_logs = "no-relics",
    .families = "families",
    .resolve_setup = tide_resolve_setup,
    .start = start,
    .step = step,
    .status = tide_status,
    .report = tide_report,
    .hash = tide_hash,
    .debug_draw = tide_debug_draw,
    .serialize = tide_serialize,
    .publish = tide_publish,
    .think = tide_think,
    .is_ability_moment = tide_is_ability_moment,
};
