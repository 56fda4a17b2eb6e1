#include "mechanics/recharge.h"

#include "mechanics/budget.h"
#include "mechanics/holders.h"

bool recharge_applies(const Mechanics *mechanics, const EffectAction *action, int entry) {
    const SymbolKey key = action->effect->of.key;
    return !key || entry_is(&mechanics->book.entries[entry], key);
}

/* A negative amount adds to the wait, up to a day. */
GameTime recharge_time(const Mechanics *mechanics, const EffectAction *action, GameTime ready_at) {
    const GameTime now = mechanics_now(mechanics);
    if (ready_at <= now && action->amount >= 0) return ready_at;
    const double left = ready_at > now ? time_to_seconds(ready_at - now) : 0;
    return now + time_from_seconds(clamp_d(left - action->amount, 0.001, 86400));
}

void recharge_triggers(Mechanics *mechanics, const EffectAction *action, int effect) {
    const Holder *holder = holder_at(mechanics, holder_find(mechanics, action->target));
    for (Variable *cooldown = variable_at(mechanics, holder->first_variable); cooldown;
         cooldown = variable_at(mechanics, cooldown->next)) {
        budget_charge(mechanics, COST_OF_TRIGGER);
        if (cooldown->kind != VARIABLE_COOLDOWN) continue;
        const Rule *rule = &mechanics->book.rules[(uint32_t)cooldown->key];
        const bool is_own =
            effect >= rule->first_effect && effect < rule->first_effect + rule->effect_count;
        if (!is_own && (recharge_applies(mechanics, action, rule->entry) ||
                        symbol_key(rule->trigger->id) == action->effect->of.key))
            cooldown->time = recharge_time(mechanics, action, cooldown->time);
    }
}
