#include "storm/foes.h"

#include "mechanics/damage_report.h"
#include "mechanics/effects.h"
#include "mechanics/systems.h"
#include "mechanics/triggers.h"
#include "storm/chains.h"
#include "storm/tails.h"
#include "storm/walls.h"

/* In the path's formulas, the foe's age counts from the end of its warp. */
Vec2 storm_foe_waypoint(StormRun *run, int index) {
    const StormFoeRow *row = storm_foe_row(run, index);
    const GameTime arrives = storm_foe(run, index)->arrives;
    Caller caller = caller_of_body(&run->mechanics, foe_body(&run->mechanics, index));
    caller.since = arrives < storm_now(run) ? arrives : storm_now(run);
    const Situation situation = situation_of(&run->mechanics, &caller, NULL);
    const float x = situation_float(&situation, row->x);
    return vec2(x, situation_float(&situation, row->y));
}

int storm_foes_outside_swarms(const StormRun *run) {
    const Mechanics *mechanics = &run->mechanics;
    int count = run->foes.count;
    for (int i = 0; i < mechanics->state.swarm_count; i++)
        if (mechanics->swarms[i].in_use) count -= mechanics->swarms[i].alive;
    return count;
}

int storm_spawn_room(const StormRun *run) {
    return min_i(run->foes.capacity - run->foes.count,
                 run->rules->max_alive - storm_foes_outside_swarms(run));
}

int storm_spawn(StormRun *run, int row, Vec2 place, Vec2 heading, float speed_scale,
                float warp_seconds) {
    return storm_spawn_room(run) > 0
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
