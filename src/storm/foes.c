#include "storm/foes.h"

#include "mechanics/damage_report.h"
#include "mechanics/effects.h"
#include "mechanics/systems.h"
#include "mechanics/triggers.h"
#include "storm/chains.h"
#include "storm/geoms.h"
#include "storm/score.h"
#include "storm/tails.h"
#include "storm/walls.h"

/* A foe is a big kill if it takes more than one shot, or has a tail. */
static bool is_big(const StormFoeRow *row) {
    return row->health > 1 || row->behaviour == BEHAVIOUR_SNAKE;
}

/* Its age counts from its arrival. */
Vec2 storm_foe_waypoint(StormRun *run, int index) {
    const StormFoeRow *row = storm_foe_row(run, index);
    const GameTime arrives = storm_foe(run, index)->arrives;
    Caller caller = caller_of_body(&run->mechanics, foe_body(&run->mechanics, index));
    caller.since = arrives < storm_now(run) ? arrives : storm_now(run);
    const Situation situation = situation_of(&run->mechanics, &caller, NULL);
    const float x = situation_float(&situation, row->x);
    return vec2(x, situation_float(&situation, row->y));
}

int storm_free_foes(const StormRun *run) {
    const Mechanics *mechanics = &run->mechanics;
    int count = run->foes.count;
    for (int i = 0; i < mechanics->state.swarm_count; i++)
        if (mechanics->swarms[i].in_use) count -= mechanics->swarms[i].alive;
    return count;
}

int storm_room(const StormRun *run) {
    return min_i(run->foes.capacity - run->foes.count,
                 run->rules->max_alive - storm_free_foes(run));
}

int storm_spawn(StormRun *run, int row, Vec2 place, Vec2 heading, float speed_scale,
                float warp_seconds) {
    return storm_room(run) > 0
               ? storm_spawn_in_swarm(run, row, place, heading, speed_scale, warp_seconds)
               : NOBODY;
}

int storm_spawn_in_swarm(StormRun *run, int row, Vec2 place, Vec2 heading, float speed_scale,
                         float warp_seconds) {
    const StormFoeRow *kind = &run->tables->foes.rows[row];
    place = walls_confine(run, KIND_FOE, place, kind->size);
    const int index = store_add(&run->foes, place, kind->size,
                                limit_speed(run->limits, kind->speed * speed_scale));
    if (index == NOBODY) return NOBODY;
    *storm_foe(run, index) = (StormFoe){
        .row = row,
        .health = kind->health,
        .max_health = kind->health,
        .speed_scale = speed_scale,
        .born = storm_now(run),
        .arrives = clock_in(&run->state.clock, warp_seconds),
        .struck_at = -SECOND,
        .killer = NO_ROW,
        .heading = heading,
        .anchor = vec2_along(place, heading, -kind->orbit),
    };
    if (kind->behaviour == BEHAVIOUR_SNAKE) tail_grow(run, index);
    if (kind->behaviour == BEHAVIOUR_PATH) {
        place = walls_confine(run, KIND_FOE, storm_foe_waypoint(run, index), kind->size);
        store_teleport(&run->foes, index, place);
    }
    run->state.peak_foes = max_i(run->state.peak_foes, run->foes.count);
    storm_emit(run, (Event){.kind = STORM_SPAWNED, .row = row, .place = place});
    return index;
}

void storm_foe_refresh(StormRun *run, int index) {
    StormFoe *foe = storm_foe(run, index);
    const StatusSummary *statuses = holder_summary(&run->mechanics, foe->holder);
    foe->flags = statuses->flags;
    foe->flows = false;
    if (dummies_include(&run->state.dummies, &run->foes, index))
        foe->flags |= IS_STUNNED | IS_SOLID;
    run->foes.columns.speed[index] = limit_speed(
        run->limits, storm_foe_row(run, index)->speed * foe->speed_scale * statuses->speed);
}

void storm_foe_become(StormRun *run, int index, int row) {
    StormFoe *foe = storm_foe(run, index);
    const StormFoeRow *kind = &run->tables->foes.rows[row];
    const int old_entry = run->mechanics.book.first_foe + foe->row;
    const double factor = (double)kind->health / storm_foe_row(run, index)->health;
    foe->health *= factor;
    foe->max_health *= factor;
    foe->row = row;
    foe->awake &= kind->behaviour == BEHAVIOUR_HOLE;
    foe->swallowed = foe->hoard = 0;
    foe->anchor = vec2_along(store_place(&run->foes, index), foe->heading, -kind->orbit);
    run->foes.columns.radius[index] = kind->size;
    storm_foe_refresh(run, index);
    tail_remove(run, foe->tail);
    if (kind->behaviour == BEHAVIOUR_SNAKE) tail_grow(run, index);
    if (foe->has_begun) body_begin(&run->mechanics, foe_body(&run->mechanics, index), old_entry);
    storm_emit(run,
               (Event){.kind = STORM_CHANGED, .row = row, .place = store_place(&run->foes, index)});
}

void storm_foe_die(StormRun *run, int index, Fate fate) {
    storm_foe_set_fate(run, index, fate);
    if (anyone_hears(&run->mechanics, ON_DEATH))
        run->dying[run->dying_count++] = store_id(&run->foes, index);
}

bool storm_foe_take_blow(StormRun *run, int index, Occasion *blow, Fate fate) {
    Mechanics *mechanics = &run->mechanics;
    StormFoe *foe = storm_foe(run, index);
    blow->foe = foe_body(mechanics, index);
    blow->place = store_place(&run->foes, index);
    const bool is_harmless = blow->amount <= 0,
               hears = triggers_before_foe_hurt(mechanics, blow, foe->row, &foe->holder);
    if (foe->fate != FATE_LIVING || blow->amount <= 0) return is_harmless;
    if (blow->cause.weapon != NO_ROW && blow->cause.owner.player != NO_PLAYER)
        run->uses[blow->cause.weapon].damage += clamp_d(blow->amount, 0, foe->health);
    blow->excess = clamp_d(blow->amount - foe->health, 0, blow->amount);
    const bool is_dummy = dummies_include(&run->state.dummies, &run->foes, index);
    damage_report(mechanics, (DamageSource){blow->entry, blow->label}, blow->cause.owner.player,
                  is_dummy ? blow->amount : clamp_d(blow->amount, 0, foe->health));
    foe->health -= blow->amount;
    if (is_dummy && foe->health <= 0) foe->health = foe->max_health;
    foe->struck_at = storm_now(run);
    if (foe->health <= 0) {
        foe->killer = blow->cause.weapon;
        storm_foe_die(run, index, fate);
        chains_note_kill(run, blow);
    }
    triggers_after_foe_hurt(mechanics, blow, hears, foe->health <= 0);
    return true;
}

void storm_foe_take_blast(StormRun *run, int index, int player, Vec2 centre, Fate fate) {
    Occasion blow = {.player = player_body(player),
                     .cause = player_cause(player),
                     .direction = vec2_toward(centre, store_place(&run->foes, index), vec2(1, 0)),
                     .amount = storm_foe(run, index)->health,
                     .label = fate == FATE_BOMBED ? BY_BOMB : BY_GATE};
    storm_foe_take_blow(run, index, &blow, fate);
}

void storm_foe_remove(StormRun *run, int index) {
    mechanics_forget_foe(&run->mechanics, index);
    tail_remove(run, storm_foe(run, index)->tail);
    store_remove(&run->foes, index);
}

Found storm_foes_sweep(const StormRun *run, Vec2 from, Vec2 to, float radius) {
    const Found near = grid_sweep(&run->grid, from, to, radius + run->longest_stride);
    Found met = {near.indices, 0};
    for (int i = 0; i < near.count; i++) {
        const int foe = near.indices[i];
        const float reach = radius + store_radius(&run->foes, foe);
        const float miss = segment_distance_squared(vec2_add(from, storm_foe(run, foe)->stride), to,
                                                    store_place(&run->foes, foe));
        if (miss < reach * reach && storm_foe_is_solid(run, foe)) met.indices[met.count++] = foe;
    }
    return met;
}

void storm_renew_search_budget(StormRun *run) {
    if (run->rules_version < RULES_CONTACT_HAS_OWN_SEARCH_BUDGET) return;
    grid_renew_budget(&run->grid);
    grid_renew_budget(&run->segment_grid);
}

void storm_build_grids(void *state) {
    StormRun *run = state;
    run->field_cleared = false;
    run->longest_stride = 0;
    grid_build(&run->grid, &run->foes, vec2(0, 0));
    grid_build(&run->segment_grid, &run->segments, vec2(0, 0));
    mechanics_open_grid(&run->mechanics);
    run->loners.count = 0;
    for (int index = 0; index < run->foes.count; index++) {
        prefetch_foe(run, index + LOOK_AHEAD);
        const StormFoe *foe = storm_foe(run, index);
        if (foe->flows) continue;
        run->loners.indices[run->loners.count++] = index;
        run->longest_stride = max_f(run->longest_stride, vec2_length(foe->stride));
    }
}

void storm_begin_foes(void *state) {
    StormRun *run = state;
    for (int i = 0; run->mechanics.book.rule_count && i < run->loners.count; i++) {
        const int index = run->loners.indices[i];
        StormFoe *foe = storm_foe(run, index);
        if (foe->has_begun || !storm_foe_is_solid(run, index)) continue;
        foe->has_begun = true;
        body_begin(&run->mechanics, foe_body(&run->mechanics, index), NO_ENTRY);
        triggers_raise_for(&run->mechanics, ON_SPAWN, foe_body(&run->mechanics, index), 0);
    }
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
