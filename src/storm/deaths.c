#include "storm/deaths.h"

#include "mechanics/effects.h"
#include "mechanics/triggers.h"
#include "storm/foes.h"
#include "storm/geoms.h"
#include "storm/score.h"

/* A foe is a big kill if it takes more than one shot, or has a tail. */
static bool is_big(const StormFoeRow *row) {
    return row->health > 1 || row->behaviour == BEHAVIOUR_SNAKE;
}

/* A death trigger may kill further foes, which this same loop then reaches. */
void storm_raise_deaths(void *state) {
    StormRun *run = state;
    for (int i = 0; i < run->dying_count; i++)
        triggers_raise_for(&run->mechanics, ON_DEATH, (Body){KIND_FOE, run->dying[i]}, 0);
    run->dying_count = 0;
}

/* Spawns the foes that `parent` splits into, flying apart at even angles. Any that would exceed
 * `max_alive` are not spawned. */
static void spawn_children(StormRun *run, const StormFoeRow *row, const StormFoe *parent,
                           Vec2 place) {
    for (int nth = 0; row->into != NO_ROW && !run->field_cleared && nth < row->count; nth++) {
        const Vec2 out = vec2_turn(parent->heading, TAU * ((float)nth + 0.5f) / (float)row->count);
        const int child = storm_spawn(run, row->into, vec2_along(place, out, row->size / 2), out,
                                      parent->speed_scale, run->rules->split_time);
        if (child == NOBODY) return;
        storm_foe(run, child)->velocity = vec2_scale(out, run->rules->split_speed);
    }
}

static void apply_fate(StormRun *run, const StormFoe *foe, Vec2 place) {
    const StormFoeRow *row = &run->tables->foes.rows[foe->row];
    const Fate fate = foe->fate;
    const int kind = fate == FATE_SWALLOWED ? STORM_ABSORBED
                     : fate == FATE_BURST   ? STORM_BURST
                                            : STORM_KILLED;
    storm_emit(run, (Event){.kind = kind,
                            .row = foe->row,
                            .place = place,
                            .toward = foe->velocity,
                            .strong = is_big(row)});
    if (fate == FATE_BURST || (fate == FATE_SHOT && row->behaviour == BEHAVIOUR_SPLIT))
        spawn_children(run, row, foe, place);
    if (fate != FATE_SHOT && fate != FATE_GATED && fate != FATE_BOMBED) return;
    run->state.kills++;
    run->slain[foe->row]++;
    if (foe->killer != NO_ROW) run->gun_kills[foe->killer]++;
    const int first_geom = run->geoms.count;
    geoms_drop(run, NO_ROW, row->geoms + (row->pays > 0 ? foe->swallowed : 0), place);
    if (foe->killer != NO_ROW && run->tables->guns.rows[foe->killer].gathers)
        geoms_draw_in(run, first_geom);
    for (int i = 0; i < row->drops.count; i++)
        if (random_chance(&run->state.drops, row->drops.rows[i].value))
            geoms_drop(run, row->drops.rows[i].row, 1, place);
    if (fate == FATE_BOMBED && !run->mode->bomb_kills_score) return;
    const int64_t base = row->score + (int64_t)row->pays * foe->hoard;
    const int factor = fate == FATE_GATED      ? run->state.gate_chain
                       : foe->killer != NO_ROW ? run->tables->guns.rows[foe->killer].bounty
                                               : 1;
    score_add(run, base * factor, place);
}

void storm_reap_foes(void *state) {
    StormRun *run = state;
    storm_raise_deaths(run);
    const int count = run->state.any_dead ? run->foes.count : 0;
    run->state.any_dead = false;
    for (int index = count - 1; index >= 0; index--) {
        prefetch_foe(run, index - LOOK_AHEAD);
        if (storm_foe(run, index)->fate == FATE_LIVING) continue;
        const StormFoe foe = *storm_foe(run, index);
        const Vec2 place = store_place(&run->foes, index);
        storm_foe_remove(run, index);
        apply_fate(run, &foe, place);
    }
    effects_settle(&run->mechanics);
}
