#include "mechanics/tables/advice.h"

#include "mechanics/tables/counter_advice.h"
#include "mechanics/tables/effect_advice.h"
#include "mechanics/tables/formula_advice.h"
#include "mechanics/tables/status_advice.h"
#include "mechanics/tables/symbol_advice.h"
#include "mechanics/tables/trigger_advice.h"
#include "tables/references.h"

typedef struct Advice {
    const Adviser *adviser;
    const RuleGame *game;
    EventSources sources;
    Symbols symbols;
    CounterHolders counters;
    StatusUses statuses;
    RowSet named;
} Advice;

static bool is_in(const TablePart *part, const char *field) {
    return strcmp(part->field->name, field) == 0;
}

/* A row that another copies with `like` may be meant only for that. */
static bool is_new_and_not_copied(const Advice *advice, const TablePart *row) {
    return adviser_is_new_row(advice->adviser, row->table->name, row->values) &&
           !history_of_row(advice->adviser->history, row->table, row_id(row->values))->is_copied;
}

static void advise_if_unused(const Advice *advice, const TablePart *row, const char *mend) {
    if (!row_set_has(&advice->named, row->values) && is_new_and_not_copied(advice, row))
        report_warning(row->path, NO_EFFECT "nothing uses this row; %s", mend);
}

static void advise_on_status(const Advice *advice, const TablePart *row) {
    const StatusRow *status = row->values;
    if (status->side == SIDE_FOES)
        part_warn(row, "side",
                  NO_EFFECT "no status turns a player against the party; write \"party\" to win a "
                            "foe over, or remove it");
    for (const char *const *id = BUILT_IN_STATUSES; *id; id++)
        if (strcmp(status->id, *id) == 0) {
            report_warning(
                row->path,
                NO_EFFECT "\"%s\" always means the built-in status; give this row another id", *id);
            return;
        }
    if (status->spread.through == row->row)
        part_warn(row, "spread",
                  NO_EFFECT "it passes only to foes that have it already; name another status in "
                            "\"through\", or remove that");
    advise_on_bearers(advice->statuses, row);
    advise_if_unused(advice, row, "name it in a status effect or in a zone");
}

static void advise_on_counter(const Advice *advice, const TablePart *row) {
    const CounterRow *counter = row->values;
    if (!symbols_have(&advice->symbols, symbol_key(counter->id), SYMBOL_COUNTED | SYMBOL_READ) &&
        is_new_and_not_copied(advice, row))
        report_warning(row->path, NO_EFFECT "no effect or formula names this counter%s",
                       symbols_suggest(&advice->symbols, row, counter->id, SYMBOL_COUNTED,
                                       "; name it in a counter effect")
                           .text);
}

/* Another row's trigger may wait for the pickup, and tell it apart with event.is(). */
static void advise_on_pickup(const Advice *advice, const TablePart *row) {
    const Rulebook *book = advice->game->book;
    const Entry *entry = &book->entries[book->first_pickup + row->row];
    bool acts = entry->rule_count > 0 || symbols_have(&advice->symbols, entry->key, SYMBOL_ASKED) ||
                (advice->game->pickup_acts && advice->game->pickup_acts(row->values));
    for (int i = 0; i < entry->tags.count; i++)
        acts |= symbols_have(&advice->symbols, entry->tags.rows[i].key, SYMBOL_ASKED);
    if (!acts && is_new_and_not_copied(advice, row))
        report_warning(row->path, NO_EFFECT
                       "taking it does nothing; give it a trigger with \"on\": \"pickup\"");
}

static void advise_on_row(const Advice *advice, const TablePart *row) {
    if (is_in(row, "statuses")) advise_on_status(advice, row);
    if (is_in(row, "counters")) advise_on_counter(advice, row);
    if (is_in(row, "pickups")) advise_on_pickup(advice, row);
    for (const Dependent *dependent = advice->game->dependents; dependent->table; dependent++)
        if (is_in(row, dependent->table) &&
            !(dependent->is_dealt && dependent->is_dealt(row->values)))
            advise_if_unused(advice, row, dependent->mend);
}

static void advise_on_whole_effect(const Advice *advice, const TablePart *part) {
    advise_on_effect(advice->game, part);
    advise_on_effect_formulas(advice->game, part);
    advise_on_dose(advice->statuses, part);
}

static void advise_on_part(void *context, const TablePart *part) {
    const Advice *advice = context;
    if (!part->up)
        advise_on_row(advice, part);
    else if (is_in(part, "triggers"))
        advise_on_trigger(advice->game, advice->sources, part);
    else if (is_in(part, "do"))
        advise_on_whole_effect(advice, part);
    else if (is_in(part, "stats") && !part->up->up)
        advise_on_stat_formulas(advice->game, part);
    else if (is_in(part, "geometry"))
        advise_on_geometry(part);
    advise_on_symbols(&advice->symbols, part);
    advise_on_counter_holders(&advice->counters, part);
}

void advise_on_rules(const Adviser *adviser, const RuleGame *game) {
    Arena arena = {0};
    Advice advice = {.adviser = adviser,
                     .game = game,
                     .sources = event_sources_find(game),
                     .statuses = status_uses_find(adviser, game, &arena),
                     .named = references_find(adviser->tables)};
    symbols_gather(&advice.symbols, adviser, game);
    counter_holders_gather(&advice.counters, adviser, game);
    parts_visit(adviser, advise_on_part, &advice);
    counter_holders_release(&advice.counters);
    symbols_release(&advice.symbols);
    row_set_release(&advice.named);
    arena_release(&arena);
}
