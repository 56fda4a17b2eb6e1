#include "mechanics/status_update.h"

#include "mechanics/budget.h"
#include "mechanics/effects.h"
#include "mechanics/spread.h"
#include "mechanics/statuses.h"
#include "mechanics/triggers.h"

static void move_thrown(Mechanics *mechanics, Holder *holder, int index) {
    const Clock *clock = mechanics->game.clock;
    const float left = -clock_since(clock, holder->thrown_until);
    const Vec2 part =
        left > 0 ? vec2_scale(holder->thrown, clock->dt / (left + clock->dt)) : holder->thrown;
    holder->thrown = vec2_sub(holder->thrown, part);
    holder->spot = vec2_add(holder->spot, part);
    mechanics->game.host->shift(mechanics->game.run, holder->body.kind, index, part);
}

/* Returns whether the status's own numbers may have changed. */
static bool pulse(Mechanics *mechanics, Body bearer, Status *status) {
    const StatusRow *row = rulebook_status(&mechanics->book, status->row);
    float damage = row->damage.value * status->strength * (float)status->stacks;
    status->pulse_at += time_from_seconds(row->interval);
    if (row->damage.formula && !budget_is_overdrawn(mechanics)) {
        const Caller caller = caller_of_status(mechanics, bearer, status);
        const Situation situation = situation_of(mechanics, &caller, NULL);
        damage = situation_float(&situation, row->damage);
    }
    const bool has_formulas = row->speed.formula || row->damage_taken.formula;
    if (has_formulas && !budget_is_overdrawn(mechanics)) status_evaluate(mechanics, bearer, status);
    /* Every member is listed, since that is much faster than zeroing the struct first. */
    effect_deal(mechanics,
                &(EffectAction){.kind = DO_DAMAGE,
                                .effect = NULL,
                                .self = {0, {0, 0}},
                                .target = bearer,
                                .player = 0,
                                .entry = mechanics->book.first_status + status->row,
                                .shape = 0,
                                .label = status->was_caught ? spread_label(row) : BY_NOTHING,
                                .cause = status->cause,
                                .level = 0,
                                .row = 0,
                                .place = {0, 0},
                                .heading = {0, 0},
                                .amount = damage * row->interval,
                                .seconds = 0,
                                .strength = 0});
    return has_formulas;
}

/* Removes a status that has run out, unless its expiry triggers give it again. Those triggers still
 * see its stacks. */
static void expire(Mechanics *mechanics, int number, int *link) {
    Status *status = status_at(mechanics, *link);
    const Body bearer = holder_at(mechanics, number)->body;
    const Entry *entry = &mechanics->book.entries[mechanics->book.first_status + status->row];
    if (entry->hears & EVENT_BIT(ON_EXPIRY)) {
        const Caller caller = caller_of_status(mechanics, bearer, status);
        Occasion occasion = occasion_of_body(mechanics, ON_EXPIRY, bearer);
        status->until = mechanics_now(mechanics);
        triggers_tell(mechanics, &caller, &occasion);
        if (status->until > mechanics_now(mechanics)) return;
    }
    spread_grant_immunity(mechanics, number, status->row);
    variables_forget_rules(mechanics, number, entry->first_rule,
                           entry->first_rule + entry->rule_count);
    free_list_unlink(&mechanics->statuses, link);
}

/* Returns whether the holder still needs watching. */
static bool update(Mechanics *mechanics, int number) {
    Holder *holder = holder_at(mechanics, number);
    const GameTime now = mechanics_now(mechanics);
    const int index = body_index(mechanics, holder->body);
    if (index == NOBODY) return false;
    const bool was_thrown = !vec2_is_zero(holder->thrown);
    if (was_thrown) move_thrown(mechanics, holder, index);
    bool has_changed = was_thrown;
    int *link = &holder->first_status;
    for (int visits = 0; *link && visits < 2 * MAX_STATUSES_ON_A_BODY; visits++) {
        Status *status = status_at(mechanics, *link);
        if (status->pulse_at <= now && status->pulse_at <= status->until)
            has_changed |= pulse(mechanics, holder->body, status);
        has_changed |= status->until <= now;
        if (status->until <= now)
            expire(mechanics, number, link);
        else
            link = &status->next;
    }
    if (!has_changed && holder->first_status) {
        statuses_set_alarm(mechanics, number);
        return true;
    }
    const bool any = statuses_summarise(mechanics, number);
    mechanics->game.host->refresh(mechanics->game.run, holder->body.kind, index);
    return any || holder->first_status;
}

static void stop_watching(Mechanics *mechanics, int number) {
    Holder *holder = holder_at(mechanics, number);
    holder->is_watched = false;
    mechanics->watched[holder->watched_at] = 0;
    mechanics->state.watched_gaps++;
    if (holder->body.kind)
        holder_release_if_empty(mechanics, number);
    else
        holder_release(mechanics, number);
}

void statuses_wake_all(Mechanics *mechanics) {
    for (int batch = 0; batch <= mechanics->state.watched_count / WATCH_BATCH; batch++)
        mechanics->batch_alarms[batch] = 0;
}

static void close_gaps(Mechanics *mechanics) {
    int kept = 0;
    for (int i = 0; i < mechanics->state.watched_count; i++) {
        const int number = mechanics->watched[i];
        if (!number) continue;
        holder_at(mechanics, number)->watched_at = kept;
        mechanics->watched[kept++] = number;
    }
    mechanics->state.watched_count = kept;
    mechanics->state.watched_gaps = 0;
    statuses_wake_all(mechanics);
}

/* Updates the due holders of one batch. Those from `end` on have only just been added. */
static void update_batch(Mechanics *mechanics, int first, int end) {
    const GameTime now = mechanics_now(mechanics), *alarms = mechanics->status_alarms;
    int *watched = mechanics->watched, holders[WATCH_BATCH], count = 0;
    GameTime soonest = NEVER;
    for (int i = first; i < min_i(first + WATCH_BATCH, mechanics->state.watched_count); i++) {
        const GameTime alarm = alarms[watched[i]];
        if (alarm <= now && i < end)
            holders[count++] = watched[i];
        else
            soonest = alarm < soonest ? alarm : soonest;
    }
    mechanics->batch_alarms[first / WATCH_BATCH] = soonest;
    if (count) holders_prefetch_bearers(mechanics, holders, count);
    for (int i = 0; i < count; i++)
        if (!update(mechanics, holders[i])) stop_watching(mechanics, holders[i]);
}

/* Triggers may add to the list meanwhile. Those holders are first updated in the next step. Closing
 * the gaps touches every holder, so it waits until a quarter of the list is gaps. */
void statuses_update(Mechanics *mechanics) {
    const int count = mechanics->state.watched_count;
    for (int first = 0; first < count; first += WATCH_BATCH)
        if (mechanics->batch_alarms[first / WATCH_BATCH] <= mechanics_now(mechanics))
            update_batch(mechanics, first, count);
    if (4 * mechanics->state.watched_gaps > mechanics->state.watched_count) close_gaps(mechanics);
}
