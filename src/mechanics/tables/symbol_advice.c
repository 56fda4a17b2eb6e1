#include "mechanics/tables/symbol_advice.h"

#include "base/suggestion.h"
#include "mechanics/tables/words.h"
#include "tables/formula_tokens.h"

typedef struct SymbolRecord {
    const char *name;
    unsigned uses;
    struct SymbolRecord *older;
} SymbolRecord;

static void add(Symbols *symbols, const char *name, unsigned uses) {
    if (!name || !*name) return;
    SymbolRecord *record = map_get(&symbols->by_key, symbol_key(name));
    if (!record) {
        record = ARENA_NEW(&symbols->arena, SymbolRecord);
        *record = (SymbolRecord){name, 0, symbols->newest};
        map_put(&symbols->by_key, symbol_key(name), symbols->newest = record);
    }
    record->uses |= uses;
}

static void add_tags(Symbols *symbols, Tags tags, unsigned uses) {
    for (int i = 0; i < tags.count; i++) add(symbols, tags.rows[i].name, uses);
}

/* count() leaves out the player's own row and its statuses. */
static unsigned uses_of_tags(const RuleGame *game, const Entry *entry) {
    if (strcmp(entry->table, game->weapons) == 0)
        return SYMBOL_ROW | SYMBOL_ITEM_TAG | SYMBOL_WEAPON_TAG;
    const Field *table = desc_field(game->book->tables.schema->desc, entry->table);
    const Field *stats = table ? desc_field(table->desc, "stats") : NULL;
    const bool is_item =
        stats && stats->knows == ITEM_KNOWS && strcmp(entry->table, game->players) != 0;
    return SYMBOL_ROW | (is_item ? SYMBOL_ITEM_TAG : 0);
}

static void add_formula(Symbols *symbols, const Formula *formula) {
    for (int i = 0; formula && i < formula->length; i++) {
        const Instruction *name = &formula->code[i];
        if (!name->word) continue;
        if (name->word->id == WORD_COUNTER) add(symbols, name->symbol.name, SYMBOL_READ);
        if (name->word->id == WORD_IS && name->role == ROLE_EVENT)
            add(symbols, name->symbol.name, SYMBOL_ASKED);
    }
}

static void add_part(void *symbols, const TablePart *part) {
    const StructDesc *desc = part->field->desc;
    if (desc == &STAGE_SHAPE_DESC || desc == &EFFECT_SHAPE_DESC) {
        const Shape *shape = part->values;
        add(symbols, shape->id, SYMBOL_SHAPE);
        add_tags(symbols, shape->tags, SYMBOL_SHAPE);
    }
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++)
        add_formula(symbols, field_formula(field, part->values));
}

void symbols_gather(Symbols *symbols, const Adviser *adviser, const RuleGame *game) {
    const Rulebook *book = game->book;
    *symbols = (Symbols){.game = game};
    for (const Entry *entry = book->entries; entry < book->entries + book->entry_count; entry++) {
        add(symbols, entry->id, SYMBOL_ROW);
        if (entry->tags.count) add_tags(symbols, entry->tags, uses_of_tags(game, entry));
    }
    for (const char *const *label = adviser->tables.schema->vocabulary->labels; *label; label++)
        add(symbols, *label, SYMBOL_LABEL);
    for (int i = 0; i < book->effect_count; i++)
        if (book->effects[i]->effect == DO_COUNTER)
            add(symbols, book->effects[i]->counter.name, SYMBOL_COUNTED);
    for (int i = 0; i < book->counters.count; i++) {
        const CounterRow *counter = &book->counters.rows[i];
        if (clamp_d(counter->start, counter->min, counter->max) != 0)
            add(symbols, counter->id, SYMBOL_PRESET);
    }
    parts_visit(adviser, add_part, symbols);
}

void symbols_release(Symbols *symbols) {
    map_release(&symbols->by_key);
    arena_release(&symbols->arena);
}

bool symbols_have(const Symbols *symbols, SymbolKey key, unsigned uses) {
    const SymbolRecord *record = map_get(&symbols->by_key, key);
    return record && record->uses & uses;
}

ShortString symbols_suggest(const Symbols *symbols, const TablePart *part, const char *word,
                            unsigned uses, const char *otherwise) {
    Suggestion suggestion = {.word = word};
    const bool wanted = problems_want_detail(part->path->reader->problems);
    for (const SymbolRecord *record = wanted ? symbols->newest : NULL; record;
         record = record->older)
        if (record->uses & uses) suggestion_consider(&suggestion, record->name);
    return *suggestion.best ? format_suggestion(&suggestion) : short_string("%s", otherwise);
}

/* What the quoted argument of a word must be, and what to say if it is not. */
typedef struct Demand {
    unsigned uses; /* 0 if the word takes no symbol. */
    const char *lack, *mend;
} Demand;

static Demand demand_of(const Instruction *name) {
    switch (name->word ? name->word->id : -1) {
    case WORD_COUNT:
        return (Demand){SYMBOL_ITEM_TAG, "no item has the tag", "; add it to an item's \"tags\""};
    case WORD_COUNTER:
        return (Demand){SYMBOL_COUNTED | SYMBOL_PRESET, "nothing changes the counter",
                        "; add a counter effect that does"};
    case WORD_INSIDE:
        return (Demand){SYMBOL_SHAPE, "no shape has the name or tag",
                        "; add it to a shape's \"tags\""};
    case WORD_IS:
        return (Demand){name->role == ROLE_EVENT ? SYMBOL_ROW | SYMBOL_SHAPE | SYMBOL_LABEL
                                                 : SYMBOL_ROW,
                        "nothing has the id or tag", "; add it to a row's \"tags\""};
    default: return (Demand){0};
    }
}

static int offset_of_quoted(const Formula *formula, const char *word) {
    for (Token token = token_read(formula->text);
         token.kind != TOKEN_END && token.kind != TOKEN_INVALID; token = token_read(token.end))
        if (token.kind == TOKEN_QUOTED && text_equal_any_case(token.text.text, word))
            return (int)(token.start - formula->text);
    return 0;
}

static void advise_on_formula(const Symbols *symbols, const TablePart *part, const Field *field) {
    const Formula *formula = field_formula(field, part->values);
    bool is_claimed = false;
    for (int i = 0; formula && i < formula->length; i++) {
        const Symbol symbol = formula->code[i].symbol;
        const Demand demand = demand_of(&formula->code[i]);
        if (!demand.uses || symbols_have(symbols, symbol.key, demand.uses)) continue;
        is_claimed = is_claimed || part_claim(part, field->name);
        if (!is_claimed) return;
        const JsonPath path = json_path_to_key(part->path, field->name);
        report_in_string(
            &path, SEVERITY_WARNING, offset_of_quoted(formula, symbol.name),
            "this counts as 0, since %s \"%.60s\"%s", demand.lack, symbol.name,
            symbols_suggest(symbols, part, symbol.name, demand.uses, demand.mend).text);
    }
}

void advise_on_symbols(const Symbols *symbols, const TablePart *part) {
    const StructDesc *desc = part->field->desc;
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++)
        advise_on_formula(symbols, part, field);
    if (desc != symbols->game->book->tables.schema->vocabulary->stats) return;
    const Symbol tag = ((const Bonus *)part->values)->tag;
    if (tag.key && !symbols_have(symbols, tag.key, SYMBOL_WEAPON_TAG))
        part_warn(part, "tag", "these stats have no effect, since no %s has the tag \"%.60s\"%s",
                  symbols->game->weapon_key, tag.name,
                  symbols_suggest(symbols, part, tag.name, SYMBOL_WEAPON_TAG,
                                  "; add it to one's \"tags\"")
                      .text);
}
