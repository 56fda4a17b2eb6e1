#include "mechanics/snapshot.h"

#include "mechanics/counters.h"
#include "mechanics/loadouts.h"

static double read_name(const FormulaScope *scope, const Instruction *name, double argument) {
    const Preview *preview = (const Preview *)scope;
    const Cause cause = {{preview->player, NO_SLOT}, NO_ROW, scope->level, 0};
    Caller caller = caller_for(player_body(preview->player), cause);
    caller.since = mechanics_now(preview->source);
    caller.strength = preview->strength;
    const Occasion occasion = {
        .player = caller.self, .cause = cause, .firing = {caller.self, 1, 0, 0}};
    const Situation situation = situation_to_show(preview->source, &caller, &occasion);
    return situation.scope.read(&situation.scope, name, argument);
}

Preview preview_of(const MechanicsSnapshot *seen, int player, int level) {
    return (Preview){
        {seen ? read_name : NULL, level, NULL, NULL}, seen ? seen->source : NULL, player, 1};
}

void preview_add_tagged_stats(const MechanicsSnapshot *seen, int player, Tags tags, Stats *total) {
    loadout_add_tagged_stats(seen->source, player, tags, NULL, total);
}

double preview_counter(const MechanicsSnapshot *seen, int player, const CounterRow *counter) {
    return counter_read(seen->source, player_body(player),
                        (Symbol){counter->id, symbol_key(counter->id)});
}
