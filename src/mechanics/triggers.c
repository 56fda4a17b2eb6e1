#include "mechanics/triggers.h"

#include "mechanics/budget.h"
#include "mechanics/effects.h"

static bool must_wait(const Mechanics *mechanics) {
    return limit_note(mechanics->game.limits, LIMIT_TRIGGER_BUDGET,
                      mechanics->work_left <= 0 || mechanics->depth >= MAX_TRIGGER_DEPTH);
}

static void report(const Mechanics *mechanics, const Caller *caller, int rule,
                   const Occasion *occasion, bool waits) {
    const Events *events = mechanics->game.events;
    if (!events->observe_trigger) return;
    const Entry *entry = &mechanics->book.entries[caller->entry];
    events->observe_trigger(events->observer,
                            &(TriggerNote){mechanics_now(mechanics), entry->table, entry->id,
                                           mechanics->book.rules[rule].trigger->id,
                                           TRIGGER_EVENTS[occasion->on], caller->cause.owner.player,
                                           occasion->place, occasion->amount, waits});
}

static void run_effects(Mechanics *mechanics, Situation *situation, int number,
                        Occasion *occasion) {
    const Rule *rule = &mechanics->book.rules[number];
    report(mechanics, &situation->caller, number, occasion, false);
    mechanics->depth++;
    for (int i = 0; i < rule->effect_count && !budget_is_overdrawn(mechanics); i++)
        effect_run(mechanics, situation, rule->first_effect + i,
                   EVENT_BIT(occasion->on) & BEFORE_DAMAGE_EVENTS ? &occasion->amount : NULL);
    mechanics->depth--;
}

/* Where a trigger's cooldown and count of times are kept. */
typedef struct Ledger {
    Body body;
    uint64_t key;
} Ledger;

/* On a foe, each player's triggers have their own entries. The key's high half tells them apart,
 * and is never 0, even for NO_PLAYER. */
static Ledger ledger_of(const Situation *situation, Per per, int rule) {
    const Body foe = situation_body(situation, ROLE_FOE);
    if (per == PER_FOE && foe.kind)
        return (Ledger){foe, (uint64_t)rule | (uint64_t)(situation->caller.cause.owner.player + 2)
                                                  << 32};
    return (Ledger){per == PER_PARTY  ? world_body()
                    : per == PER_HERO ? player_body(situation->player)
                                      : situation->caller.self,
                    (uint64_t)rule};
}

static bool is_ready(const Mechanics *mechanics, const Trigger *trigger, Ledger ledger) {
    const Variable *record = variable_find(mechanics, holder_find(mechanics, ledger.body),
                                           VARIABLE_COOLDOWN, ledger.key);
    return !record || (mechanics_now(mechanics) >= record->time &&
                       (!trigger->times || record->value < trigger->times));
}

/* Returns false if there is no room to remember it, in which case the trigger must not run. */
static bool start_cooldown(Mechanics *mechanics, const Situation *situation, const Trigger *trigger,
                           Ledger ledger) {
    const float seconds = situation_float(situation, trigger->cooldown);
    Variable *record = variable_ensure(mechanics, holder_ensure(mechanics, ledger.body),
                                       VARIABLE_COOLDOWN, ledger.key);
    if (!record) return body_index(mechanics, ledger.body) == NOBODY;
    record->time = clock_in(mechanics->game.clock, seconds);
    record->value++;
    return true;
}

static void put_off(Mechanics *mechanics, const Situation *situation, int rule, float delay) {
    budget_charge(mechanics, COST_OF_ACTION);
    caller_queue(mechanics, (Waiting){.rule = rule,
                                      .has_gone_off = delay > 0,
                                      .until = clock_in(mechanics->game.clock, delay),
                                      .caller = situation->caller,
                                      .occasion = *situation->occasion,
                                      .records = situation_record(situation)});
}

/* Damage cannot wait, so a trigger that comes before it is lost if it is past the budget. */
static void try_rule(Mechanics *mechanics, Situation *situation, int rule, Occasion *occasion) {
    const Trigger *trigger = mechanics->book.rules[rule].trigger;
    const Caller *caller = &situation->caller;
    if (occasion->on == ON_STILL && occasion->amount <= trigger->after) return;
    const bool is_limited = number_is_set(trigger->cooldown) || trigger->times;
    budget_charge(mechanics, COST_OF_TRIGGER);
    if (is_limited && !is_ready(mechanics, trigger, ledger_of(situation, trigger->per, rule)))
        return;
    if (must_wait(mechanics)) {
        report(mechanics, caller, rule, occasion, true);
        if (!limit_note(mechanics->game.limits, LIMIT_TRIGGER_WORK,
                        EVENT_BIT(occasion->on) & BEFORE_DAMAGE_EVENTS))
            put_off(mechanics, situation, rule, 0);
        return;
    }
    if (situation_number(situation, trigger->condition) == 0 ||
        !random_chance(mechanics->game.random, situation_float(situation, trigger->chance)) ||
        (is_limited &&
         !start_cooldown(mechanics, situation, trigger, ledger_of(situation, trigger->per, rule))))
        return;
    const float delay = situation_float(situation, trigger->delay);
    if (delay > 0)
        put_off(mechanics, situation, rule, delay);
    else
        run_effects(mechanics, situation, rule, occasion);
}

/* A timer goes off at most once a step. A stunned foe's timers wait. */
static bool take_timer(Mechanics *mechanics, const Caller *caller, int rule,
                       const Occasion *occasion) {
    const int holder = holder_find(mechanics, caller->self);
    const GameTime now = mechanics_now(mechanics);
    Variable *timer = variable_find(mechanics, holder, VARIABLE_TIMER, (uint64_t)rule);
    if (!timer) return false;
    const bool is_held =
        holder_summary(mechanics, holder)->flags & IS_STUNNED && caller->self.kind == KIND_FOE &&
        caller->entry == body_describe(mechanics, caller->self, occasion->place).entry;
    const bool is_due = timer->time <= now && !is_held;
    if (is_due) {
        const Situation situation = situation_of(mechanics, caller, occasion);
        const Number every = mechanics->book.rules[rule].trigger->every;
        const GameTime period = time_from_seconds(situation_number(&situation, every));
        timer->time = !number_is_set(every)
                          ? NEVER
                          : (timer->time + period > now ? timer->time : now) + period;
    }
    if (timer->time < mechanics->timer_alarms[holder])
        mechanics->timer_alarms[holder] = timer->time;
    return is_due;
}

/* Tries those of the row's first `rule_count` triggers that are on the event. In a weapon's
 * trigger, the shorthand acts for the player and not for one attack, so a foe's weapon ignores it.
 */
static void tell(Mechanics *mechanics, const Caller *caller, int rule_count, Occasion *occasion) {
    const Entry *entry = &mechanics->book.entries[caller->entry];
    const bool is_weapon = caller->entry == rulebook_weapon(&mechanics->book, caller->cause.weapon);
    Situation situation = situation_of(mechanics, caller, occasion);
    budget_charge(mechanics, rule_count);
    for (int rule = entry->first_rule; rule < entry->first_rule + rule_count; rule++) {
        const Trigger *trigger = mechanics->book.rules[rule].trigger;
        if (trigger->on != occasion->on ||
            (trigger->on == ON_TIMER && !take_timer(mechanics, caller, rule, occasion)))
            continue;
        situation.caller.self = is_weapon && !trigger->effects.count
                                    ? player_body(caller->cause.owner.player)
                                    : caller->self;
        if (situation.caller.self.kind) try_rule(mechanics, &situation, rule, occasion);
    }
}

static bool hears(const Mechanics *mechanics, int entry, const Occasion *occasion) {
    return mechanics->book.entries[entry].hears & EVENT_BIT(occasion->on);
}

void triggers_tell(Mechanics *mechanics, const Caller *caller, Occasion *occasion) {
    if (hears(mechanics, caller->entry, occasion))
        tell(mechanics, caller, mechanics->book.entries[caller->entry].rule_count, occasion);
}

/* A status hears only its own expiry, of which the update tells it. */
static void tell_statuses(Mechanics *mechanics, Body body, Occasion *occasion) {
    const Holder *holder = holder_at(mechanics, holder_find(mechanics, body));
    if (!(holder->summary.hears & EVENT_BIT(occasion->on)) || occasion->on == ON_EXPIRY) return;
    for (const Status *status = status_at(mechanics, holder->first_status); status;
         status = status_at(mechanics, status->next)) {
        const Caller caller = caller_of_status(mechanics, body, status);
        if (status->until > mechanics_now(mechanics)) triggers_tell(mechanics, &caller, occasion);
    }
}

static bool item_hears(const Mechanics *mechanics, const Item *item, const Occasion *occasion) {
    const int version = mechanics->game.rules_version, slot = occasion->cause.owner.slot;
    if (!hears(mechanics, item->entry, occasion)) return false;
    if (item->kind == ITEM_WEAPON && EVENT_BIT(occasion->on) & ATTACK_EVENTS)
        return version < RULES_ATTACKS_HAVE_OWN_TRIGGERS && slot == item->slot;
    /* An item must not feed on the firing, the launch or the end of what its own triggers fire. */
    if (slot == NO_SLOT && occasion->on == ON_EXPIRY)
        return version < RULES_EXPIRY_IGNORES_TRIGGERED_ATTACKS;
    return slot != NO_SLOT || (occasion->on != ON_FIRE && occasion->on != ON_LAUNCH);
}

static void tell_items(Mechanics *mechanics, Body holder, const Item *items, int count,
                       Occasion *occasion) {
    budget_charge(mechanics, count / 2);
    for (int i = 0; i < count; i++) {
        if (!item_hears(mechanics, &items[i], occasion)) continue;
        const Caller caller = caller_of_item(mechanics, holder, &items[i]);
        tell(mechanics, &caller, items[i].rule_count, occasion);
    }
}

static void tell_player(Mechanics *mechanics, int player, Occasion *occasion) {
    const Loadout *loadout = &mechanics->loadouts[player];
    if (loadout->hears & EVENT_BIT(occasion->on))
        tell_items(mechanics, player_body(player), loadout->items, loadout->item_count, occasion);
    tell_statuses(mechanics, player_body(player), occasion);
}

static void tell_world(Mechanics *mechanics, Occasion *occasion) {
    if (mechanics->world_hears & EVENT_BIT(occasion->on))
        tell_items(mechanics, world_body(), mechanics->world.rows, mechanics->world.count,
                   occasion);
}

static bool is_alive(const Mechanics *mechanics, int player) {
    return body_describe(mechanics, player_body(player), vec2(0, 0)).alive;
}

static void raise_for_player(Mechanics *mechanics, Occasion *occasion) {
    const int player = occasion->player.id.slot;
    if (occasion->on != ON_DEATH && !is_alive(mechanics, player)) return;
    if (occasion->on == ON_PICKUP) {
        Caller pickup = caller_for(occasion->player, (Cause){{player, NO_SLOT}, NO_ROW, 1, 0});
        pickup.entry = occasion->entry;
        pickup.since = mechanics_now(mechanics);
        triggers_tell(mechanics, &pickup, occasion);
    }
    tell_player(mechanics, player, occasion);
    if (occasion->on != ON_DEATH && occasion->on != ON_TIMER) tell_world(mechanics, occasion);
}

/* An attack with no body is held by whoever fired it. */
static void raise_for_attack(Mechanics *mechanics, Occasion *occasion) {
    const int player = occasion->cause.owner.player;
    if (player != NO_PLAYER && !is_alive(mechanics, player)) return;
    if (player != NO_PLAYER && occasion->on != ON_TIMER && occasion->on != ON_WALL) {
        tell_player(mechanics, player, occasion);
        tell_world(mechanics, occasion);
    }
    const int entry = rulebook_weapon(&mechanics->book, occasion->cause.weapon);
    if (mechanics->game.rules_version < RULES_ATTACKS_HAVE_OWN_TRIGGERS ||
        !hears(mechanics, entry, occasion))
        return;
    const Body owner = player != NO_PLAYER ? player_body(player) : occasion->firing.owner;
    Caller caller = caller_for(occasion->attack.kind ? occasion->attack : owner, occasion->cause);
    caller.entry = entry;
    caller.since = occasion->attack.kind ? body_details(mechanics, occasion->attack).born
                                         : mechanics_now(mechanics);
    triggers_tell(mechanics, &caller, occasion);
}

static void raise_for_foe(Mechanics *mechanics, Occasion *occasion) {
    const BodyInfo foe = body_describe(mechanics, occasion->foe, occasion->place);
    if (hears(mechanics, foe.entry, occasion)) {
        const Caller caller = caller_of_body(mechanics, occasion->foe);
        triggers_tell(mechanics, &caller, occasion);
    }
    tell_statuses(mechanics, occasion->foe, occasion);
    if ((occasion->on != ON_SPAWN && occasion->on != ON_DEATH) || foe.is_scenery) return;
    tell_world(mechanics, occasion);
    for (int player = 0; occasion->on == ON_SPAWN && player < mechanics->game.players; player++)
        if (is_alive(mechanics, player)) tell_player(mechanics, player, occasion);
}

void triggers_raise(Mechanics *mechanics, Occasion *occasion) {
    if (!anyone_hears(mechanics, occasion->on) || budget_is_overdrawn(mechanics)) return;
    if (occasion->subject == KIND_PLAYER)
        raise_for_player(mechanics, occasion);
    else if (occasion->subject == KIND_ATTACK)
        raise_for_attack(mechanics, occasion);
    else if (occasion->subject == KIND_FOE)
        raise_for_foe(mechanics, occasion);
    else
        tell_world(mechanics, occasion);
}

void triggers_raise_for(Mechanics *mechanics, TriggerEvent on, Body body, double amount) {
    if (!anyone_hears(mechanics, on)) return;
    Occasion occasion = occasion_of_body(mechanics, on, body);
    occasion.amount = amount;
    triggers_raise(mechanics, &occasion);
}

void triggers_raise_wall(Mechanics *mechanics, Body body, Vec2 normal, int shape) {
    if (!anyone_hears(mechanics, ON_WALL)) return;
    Occasion occasion = occasion_of_body(mechanics, ON_WALL, body);
    occasion.direction = normal;
    occasion.entry = NO_ENTRY;
    occasion.shape = shape;
    triggers_raise(mechanics, &occasion);
}

/* Tells the attack or the foe that is about to hit. */
static void raise_before_hit(Mechanics *mechanics, Occasion *blow) {
    if (!anyone_hears(mechanics, ON_BEFORE_HIT) || blow->amount <= 0 ||
        (blow->label != BY_ATTACK && blow->label != BY_TOUCH))
        return;
    blow->on = ON_BEFORE_HIT;
    blow->subject = blow->label == BY_ATTACK ? KIND_ATTACK : KIND_FOE;
    triggers_raise(mechanics, blow);
}

/* A before_hit trigger may give the foe its first status, and so a holder. */
bool triggers_before_foe_hurt(Mechanics *mechanics, Occasion *blow, int row, const int *holder) {
    raise_before_hit(mechanics, blow);
    const StatusSummary *statuses = holder_summary(mechanics, *holder);
    const bool hears_damage = foe_hears_damage(mechanics, row, statuses);
    blow->on = ON_BEFORE_HURT;
    blow->subject = KIND_FOE;
    blow->amount *= statuses->damage_taken;
    if (hears_damage && blow->amount > 0) triggers_raise(mechanics, blow);
    return hears_damage;
}

void triggers_before_player_hurt(Mechanics *mechanics, Occasion *occasion) {
    raise_before_hit(mechanics, occasion);
    occasion->on = ON_BEFORE_HURT;
    occasion->subject = KIND_PLAYER;
    occasion->amount *= player_summary(mechanics, occasion->player.id.slot)->damage_taken;
    if (occasion->amount > 0) triggers_raise(mechanics, occasion);
}

void triggers_after_foe_hurt(Mechanics *mechanics, Occasion *blow, bool foe_hears, bool is_kill) {
    blow->on = ON_HURT;
    if (foe_hears) triggers_raise(mechanics, blow);
    blow->on = ON_KILL;
    blow->subject = KIND_ATTACK;
    if (is_kill && blow->cause.owner.player != NO_PLAYER) triggers_raise(mechanics, blow);
}

/* The queue may use only half of the budget, so that a backlog does not hold up everything new.
 * Each entry that runs frees its place only at the end, so what it queues in turn waits for a later
 * step. */
static void run_waiting(Mechanics *mechanics) {
    const int count = mechanics->state.waiting_count;
    const int64_t reserve = budget_size(mechanics) / 2;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (mechanics->waiting[i].until > mechanics_now(mechanics) ||
            limit_note(mechanics->game.limits, LIMIT_TRIGGER_BUDGET,
                       mechanics->work_left < reserve)) {
            if (kept++ != i) mechanics->waiting[kept - 1] = mechanics->waiting[i];
            continue;
        }
        Waiting waiting = mechanics->waiting[i];
        Situation situation = situation_of(mechanics, &waiting.caller, &waiting.occasion);
        situation.records = &waiting.records;
        if (waiting.rule == EVERY_RULE)
            triggers_raise(mechanics, &waiting.occasion);
        else if (waiting.has_gone_off)
            run_effects(mechanics, &situation, waiting.rule, &waiting.occasion);
        else
            try_rule(mechanics, &situation, waiting.rule, &waiting.occasion);
    }
    const int added = mechanics->state.waiting_count - count;
    memmove(&mechanics->waiting[kept], &mechanics->waiting[count], (size_t)added * sizeof(Waiting));
    mechanics->state.waiting_count = kept + added;
}

/* A timer that is past the budget simply stays due. So do those of a player who is down. */
static void run_timers(Mechanics *mechanics) {
    const GameTime now = mechanics_now(mechanics);
    for (int holder = 1; holder <= mechanics->holders.used; holder++) {
        if (mechanics->timer_alarms[holder] > now) continue;
        if (must_wait(mechanics)) return;
        const Body body = holder_at(mechanics, holder)->body;
        const BodyInfo info = body_describe(mechanics, body, vec2(0, 0));
        if (!info.alive || (body.kind == KIND_ATTACK && info.cause.owner.player != NO_PLAYER &&
                            !is_alive(mechanics, info.cause.owner.player)))
            continue;
        mechanics->timer_alarms[holder] = NEVER;
        triggers_raise_for(mechanics, ON_TIMER, body, 0);
    }
}

void triggers_launch(Mechanics *mechanics, Body attack, Cause cause) {
    if (mechanics->book.entries[rulebook_weapon(&mechanics->book, cause.weapon)].hears)
        body_begin(mechanics, attack, NO_ENTRY);
    triggers_raise_for(mechanics, ON_LAUNCH, attack, 0);
}

void triggers_run_due(Mechanics *mechanics) {
    run_waiting(mechanics);
    if (anyone_hears(mechanics, ON_TIMER)) run_timers(mechanics);
}
