#include "storm/storm.h"

#include "mechanics/systems.h"
#include "sim/schedule.h"
#include "storm/behaviours.h"
#include "storm/bombs.h"
#include "storm/chains.h"
#include "storm/choices.h"
#include "storm/contact.h"
#include "storm/deaths.h"
#include "storm/debug_draw.h"
#include "storm/director.h"
#include "storm/dodges.h"
#include "storm/ending.h"
#include "storm/event_types.h"
#include "storm/firing.h"
#include "storm/foe_grid.h"
#include "storm/foes.h"
#include "storm/gates.h"
#include "storm/geoms.h"
#include "storm/holes.h"
#include "storm/host.h"
#include "storm/pilot/pilot.h"
#include "storm/practice.h"
#include "storm/publish.h"
#include "storm/score.h"
#include "storm/ships.h"
#include "storm/shots.h"
#include "storm/state.h"
#include "storm/waves.h"
#include "storm/wrap.h"
#include "storm/zones.h"

static const System SYSTEMS[] = {
    {"stats", EACH_TICK, storm_begin_tick, NULL},
    {"respawns", EACH_TICK, ships_respawn, NULL},
    {"waves", EACH_TICK, waves_spawn, NULL},
    {"director", EACH_TICK, storm_direct, NULL},
    {"geometry", EACH_STEP, storm_begin_step, NULL},
    {"ships", EACH_STEP, ships_move, NULL},
    {"statuses", EACH_STEP, storm_update_statuses, NULL},
    {"zones", EACH_STEP, zones_shrink, NULL},
    /* From here until the foes move, the grid is valid and no foe comes, goes or moves. */
    {"grid", EACH_STEP, storm_build_grids, NULL},
    {"arrivals", EACH_STEP, storm_begin_foes, NULL},
    {"triggers", EACH_STEP, storm_run_due, NULL},
    {"holes", EACH_STEP, holes_feed, NULL},
    {"guns", EACH_STEP, guns_fire, NULL},
    {"shots", EACH_STEP, shots_fly, NULL},
    {"bombs", EACH_STEP, bombs_spread, NULL},
    {"gates", EACH_STEP, gates_drift, NULL},
    {"contact", EACH_STEP, ships_touch_foes, NULL},
    {"dying", EACH_STEP, storm_raise_deaths, NULL},
    {"dodges", EACH_STEP, dodges_plan, NULL},
    {"foes", EACH_STEP, behaviours_move, NULL},
    {"deaths", EACH_STEP, storm_reap_foes, NULL},
    {"geoms", EACH_STEP, geoms_drift, NULL},
    {"edges", EACH_STEP, wrap_edges, NULL},
    {"chains", EACH_TICK, chains_pay, NULL},
    {"effects", EACH_TICK, storm_reap_foes, NULL},
    {"awards", EACH_TICK, score_award, NULL},
    {"ending", EACH_TICK, storm_check_ending, NULL},
};

static void step(void *state, const Input *inputs) {
    StormRun *run = state;
    clock_begin_tick(&run->state.clock, inputs, run->players);
    Store *const stores[] = EVERY_STORM_STORE(run);
    for (int i = 0; i < COUNT_OF(stores); i++) store_begin_tick(stores[i]);
    for (int player = 0; player < run->players; player++)
        ship_take_input(&run->state.ships[player], inputs[player]);
    if (run->state.outcome == OUTCOME_ALIVE)
        schedule_run(SYSTEMS, COUNT_OF(SYSTEMS), run, &run->state.clock, run->meter);
}

/* Returns the rules, with the numbers that the mode or level puts in their place. */
static const StormRules *rules_for(const StormTables *tables, const ModeRow *mode, Arena *arena) {
    const float least_cell = 4;
    StormRules *rules = ARENA_NEW(arena, StormRules);
    *rules = tables->rules;
    rules->half_width *= mode->zoom;
    rules->half_height *= mode->zoom;
    if (mode->max_alive) rules->max_alive = mode->max_alive;
    if (mode->par_score) rules->par_score = mode->par_score;
    if (mode->cell_size >= least_cell) rules->cell_size = mode->cell_size;
    return rules;
}

static void allocate(StormRun *run, RunContext context) {
    const StormRules *rules = run->rules;
    Arena *arena = context.arena;
    const int max_foes = rules->max_alive + rules->swarm_room;
    store_init(&run->foes, arena, max_foes, sizeof(StormFoe));
    run->foes.parallel = context.parallel;
    store_init(&run->segments, arena, rules->max_segments, sizeof(Segment));
    store_init(&run->shots, arena, rules->max_shots, sizeof(Shot));
    store_init(&run->geoms, arena, rules->max_geoms, sizeof(Geom));
    store_init(&run->gates, arena, rules->max_gates, sizeof(Gate));
    store_init(&run->pickups, arena, rules->max_pickups, sizeof(Geom));
    hit_cooldowns_init(&run->cooldowns, arena, max_foes, context.limits);
    run->loners.indices = ARENA_ARRAY(arena, int, max_foes);
    run->dying = ARENA_ARRAY(arena, Id, max_foes);
    run->spawn_timers = ARENA_ARRAY(arena, SpawnTimers, run->tables->director.count);
    run->uses = ARENA_ARRAY(arena, WeaponUse, run->tables->guns.count);
    run->slain = ARENA_ARRAY(arena, int64_t, run->tables->foes.count);
    run->gun_kills = ARENA_ARRAY(arena, int64_t, run->tables->guns.count);
    grid_init(&run->grid, arena, max_foes, rules->cell_size, context.simd, context.limits);
    if (run->rules_version >= RULES_SIFTING_IS_WORK) run->cooldowns.work_left = run->grid.work_left;
    grid_init(&run->segment_grid, arena, rules->max_segments, rules->cell_size, context.simd,
              context.limits);
    crowd_init(&run->crowd, arena, max_foes);
    firing_init(run, arena);
    run->foe_snapshots = ARENA_ARRAY(arena, StormFoeSnapshot, max_foes);
    run->large_foes = ARENA_ARRAY(arena, int, max_foes);
    run->segment_snapshots = ARENA_ARRAY(arena, SegmentSnapshot, rules->max_segments);
    run->shot_snapshots = ARENA_ARRAY(arena, ShotSnapshot, rules->max_shots);
    run->geom_snapshots = ARENA_ARRAY(arena, GeomSnapshot, rules->max_geoms + rules->max_pickups);
}

static void *start(Tables tables, const Setup *setup, RunContext context) {
    const StormChoices choices = storm_choices(tables, setup);
    StormRun *run = ARENA_NEW(context.arena, StormRun);
    run->tables = tables.rows;
    run->course = choices.course;
    run->mode = course_terms(run->tables, choices.course);
    run->rules = rules_for(run->tables, run->mode, context.arena);
    run->ships = choices.ships;
    run->is_daily = *setup_get(setup, "daily");
    run->first_wave = choices.wave;
    run->wave_count = course_wave_count(run->tables, choices.course);
    run->wraps = run->mode->arena != NO_ROW && run->tables->arenas.rows[run->mode->arena].wraps;
    run->events = context.events;
    run->limits = context.limits;
    run->meter = context.meter;
    run->rules_version = setup->rules_version;
    run->seed = setup->seed;
    run->players = setup->players;
    allocate(run, context);
    run->state = (StormState){
        .clock = {.hz = run->rules->tick_hz},
        .spawns = random_stream(setup->seed, "spawns"),
        .drops = random_stream(setup->seed, "drops"),
        .motion = random_stream(setup->seed, "motion"),
        .combat = random_stream(setup->seed, "combat"),
        .multiplier = 1,
        .peak_multiplier = 1,
        .spare_lives = max_i(run->mode->lives - 1, 0),
        .bombs = run->mode->bombs,
        .next_life = {run->rules->life_score, run->rules->life_score},
        .next_bomb = {run->rules->bomb_score, run->rules->bomb_score},
        .wave = choices.wave,
        .wave_row = course_wave(run->tables, choices.course, choices.wave),
    };
    storm_host_init(run, context.arena);
    mechanics_restart(&run->mechanics);
    for (int player = 0; player < run->players; player++) ship_start(run, player);
    waves_open(run);
    zones_start(run);
    storm_emit(run, (Event){.kind = STORM_STARTED});
    return run;
}

static const WeaponUse *uses(const void *state) {
    return ((const StormRun *)state)->uses;
}

static const uint64_t STANDARD_TABLES[] = {0x7a3c8fb5aaefcfd9u, 0x5b05263e81e7f882u, 0};

const Game STORM_GAME = {
    .schema = &STORM_SCHEMA,
    .name = "Prism Storm",
    .options = STORM_OPTIONS,
    .standard_tables = STANDARD_TABLES,
    .event_types = {STORM_EVENT_TYPES, STORM_EVENT_KINDS},
    .practice = &STORM_PRACTICE,
    .balance = {.table = "guns", .uses = uses},
    .has_prisms = true,
    .resolve_setup = storm_resolve_setup,
    .start = start,
    .step = step,
    .status = storm_status,
    .report = storm_report,
    .hash = storm_hash,
    .debug_draw = storm_debug_draw,
    .serialize = storm_serialize,
    .publish = storm_publish,
    .think = storm_think,
};
