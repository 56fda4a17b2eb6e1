#include "tide/ailments.h"

#include "tide/foes.h"

static bool any_left(const Ailments *ailments, GameTime now) {
    return !vec2_is_zero(ailments->thrown) || now < ailments->slow_until ||
           now < ailments->frozen_until || now < ailments->burn_until;
}

void ailments_inflict(TideRun *run, int foe, const Blow *blow, Vec2 away) {
    const float *power = blow->power.of;
    const Resistances *resists = &foe_row(run, foe)->resists;
    const Clock *clock = &run->state.clock;
    Foe *record = foe_at(run, foe);
    Ailments fresh = {.foe = store_id(&run->foes, foe)},
             *ailments = record->ailing ? &run->ailing[record->ailing - 1] : &fresh;

    const float distance = power[POWER_KNOCKBACK] * (1 - resists->knockback);
    if (distance > 0) {
        ailments->thrown = vec2_scale(away, distance);
        ailments->thrown_until = clock_in(clock, run->rules->knockback_time);
    }
    const float slow = power[POWER_SLOW] * (1 - resists->slow);
    if (slow > 0 && (clock->now >= ailments->slow_until || slow >= ailments->slow)) {
        ailments->slow = slow;
        ailments->slow_until = clock_in(clock, power[POWER_LINGER]);
    }
    const float freeze = power[POWER_FREEZE] * (1 - resists->freeze);
    if (freeze > 0 && clock_in(clock, freeze) > ailments->frozen_until)
        ailments->frozen_until = clock_in(clock, freeze);
    const float burn = power[POWER_BURN] * (1 - resists->burn);
    const bool alight = clock->now < ailments->burn_until;
    if (burn > 0 && (!alight || burn >= ailments->burn)) {
        if (!alight) ailments->burn_at = clock_in(clock, run->rules->burn_interval);
        ailments->burn = burn;
        ailments->burn_until = clock_in(clock, power[POWER_LINGER]);
        ailments->burner = blow_cause(blow);
    }

    if (!any_left(ailments, clock->now)) return;
    if (!record->ailing) {
        run->ailing[run->state.ailing_count++] = fresh;
        record->ailing = run->state.ailing_count;
    }
    foe_refresh_speed(run, foe);
}

static void fly(TideRun *run, int foe, Ailments *ailments) {
    const Clock *clock = &run->state.clock;
    const float left = -clock_since(clock, ailments->thrown_until);
    const Vec2 part =
        left > 0 ? vec2_scale(ailments->thrown, clock->dt / (left + clock->dt)) : ailments->thrown;
    store_move(&run->foes, foe, vec2_add(store_place(&run->foes, foe), part));
    ailments->thrown = vec2_sub(ailments->thrown, part);
}

static void smoulder(TideRun *run, int foe, Ailments *ailments) {
    if (ailments->burn <= 0 || tide_now(run) < ailments->burn_at ||
        ailments->burn_at > ailments->burn_until)
        return;
    const float damage = ailments->burn * run->rules->burn_interval;
    ailments->burn_at += time_from_seconds(run->rules->burn_interval);
    foe_wound(run, foe, damage, ailments->burner);
    tide_emit(run, (Event){.kind = TIDE_HIT,
                           .row = NO_ROW,
                           .player = ailments->burner.owner.player,
                           .place = store_place(&run->foes, foe),
                           .amount = damage});
}

void ailments_update(void *state) {
    TideRun *run = state;
    int kept = 0;
    for (int i = 0; i < run->state.ailing_count; i++) {
        Ailments *ailments = &run->ailing[i];
        const int foe = store_find(&run->foes, ailments->foe);
        if (foe == NOBODY) continue;
        fly(run, foe, ailments);
        smoulder(run, foe, ailments);
        foe_refresh_speed(run, foe);
        const bool ails = any_left(ailments, tide_now(run));
        if (ails) run->ailing[kept++] = *ailments;
        foe_at(run, foe)->ailing = ails ? kept : 0;
    }
    run->state.ailing_count = kept;
}
