#include "tide/foes/statuses.h"

#include "tide/foes/foes.h"

static bool any_active(const Statuses *statuses, GameTime now) {
    return !vec2_is_zero(statuses->thrown) || now < statuses->slow_until ||
           now < statuses->frozen_until || now < statuses->burn_until;
}

void statuses_apply(TideRun *run, int foe, const Hit *hit, Vec2 away) {
    const float *power = hit->power.of;
    const Resistances *resists = &foe_row(run, foe)->resists;
    const Clock *clock = &run->state.clock;
    Foe *record = foe_at(run, foe);
    Statuses fresh = {.foe = store_id(&run->foes, foe)},
             *statuses = record->status_index ? &run->statuses[record->status_index - 1] : &fresh;

    const float distance = power[POWER_KNOCKBACK] * (1 - resists->knockback);
    if (distance > 0) {
        statuses->thrown = vec2_scale(away, distance);
        statuses->thrown_until = clock_in(clock, run->rules->knockback_time);
    }
    const float slow = power[POWER_SLOW] * (1 - resists->slow);
    if (slow > 0 && (clock->now >= statuses->slow_until || slow >= statuses->slow)) {
        statuses->slow = slow;
        statuses->slow_until = clock_in(clock, power[POWER_LINGER]);
    }
    const float freeze = power[POWER_FREEZE] * (1 - resists->freeze);
    if (freeze > 0 && clock_in(clock, freeze) > statuses->frozen_until)
        statuses->frozen_until = clock_in(clock, freeze);
    const float burn = power[POWER_BURN] * (1 - resists->burn);
    const bool burning = clock->now < statuses->burn_until;
    if (burn > 0 && (!burning || burn >= statuses->burn)) {
        if (!burning) statuses->burn_at = clock_in(clock, run->rules->burn_interval);
        statuses->burn = burn;
        statuses->burn_until = clock_in(clock, power[POWER_LINGER]);
        statuses->burner = hit_cause(hit);
    }

    if (!any_active(statuses, clock->now)) return;
    if (!record->status_index) {
        run->statuses[run->state.status_count++] = fresh;
        record->status_index = run->state.status_count;
    }
    foe_refresh_speed(run, foe);
}

static void apply_knockback(TideRun *run, int foe, Statuses *statuses) {
    const Clock *clock = &run->state.clock;
    const float left = -clock_since(clock, statuses->thrown_until);
    const Vec2 part =
        left > 0 ? vec2_scale(statuses->thrown, clock->dt / (left + clock->dt)) : statuses->thrown;
    store_move(&run->foes, foe, vec2_add(store_place(&run->foes, foe), part));
    statuses->thrown = vec2_sub(statuses->thrown, part);
}

static void apply_burn(TideRun *run, int foe, Statuses *statuses) {
    if (statuses->burn <= 0 || tide_now(run) < statuses->burn_at ||
        statuses->burn_at > statuses->burn_until)
        return;
    const float damage = statuses->burn * run->rules->burn_interval;
    statuses->burn_at += time_from_seconds(run->rules->burn_interval);
    foe_take_damage(run, foe, damage, statuses->burner);
    tide_emit(run, (Event){.kind = TIDE_HIT,
                           .row = NO_ROW,
                           .player = statuses->burner.owner.player,
                           .place = store_place(&run->foes, foe),
                           .amount = damage});
}

void statuses_update(void *state) {
    TideRun *run = state;
    int kept = 0;
    for (int i = 0; i < run->state.status_count; i++) {
        Statuses *statuses = &run->statuses[i];
        const int foe = store_find(&run->foes, statuses->foe);
        if (foe == NOBODY) continue;
        apply_knockback(run, foe, statuses);
        apply_burn(run, foe, statuses);
        foe_refresh_speed(run, foe);
        const bool has_statuses = any_active(statuses, tide_now(run));
        if (has_statuses) run->statuses[kept++] = *statuses;
        foe_at(run, foe)->status_index = has_statuses ? kept : 0;
    }
    run->state.status_count = kept;
}
