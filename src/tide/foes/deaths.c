#include "tide/foes/deaths.h"

#include "mechanics/effects.h"
#include "mechanics/triggers.h"
#include "tide/foes/foes.h"
#include "tide/heroes/heroes.h"
#include "tide/stage/drops.h"
#include "tide/weapons/hits.h"

/* A weapon of several families takes the first that has a death of its own. */
void deaths_init(TideRun *run, Arena *arena) {
    const TideTables *tables = run->tables;
    run->weapon_deaths = ARENA_ARRAY(arena, uint8_t, tables->weapons.count);
    for (const FamilyRow *family = tables->families.rows;
         family < tables->families.rows + tables->families.count; family++)
        for (int row = 0; family->death && row < tables->weapons.count; row++)
            if (!run->weapon_deaths[row] &&
                tags_have(tables->weapons.rows[row].tags, family_tag(family)))
                run->weapon_deaths[row] = (uint8_t)family->death;
}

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
        if (foe_spawn_child(run, row->splits_into, vec2_along(place, out, row->radius), wave, 1,
                            (Body){0}) == NOBODY)
            return;
    }
}

static void reap(TideRun *run, int index, DeathKind death) {
    const Foe foe = *foe_at(run, index);
    const TideFoeRow *row = foe_row(run, index);
    const Vec2 place = store_place(&run->foes, index);
    if (run->foe_tallies[foe.kind].slain++ == 0) run->foe_tallies[foe.kind].fell_at = tide_now(run);
    run->state.kills += foe.rank != RANK_PROP;
    run->state.run_stats.props += foe.rank == RANK_PROP;
    Event event = {.kind = TIDE_KILLED,
                   .row = foe.row,
                   .place = place,
                   .amount = death,
                   .measure = store_radius(&run->foes, index)};
    tide_emit(run, event);
    event.kind = TIDE_BOSS_FELL;
    if (foe.rank == RANK_BOSS) tide_emit(run, event);
    pickups_drop_loot(run, row, place);
    drop_prize(run, foe.wave, place);
    if (row->explodes != NO_ROW && !(foe.flags & IS_ALLY) && !bursts_are_full(run))
        burst_queue(run,
                    hit_of_foe(run, row->explodes, index, foe_damage(run, index),
                               &run->mechanics.work_left),
                    place, vec2_toward(place, nearest_hero(run, place)->pose.now, vec2(1, 0)));
    foe_remove(run, index);
    if (row->splits_into != NO_ROW) split(run, row, foe.wave, place);
}

/* A death trigger may kill further foes, which this same loop then reaches. */
void deaths_raise(void *state) {
    TideRun *run = state;
    for (; run->deaths_raised < run->slain_count && anyone_hears(&run->mechanics, ON_DEATH);
         run->deaths_raised++) {
        const Body body = {KIND_FOE, run->slain[run->deaths_raised]};
        if (body_index(&run->mechanics, body) != NOBODY)
            triggers_raise_for(&run->mechanics, ON_DEATH, body, 0);
    }
}

/* A foe that splits off may be killed by a spawn trigger, and then waits for the next pass. */
static void reap_slain(TideRun *run) {
    deaths_raise(run);
    const int count = run->slain_count;
    for (int i = 0; i < count; i++) {
        const int index = store_find(&run->foes, run->slain[i]);
        if (index != NOBODY) reap(run, index, run->slain_deaths[i]);
    }
    run->deaths_raised = 0;
    run->slain_count -= count;
    memmove(run->slain_deaths, run->slain_deaths + count, (size_t)run->slain_count);
    memmove(run->slain, run->slain + count, (size_t)run->slain_count * sizeof(Id));
}

void deaths_reap(void *state) {
    TideRun *run = state;
    do reap_slain(run);
    while (effects_settle(&run->mechanics) || run->slain_count);
    pickups_finish_dropping(run);
}
