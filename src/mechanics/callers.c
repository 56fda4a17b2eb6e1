#include "mechanics/callers.h"

#include "mechanics/budget.h"
#include "mechanics/scope.h"

Caller caller_of_item(const Mechanics *mechanics, Body holder, const Item *item) {
    const Owner owner = {holder.kind == KIND_PLAYER ? holder.id.slot : NO_PLAYER,
                         item->kind == ITEM_WEAPON ? item->slot : NO_SLOT};
    const int weapon =
        item->kind == ITEM_WEAPON ? item->entry - mechanics->book.first_weapon : NO_ROW;
    const int level = item->kind == ITEM_PLAYER
                          ? body_describe(mechanics, holder, vec2(0, 0)).cause.level
                          : item->level;
    return (Caller){holder,
                    item->entry,
                    level,
                    item->kind >= ITEM_STACKING ? item->level : 1,
                    {owner, weapon, item->level, 0},
                    item->since,
                    1};
}

/* A status on a foe acts for whoever gave it. One on a player acts for that player. */
Caller caller_of_status(const Mechanics *mechanics, Body bearer, const Status *status) {
    Cause cause = status->cause;
    if (bearer.kind == KIND_PLAYER && cause.owner.player != bearer.id.slot)
        cause = player_cause(bearer.id.slot);
    cause.level = max_i(status->cause.level, 1);
    return (Caller){bearer,          mechanics->book.first_status + status->row,
                    cause.level,     1,
                    cause,           status->since,
                    status->strength};
}

Caller caller_of_body(const Mechanics *mechanics, Body body) {
    BodyInfo info = body_describe(mechanics, body, vec2(0, 0));
    const GameTime born = body.kind == KIND_FOE
                              ? holder_at(mechanics, holder_find(mechanics, body))->born
                              : body_details(mechanics, body).born;
    info.cause.level = max_i(info.cause.level, 1);
    return (Caller){body, info.entry, info.cause.level, 1, info.cause, born, 1};
}

Occasion occasion_of_body(const Mechanics *mechanics, TriggerEvent on, Body body) {
    const BodyInfo info = body_describe(mechanics, body, vec2(0, 0));
    const BodyDetails details = body_details(mechanics, body);
    Occasion occasion = {.on = on,
                         .subject = body.kind,
                         .cause = info.cause,
                         .firing = details.firing,
                         .place = info.place,
                         .direction = details.facing,
                         .entry = info.entry};
    if (body.kind == KIND_PLAYER) occasion.player = body;
    if (body.kind == KIND_FOE) occasion.foe = body;
    if (body.kind == KIND_ATTACK) occasion.attack = body;
    return occasion;
}

void caller_queue(Mechanics *mechanics, Waiting waiting) {
    if (!limit_note(mechanics->game.limits, LIMIT_TRIGGER_WORK,
                    mechanics->state.waiting_count == mechanics->capacity))
        mechanics->waiting[mechanics->state.waiting_count++] = waiting;
}

void occasion_queue(Mechanics *mechanics, const Occasion *occasion) {
    if (anyone_hears(mechanics, occasion->on))
        caller_queue(mechanics, (Waiting){.rule = EVERY_RULE, .occasion = *occasion});
}

void occasion_queue_healing(Mechanics *mechanics, Body body, double amount, int entry) {
    if (!anyone_hears(mechanics, ON_HEAL)) return;
    const BodyInfo info = body_describe(mechanics, body, vec2(0, 0));
    Occasion occasion = occasion_of_body(mechanics, ON_HEAL, body);
    occasion.amount = amount;
    occasion.excess = clamp_d(info.health + amount - info.max_health, 0, amount);
    occasion.entry = entry;
    occasion_queue(mechanics, &occasion);
}

/* A time that has already passed, as after the sandbox has moved the clock, is skipped. */
static void start_timer(Mechanics *mechanics, const Situation *situation, int rule) {
    const Trigger *trigger = mechanics->book.rules[rule].trigger;
    const bool has_first = number_is_given(trigger->at);
    GameTime due =
        situation->caller.since +
        time_from_seconds(situation_number(situation, has_first ? trigger->at : trigger->every));
    if (due < mechanics_now(mechanics))
        due = mechanics_end_in(mechanics, situation_float(situation, trigger->every));
    const int holder = holder_ensure(mechanics, situation->caller.self);
    Variable *timer = variable_ensure(mechanics, holder, VARIABLE_TIMER, (uint64_t)rule);
    if (!timer) return;
    timer->time = due;
    if (due < mechanics->timer_alarms[holder]) mechanics->timer_alarms[holder] = due;
}

void caller_begin(Mechanics *mechanics, const Caller *caller, unsigned events) {
    const Entry *entry = &mechanics->book.entries[caller->entry];
    events &= entry->hears & (EVENT_BIT(ON_START) | EVENT_BIT(ON_TIMER));
    if (!events || budget_is_overdrawn(mechanics)) return;
    const Occasion occasion = occasion_of_body(mechanics, ON_START, caller->self);
    const Situation situation = situation_of(mechanics, caller, &occasion);
    for (int rule = entry->first_rule; rule < entry->first_rule + entry->rule_count; rule++) {
        const TriggerEvent on = mechanics->book.rules[rule].trigger->on;
        if (!(events & EVENT_BIT(on))) continue;
        budget_charge(mechanics, COST_OF_TRIGGER);
        if (on == ON_TIMER)
            start_timer(mechanics, &situation, rule);
        else
            caller_queue(mechanics,
                         (Waiting){.rule = rule, .caller = *caller, .occasion = occasion});
    }
}

void body_begin(Mechanics *mechanics, Body body, int old_entry) {
    const Entry *old = &mechanics->book.entries[old_entry];
    variables_forget_rules(mechanics, holder_find(mechanics, body), old->first_rule,
                           old->first_rule + old->rule_count);
    Caller caller = caller_of_body(mechanics, body);
    if (!mechanics->book.entries[caller.entry].hears) return;
    const int number = body.kind == KIND_FOE ? holder_ensure(mechanics, body) : 0;
    caller.since = mechanics_now(mechanics);
    if (number) {
        holder_at(mechanics, number)->born = caller.since;
        holder_at(mechanics, number)->is_kept = true;
    }
    caller_begin(mechanics, &caller, body.kind == KIND_FOE ? FOE_EVENTS : ATTACK_EVENTS);
}
