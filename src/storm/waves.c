#include "storm/waves.h"

#include "storm/formations.h"
#include "storm/score.h"
#include "storm/ships.h"

void waves_begin(StormRun *run, GameTime from) {
    run->state.wave_begins = from + time_from_seconds(run->rules->wave_pause);
    run->state.wave_announced = false;
    memset(run->state.sent, 0, sizeof run->state.sent);
}

void waves_open(StormRun *run) {
    run->state.wave_start =
        (WaveStart){storm_now(run), run->state.score, run->state.multiplier, run->state.deaths};
    waves_begin(run, storm_now(run));
}

bool waves_restart_on_death(const StormRun *run) {
    const int row = run->state.wave_row;
    return run->wave_count > 0 && (row == NO_ROW || !run->tables->waves.rows[row].goes_on);
}

void waves_rewind(StormRun *run) {
    run->state.score = run->state.wave_start.score;
    run->state.multiplier = run->state.wave_start.multiplier;
    store_clear(&run->geoms);
}

float waves_par_left(const StormRun *run) {
    if (run->state.wave_row == NO_ROW) return 0;
    return max_f(run->tables->waves.rows[run->state.wave_row].par -
                     clock_since(&run->state.clock, run->state.wave_start.time),
                 0);
}

/* A wave that starts again sends the same foes, under batch numbers that are 100 higher. */
static int spawn_group(StormRun *run, const StormWaveRow *wave, int nth) {
    const Group *group = &wave->groups.rows[nth];
    SpawnBatch name = {"waves", wave->id, nth + 1};
    Random own, *random = batch_random(run, name, &own);
    if (!wave->goes_on)
        name.number += 100 * (int64_t)(run->state.deaths - run->state.wave_start.deaths);
    return formation_spawn_batch(run, name, random,
                                 (BatchPlan){group->formation, group->foe,
                                             group->count - run->state.sent[nth], group->speed});
}

/* Spawns the groups that are due, and returns whether the whole wave has spawned. Foes that would
 * exceed `max_alive` wait for a later tick. */
static bool spawn_due_groups(StormRun *run, const StormWaveRow *wave) {
    bool all_sent = true;
    for (int i = 0; i < wave->groups.count; i++) {
        const Group *group = &wave->groups.rows[i];
        int *sent = &run->state.sent[i];
        if (storm_now(run) >= run->state.wave_begins + time_from_seconds(group->at))
            *sent += spawn_group(run, wave, i);
        all_sent &= *sent == group->count;
    }
    return all_sent;
}

static bool any_enemy(const StormRun *run) {
    for (int foe = 0; foe < run->foes.count; foe++)
        if (!(storm_foe(run, foe)->flags & IS_ALLY)) return true;
    return false;
}

/* Moves the wave's schedule forward, so that its next group is due now. */
static void hurry(StormRun *run, const StormWaveRow *wave) {
    float next = INFINITY;
    for (int i = 0; i < wave->groups.count; i++)
        if (run->state.sent[i] < wave->groups.rows[i].count)
            next = min_f(next, wave->groups.rows[i].at);
    if (next < INFINITY && storm_now(run) >= run->state.wave_begins)
        run->state.wave_begins = storm_now(run) - time_from_seconds(next);
}

void waves_spawn(void *state) {
    StormRun *run = state;
    StormState *now = &run->state;
    if (now->wave_row == NO_ROW || now->no_spawns || !ships_any_flying(run)) return;
    if (!now->wave_announced)
        storm_emit(run, (Event){.kind = STORM_WAVE, .row = now->wave_row, .amount = now->wave});
    now->wave_announced = true;
    const StormWaveRow *wave = &run->tables->waves.rows[now->wave_row];
    if (run->rules->waves_hurry && !any_enemy(run)) hurry(run, wave);
    if (!spawn_due_groups(run, wave) || any_enemy(run)) return;
    score_add(run, round_i(waves_par_left(run) * (float)run->rules->par_score),
              ships_nearest(run, vec2(0, 0))->pose.now);
    now->wave_row = course_next_wave(run->tables, run->course, now->wave_row);
    if (now->wave_row == NO_ROW) return;
    now->wave++;
    waves_open(run);
}
