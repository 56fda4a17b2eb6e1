#include "tide/foes/deaths.h"

#include "tide/foes/foes.h"
#include "tide/heroes/heroes.h"
#include "tide/stage/pickups.h"
#include "tide/weapons/hits.h"

static void drop_prize(TideRun *run, int wave, Vec2 place) {
    const int prize = wave == NO_WAVE
                          ? NO_ROW
                          : weights_draw(run->tables->waves.rows[wave].prize, &run->state.drops);
    if (prize != NO_ROW) pickups_drop(run, prize, place);
}

static void split(TideRun *run, const TideFoeRow *row, int wave, Vec2 place) {
    const Vec2 first = random_direction(&run->state.spawns);
    for (int nth = 0; nth < row->split_count; nth++) {
        const Vec2 out = vec2_turn(first, TAU * (float)nth / (float)row->split_count);
        if (foe_spawn_child(run, row->splits_into, vec2_along(place, out, row->radius), wave) ==
            NOBODY)
            return;
    }
}

static void reap(TideRun *run, int index) {
    const Foe foe = *foe_at(run, index);
    const TideFoeRow *row = foe_row(run, index);
    const Vec2 place = store_place(&run->foes, index);
    run->foe_tallies[foe.kind].slain++;
    run->state.kills += foe.rank != RANK_PROP;
    run->state.run_stats.props += foe.rank == RANK_PROP;
    Event event = {.kind = TIDE_KILLED,
                   .row = foe.row,
                   .place = place,
                   .measure = store_radius(&run->foes, index)};
    tide_emit(run, event);
    event.kind = TIDE_BOSS_FELL;
    if (foe.rank == RANK_BOSS) tide_emit(run, event);
    pickups_drop_loot(run, row, place);
    drop_prize(run, foe.wave, place);
    if (row->explodes != NO_ROW)
        burst_queue(run, hit_of_foe(run, row->explodes, foe.kind, foe_damage(run, index)), place,
                    vec2_toward(place, nearest_hero(run, place)->pose.now, vec2(1, 0)));
    foe_remove(run, index);
    if (row->splits_into != NO_ROW) split(run, row, foe.wave, place);
}

void deaths_reap(void *state) {
    TideRun *run = state;
    for (int i = 0; i < run->slain_count; i++) reap(run, store_find(&run->foes, run->slain[i]));
    run->slain_count = 0;
    pickups_finish_dropping(run);
}
