#include "tide/stage/laps.h"

/* Caps on the lap multipliers, to keep them finite. Larger values would play no differently. */
static const double MAX_TOUGHNESS = 1e12;
static const float MAX_DAMAGE = 1e9f;

static GameTime stage_length(const TideRun *run) {
    return time_from_seconds(run->terrain.stage->seconds);
}

static GameTime lap_length(const TideRun *run) {
    return time_from_seconds(max_f(run->terrain.stage->seconds * run->rules->endless_repeat, 1));
}

GameTime laps_stage_time(const TideRun *run) {
    return tide_now(run) - run->state.lap * lap_length(run);
}

void laps_update(void *state) {
    TideRun *run = state;
    TideState *now = &run->state;
    while (run->endless && laps_stage_time(run) >= stage_length(run)) {
        const double toughness = now->lap_toughness * run->rules->endless_toughness;
        now->lap++;
        now->lap_toughness = toughness < MAX_TOUGHNESS ? toughness : MAX_TOUGHNESS;
        now->lap_damage = min_f(now->lap_damage * run->rules->endless_damage, MAX_DAMAGE);
        limit_note(run->limits, LIMIT_LAP_GROWTH,
                   toughness > MAX_TOUGHNESS || now->lap_damage == MAX_DAMAGE);
        now->boss_came = false;
        for (int wave = 0; wave < run->tables->waves.count; wave++)
            if (time_from_seconds(run->tables->waves.rows[wave].from) >=
                stage_length(run) - lap_length(run))
                run->waves[wave].begun = false;
    }
}
