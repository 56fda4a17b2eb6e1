#include "storm/director.h"

#include "storm/foes.h"
#include "storm/formations.h"
#include "storm/gates.h"
#include "storm/placement.h"
#include "storm/ships.h"

static void spawn_batch(StormRun *run, const DirectorRow *row, int64_t number) {
    const float minutes = clock_since(&run->state.clock, time_from_seconds(row->from)) / 60;
    const SpawnBatch name = {"director", row->id, number};
    Random own, *random = batch_random(run, name, &own);
    const int foe = weights_draw(row->foes, random);
    const int formation = weights_draw(row->formations, random);
    const float share = formation == NO_ROW ? 1 : run->tables->formations.rows[formation].share;
    const int count = round_i(row->batch * share * (1 + row->batch_growth * minutes)),
              most = round_i((float)row->max_alive + row->max_alive_growth * minutes),
              room = min_i(most - storm_foes_outside_swarms(run), storm_spawn_room(run));
    if (foe == NO_ROW || (row->whole && count > room)) return;
    formation_spawn_batch(run, name, random,
                          (BatchPlan){formation, foe, min_i(count, room),
                                      row->speed * (1 + row->speed_growth * minutes)});
}

static void spawn_gate(StormRun *run) {
    const float arm = run->rules->gate_length / 2;
    const Vec2 place =
        place_clear_of_ships(run, place_anywhere(run, &run->state.spawns, 2 * arm), arm);
    gate_spawn(run, place, random_direction(&run->state.spawns));
}

/* The schedule keeps running while no ship is flying. Spawns that fall due then are skipped. */
static void run_row(StormRun *run, const DirectorRow *row, SpawnTimers *timers) {
    const GameTime from = time_from_seconds(row->from), now = storm_now(run);
    if (now < from || now >= time_from_seconds(row->until)) return;
    const bool spawns = ships_any_flying(run) && !run->state.no_spawns;
    const GameTime every = time_from_seconds(row->every);
    for (; from + timers->next_batch <= now; timers->next_batch += every)
        if (spawns) spawn_batch(run, row, 1 + timers->next_batch / every);
    if (!run->mode->gates || !spawns) return;
    timers->gates_owed += (double)row->gate_rate / run->state.clock.hz;
    while (timers->gates_owed >= 1) {
        spawn_gate(run);
        timers->gates_owed--;
    }
}

void storm_direct(void *state) {
    StormRun *run = state;
    const int borrowed = run->tables->modes.rows[run->course.mode].director,
              mode = borrowed == NO_ROW ? run->course.mode : borrowed;
    for (int i = 0; i < run->tables->director.count; i++) {
        const DirectorRow *row = &run->tables->director.rows[i];
        if (row->mode == mode && (row->level == NO_ROW || row->level == run->course.level))
            run_row(run, row, &run->spawn_timers[i]);
    }
}
