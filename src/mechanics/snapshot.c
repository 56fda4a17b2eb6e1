#include "mechanics/snapshot.h"

#include "mechanics/counters.h"
#include "mechanics/loadouts.h"

/* A view may still hold an event from before the tables were reloaded. */
uint32_t effect_colour(const MechanicsSnapshot *seen, int effect) {
    const Rulebook *book = &seen->source->book;
    return effect < book->effect_count ? book->effects[effect]->colour : 0xFFFFFF;
}

const char *effect_sound(const MechanicsSnapshot *seen, int effect) {
    const Rulebook *book = &seen->source->book;
    if (effect >= book->effect_count) return NULL;
    return book->effects[effect]->sound ? book->effects[effect]->sound : "";
}

EffectMoment effect_moment(const MechanicsSnapshot *seen, int effect) {
    const Rulebook *book = &seen->source->book;
    return effect < book->effect_count ? book->effects[effect]->moment : EFFECT_MOMENT_NONE;
}

uint32_t status_colour(const MechanicsSnapshot *seen, int status) {
    const Tables tables = seen->source->book.tables;
    return status < table_row_count(tables.schema->desc, tables.rows, "statuses")
               ? rulebook_status(&seen->source->book, status)->tint
               : 0xFFFFFF;
}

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
