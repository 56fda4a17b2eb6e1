#include "storm/waves.h"

#include "storm/formations.h"
#include "storm/ships.h"

void waves_begin(StormRun *run, GameTime from) {
    run->state.wave_begins = from + time_from_seconds(run->rules->wave_pause);
    run->state.wave_announced = false;
    memset(run->state.sent, 0, sizeof run->state.sent);
}

/* Spawns the groups that are due, and returns whether the whole wave has spawned. Foes that would
 * exceed `max_alive` wait for a later tick. */
static bool spawn_due_groups(StormRun *run, const StormWaveRow *wave) {
    bool all_sent = true;
    for (int i = 0; i < wave->groups.count; i++) {
        const Group *group = &wave->groups.rows[i];
        int *sent = &run->state.sent[i];
        if (storm_now(run) >= run->state.wave_begins + time_from_seconds(group->at))
            *sent +=
                formation_spawn_batch(run, (SpawnBatch){"waves", wave->id, i + 1}, group->formation,
                                      group->foe, group->count - *sent, group->speed);
        all_sent &= *sent == group->count;
    }
    return all_sent;
}

static bool any_enemy(const StormRun *run) {
    for (int foe = 0; foe < run->foes.count; foe++)
        if (!(storm_foe(run, foe)->flags & IS_ALLY)) return true;
    return false;
}

void waves_spawn(void *state) {
    StormRun *run = state;
    StormState *now = &run->state;
    if (now->wave_row == NO_ROW || now->no_spawns || !ships_nearest(run, vec2(0, 0))) return;
    if (!now->wave_announced)
        storm_emit(run, (Event){.kind = STORM_WAVE, .row = now->wave_row, .amount = now->wave});
    now->wave_announced = true;
    if (!spawn_due_groups(run, &run->tables->waves.rows[now->wave_row]) || any_enemy(run)) return;
    now->wave_row = mode_next_wave(run->tables, run->mode_row, now->wave_row);
    if (now->wave_row == NO_ROW) return;
    now->wave++;
    waves_begin(run, storm_now(run));
}
