#include "storm/publish.h"

#include "mechanics/crowd_look.h"
#include "mechanics/holders.h"
#include "mechanics/publish.h"
#include "storm/ending.h"
#include "storm/foes.h"
#include "storm/guns.h"
#include "storm/ships.h"
#include "storm/waves.h"

static float arrival(const StormRun *run, GameTime arrives, float warp_seconds) {
    return storm_now(run) >= arrives
               ? 1
               : clamp_f(1 + clock_since(&run->state.clock, arrives) / warp_seconds, 0, 0.999f);
}

/* A foe that flows has no velocity or heading of its own, so they are taken from its last move. For
 * a mote that flows, only the members needed to draw it are filled in. */
static void publish_foe(const StormRun *run, int index, StormFoeSnapshot *seen) {
    const StormFoe *foe = storm_foe(run, index);
    const StatusSummary *statuses = holder_summary(&run->mechanics, foe->holder);
    const Pose pose = store_pose(&run->foes, index);
    memset(seen, 0, sizeof *seen);
    seen->pose = pose;
    seen->velocity = vec2_scale(vec2_sub(pose.now, pose.was), (float)run->state.clock.hz);
    seen->row = foe->row;
    seen->visual_seed = run->foes.columns.slot[index];
    seen->arrival = 1;
    seen->health_share = 1;
    seen->tint = statuses->tint;
    seen->is_slowed = foe->flags & IS_SLOWED;
    seen->is_burning = foe->flags & IS_BURNING;
    seen->is_immune = statuses->damage_taken <= 0;
    crowd_look(&seen->crowd, &run->mechanics, index, foe->holder, foe->flags);
    const StormFoeRow *row = storm_foe_row(run, index);
    if (foe->flows && is_mote(row) && !row->boss) return;
    seen->since_struck = clock_since(&run->state.clock, foe->struck_at);
    seen->health_share = (float)(foe->health / foe->max_health);
    if (!foe->flows) seen->velocity = foe->velocity;
    seen->heading = foe->flows ? vec2_unit_or(seen->velocity, foe->heading) : foe->heading;
    seen->guard = storm_foe_guard(run, index);
    seen->arrival = arrival(run, foe->arrives, (float)time_to_seconds(foe->arrives - foe->born));
    seen->fullness = (float)foe->swallowed / (float)row->capacity;
    seen->awake = foe->awake;
    seen->is_ally = foe->flags & IS_ALLY;
    seen->is_solid = foe->flags & IS_SOLID;
    seen->is_stunned = foe->flags & IS_STUNNED;
}

static void publish_part(void *state, Part part) {
    const StormRun *run = state;
    for (int i = part.first; i < part.end; i++) {
        prefetch_foe(run, i + LOOK_AHEAD);
        publish_foe(run, i, &run->foe_snapshots[i]);
    }
}

static void publish_foes(StormRun *run) {
    parallel_for(run->foes.parallel, run->foes.count, publish_part, run);
    int large = 0;
    for (int i = 0; i < run->foes.count; i++) {
        const StormFoeRow *row = &run->tables->foes.rows[run->foe_snapshots[i].row];
        if (!is_mote(row) || row->boss || row->behaviour == BEHAVIOUR_HOLE)
            run->large_foes[large++] = i;
    }
    run->snapshot.large_foes.rows = run->large_foes;
    run->snapshot.large_foes.count = large;
    for (int i = 0; i < run->segments.count; i++) {
        const Segment *segment = store_record(&run->segments, i);
        run->segment_snapshots[i] = (SegmentSnapshot){
            store_pose(&run->segments, i), segment->heading, store_radius(&run->segments, i),
            segment->row, storm_now(run) >= segment->arrives};
    }
}

static void publish_geoms(const StormRun *run, const Store *store, GeomSnapshot *snapshots) {
    for (int i = 0; i < store->count; i++) {
        const Geom *geom = store_record(store, i);
        snapshots[i] =
            (GeomSnapshot){store_pose(store, i), -clock_since(&run->state.clock, geom->ends),
                           geom->row, geom->is_drawn_in};
    }
}

static float shot_speed(const StormRun *run, const Ship *ship) {
    if (ship->gun == NO_ROW) return 0;
    const Preview preview =
        preview_of(&run->snapshot.mechanics, player_of_ship(run, ship), ship->gun_level + 1);
    return (float)number_evaluate(run->tables->guns.rows[ship->gun].numbers[GUN_SPEED],
                                  &preview.scope) *
           stat_factor(&ship->stats, SHIP_SHOT_SPEED);
}

static void publish_shots_and_gates(StormRun *run) {
    for (int i = 0; i < run->shots.count; i++) {
        const Shot *shot = storm_shot(run, i);
        const bool orbits = run->tables->guns.rows[shot->cause.weapon].motion == SHOT_ORBIT;
        run->shot_snapshots[i] =
            (ShotSnapshot){.pose = store_pose(&run->shots, i),
                           .heading = orbits ? vec2_left(shot->heading) : shot->heading,
                           .gun = shot->cause.weapon,
                           .size = shot->numbers[GUN_SIZE],
                           .speed = shot->numbers[GUN_SPEED],
                           .is_hostile = shot_is_hostile(shot),
                           .player = shot->cause.owner.player,
                           .barrel = shot->firing.index,
                           .age = clock_since(&run->state.clock, shot->born)};
    }
    for (int i = 0; i < run->gates.count; i++) {
        const Gate *gate = store_record(&run->gates, i);
        run->gate_snapshots[i] = (GateSnapshot){
            store_pose(&run->gates, i), vec2_scale(gate->axis, store_radius(&run->gates, i)),
            arrival(run, gate->arrives, run->rules->warp_time)};
    }
}

const void *storm_publish(void *state) {
    StormRun *run = state;
    const StormState *now = &run->state;
    StormSnapshot *seen = &run->snapshot;
    *seen = (StormSnapshot){
        .tables = run->tables,
        .rules = run->rules,
        .mode = run->mode,
        .course = run->course,
        .wraps = run->wraps,
        .is_daily = run->is_daily,
        .medal = storm_medal(run),
        .records = now->records,
        .slain = run->slain,
        .gun_kills = run->gun_kills,
        .first_wave = run->first_wave,
        .status = storm_status(run),
        .players = run->players,
        .multiplier = now->multiplier,
        .peak_multiplier = now->peak_multiplier,
        .lives = ships_lives(run),
        .bombs = now->bombs,
        .deaths = now->deaths,
        .wave = now->wave,
        .wave_count = run->wave_count,
        .par_left = waves_par_left(run),
        .foes = {run->foe_snapshots, run->foes.count},
        .segments = {run->segment_snapshots, run->segments.count},
        .shots = {run->shot_snapshots, run->shots.count},
        .geoms = {run->geom_snapshots, run->geoms.count},
        .pickups = {run->geom_snapshots + run->geoms.count, run->pickups.count},
        .gates = {run->gate_snapshots, run->gates.count},
    };
    mechanics_publish(&run->mechanics, &seen->mechanics);
    memcpy(seen->blasts, now->blasts, sizeof seen->blasts);
    memcpy(seen->zones, now->zones, sizeof seen->zones);
    for (int player = 0; player < run->players; player++) {
        const Ship *ship = &now->ships[player];
        seen->ships[player] =
            (ShipSnapshot){.pose = ship->pose,
                           .facing = ship->facing,
                           .aim = ship->aim,
                           .flying = ship->state == SHIP_FLYING,
                           .out = ship->state == SHIP_OUT,
                           .shield_left = max_f(-clock_since(&now->clock, ship->shield_until), 0),
                           .gun = ship->gun,
                           .can_fire = gun_can_fire(run, ship),
                           .health = (float)ship->health,
                           .max_health = (float)ship_max_health(ship),
                           .speed = ship_speed(run, ship),
                           .shot_speed = shot_speed(run, ship),
                           .row = row_list_for(run->ships, player),
                           .dash = ship_dash(run, ship)};
    }
    publish_foes(run);
    publish_shots_and_gates(run);
    publish_geoms(run, &run->geoms, run->geom_snapshots);
    publish_geoms(run, &run->pickups, run->geom_snapshots + run->geoms.count);
    return seen;
}
