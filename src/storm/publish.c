#include "storm/publish.h"

#include "storm/guns.h"
#include "storm/score.h"
#include "storm/ships.h"

static float arrival(const StormRun *run, GameTime arrives, float warp_seconds) {
    return storm_now(run) >= arrives
               ? 1
               : clamp_f(1 + clock_since(&run->state.clock, arrives) / warp_seconds, 0, 0.999f);
}

static void publish_foes(StormRun *run) {
    for (int i = 0; i < run->foes.count; i++) {
        const StormFoe *foe = storm_foe(run, i);
        run->foe_snapshots[i] = (StormFoeSnapshot){
            .pose = store_pose(&run->foes, i),
            .velocity = foe->velocity,
            .heading = foe->heading,
            .row = foe->row,
            .visual_seed = run->foes.columns.slot[i],
            .arrival = arrival(run, foe->arrives, (float)time_to_seconds(foe->arrives - foe->born)),
            .since_struck = clock_since(&run->state.clock, foe->struck_at),
            .fullness = (float)foe->swallowed / (float)storm_foe_row(run, i)->capacity,
            .awake = foe->awake,
        };
    }
    for (int i = 0; i < run->segments.count; i++) {
        const Segment *segment = store_record(&run->segments, i);
        run->segment_snapshots[i] = (SegmentSnapshot){
            store_pose(&run->segments, i), segment->heading, store_radius(&run->segments, i),
            segment->row, storm_now(run) >= segment->arrives};
    }
}

static void publish_shots_geoms_and_gates(StormRun *run) {
    for (int i = 0; i < run->shots.count; i++) {
        const Shot *shot = store_record(&run->shots, i);
        run->shot_snapshots[i] =
            (ShotSnapshot){store_pose(&run->shots, i), shot->heading, shot->gun};
    }
    for (int i = 0; i < run->geoms.count; i++) {
        const Geom *geom = store_record(&run->geoms, i);
        run->geom_snapshots[i] =
            (GeomSnapshot){store_pose(&run->geoms, i), -clock_since(&run->state.clock, geom->ends)};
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
        .mode = run->mode,
        .status = storm_status(run),
        .players = run->players,
        .multiplier = now->multiplier,
        .peak_multiplier = now->peak_multiplier,
        .lives = now->spare_lives + run->players - ships_out(run),
        .bombs = now->bombs,
        .wave = now->wave,
        .wave_count = run->wave_count,
        .foes = {run->foe_snapshots, run->foes.count},
        .segments = {run->segment_snapshots, run->segments.count},
        .shots = {run->shot_snapshots, run->shots.count},
        .geoms = {run->geom_snapshots, run->geoms.count},
        .gates = {run->gate_snapshots, run->gates.count},
    };
    memcpy(seen->blasts, now->blasts, sizeof seen->blasts);
    memcpy(seen->zones, now->zones, sizeof seen->zones);
    for (int player = 0; player < run->players; player++) {
        const Ship *ship = &now->ships[player];
        seen->ships[player] =
            (ShipSnapshot){ship->pose,
                           ship->facing,
                           ship->aim,
                           ship->state == SHIP_FLYING,
                           ship->state == SHIP_OUT,
                           max_f(-clock_since(&now->clock, ship->shield_until), 0),
                           ship->gun,
                           gun_can_fire(run, ship)};
    }
    publish_foes(run);
    publish_shots_geoms_and_gates(run);
    return seen;
}
