#include "mechanics/rulebook.h"

#include "mechanics/tables/words.h"

enum { SHORTHAND_EFFECTS = 3, ENTRIES_BEFORE_STATUSES = -STATUS_FREEZE };

static const void *member_of(const Field *table, const void *row, const char *name) {
    const Field *field = desc_field(table->desc, name);
    return field ? field_address(field, row) : NULL;
}

static bool takes_part(const Field *table) {
    return table->type == FIELD_TABLE && desc_field(table->desc, "tags");
}

static Triggers triggers_of(const Field *table, const void *row) {
    const Triggers *triggers = member_of(table, row, "triggers");
    return triggers ? *triggers : (Triggers){0};
}

static void allocate(Rulebook *book, Arena *arena) {
    const StructDesc *desc = book->tables.schema->desc;
    int entries = 1 + ENTRIES_BEFORE_STATUSES, rules = 0, effects = 0;
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++)
        for (int row = 0; takes_part(table) && row < field_rows(table, book->tables.rows).count;
             row++) {
            const Triggers triggers = triggers_of(table, field_row(table, book->tables.rows, row));
            entries++;
            rules += triggers.count;
            for (int i = 0; i < triggers.count; i++)
                effects += SHORTHAND_EFFECTS + triggers.rows[i].effects.count;
        }
    book->entries = ARENA_ARRAY(arena, Entry, entries);
    book->rules = ARENA_ARRAY(arena, Rule, rules);
    book->effects = ARENA_ARRAY(arena, const Effect *, effects);
    book->first_entries = ARENA_ARRAY(arena, int, desc->count);
}

static Effect *add_shorthand(Rulebook *book, EffectKind kind, Arena *arena) {
    Effect *effect = ARENA_NEW(arena, Effect);
    *effect = (Effect){.id = EFFECT_KINDS[kind],
                       .effect = kind,
                       .condition.value = 1,
                       .limit.value = UNSET,
                       .repeat.value = 1,
                       .strength.value = 1,
                       .angle.value = UNSET};
    book->effects[book->effect_count++] = effect;
    return effect;
}

static bool is_classic(const Trigger *trigger) {
    return trigger->on <= ON_STILL && !trigger->effects.count && !trigger->condition.formula &&
           !trigger->chance.formula && !trigger->cooldown.formula && !trigger->heal.formula &&
           !trigger->seconds.formula && !number_is_set(trigger->delay) &&
           bonus_is_plain(&trigger->lend);
}

static void add_rule(Rulebook *book, const Trigger *trigger, Arena *arena) {
    const int first = book->effect_count;
    if (trigger->fire != NO_ROW) add_shorthand(book, DO_FIRE, arena)->weapon = trigger->fire;
    if (number_is_set(trigger->heal)) add_shorthand(book, DO_HEAL, arena)->amount = trigger->heal;
    if (number_is_set(trigger->seconds)) {
        Effect *buff = add_shorthand(book, DO_BUFF, arena);
        buff->stats = trigger->lend;
        buff->seconds = trigger->seconds;
    }
    for (int i = 0; i < trigger->effects.count; i++)
        book->effects[book->effect_count++] = &trigger->effects.rows[i];
    book->rules[book->rule_count++] =
        (Rule){trigger, book->entry_count - 1, first, book->effect_count - first};
    book->is_classic &= is_classic(trigger);
}

static Entry *add_entry(Rulebook *book, const char *table, const char *id) {
    Entry *entry = &book->entries[book->entry_count++];
    *entry = (Entry){.table = table,
                     .id = id,
                     .key = symbol_key(id),
                     .first_rule = book->rule_count,
                     .is_status = table && strcmp(table, "statuses") == 0};
    return entry;
}

static void add_row(Rulebook *book, const Field *table, const void *row, Arena *arena) {
    const Triggers triggers = triggers_of(table, row);
    Entry *entry = add_entry(book, table->name, row_id(row));
    entry->tags = *(const Tags *)member_of(table, row, "tags");
    entry->stats = member_of(table, row, "stats");
    entry->rule_count = triggers.count;
    for (int i = 0; i < triggers.count; i++) {
        add_rule(book, &triggers.rows[i], arena);
        entry->hears |= EVENT_BIT(triggers.rows[i].on);
    }
    book->hears |= entry->hears;
    book->has_changing_stats |= entry->stats && !bonus_is_plain(entry->stats);
}

/* A built-in status has a negative row, so their entries go just before the table's own. */
static void add_built_in_statuses(Rulebook *book, float burn_interval) {
    const StatusRow plain = {.stacks = 1,
                             .seconds.value = 2,
                             .interval = burn_interval,
                             .tint = 0xFFFFFF,
                             .refresh = REFRESH_STRONGEST};
    StatusRow *rows = book->built_in_statuses;
    for (int row = STATUS_FREEZE; row < NO_ROW; row++) {
        rows[BUILT_IN_ROW(row)] = plain;
        rows[BUILT_IN_ROW(row)].id =
            add_entry(book, "statuses", BUILT_IN_STATUSES[BUILT_IN_ROW(row)])->id;
    }
    add_entry(book, "", ""); /* This fills the place of NO_ROW, between them and row 0. */
    rows[BUILT_IN_ROW(STATUS_BURN)].damage.value = 1;
    rows[BUILT_IN_ROW(STATUS_SLOW)].speed.value = -1;
    rows[BUILT_IN_ROW(STATUS_FREEZE)].stuns = true;
    rows[BUILT_IN_ROW(STATUS_FREEZE)].refresh = REFRESH_LONGEST;
}

/* Notes what the formulas within `owner`, which `desc` describes, ask about. */
static void note_words(Rulebook *book, const StructDesc *desc, const void *owner) {
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        const Formula *formula = field_formula(field, owner);
        for (int i = 0; formula && i < formula->length; i++) {
            const Word *word = formula->code[i].word;
            book->asks_for_owners |= word && word->id == WORD_OWNER;
            book->asks_for_pressure |= word && word->id == WORD_PRESSURE;
        }
        if (field->type == FIELD_GROUP) note_words(book, field->desc, field_address(field, owner));
        if (field->type != FIELD_TABLE && field->type != FIELD_LEVELS) continue;
        for (int i = 0; i < field_rows(field, owner).count; i++)
            note_words(book, field->desc, field_row(field, owner, i));
    }
}

void rulebook_build(Rulebook *book, Tables tables, const char *weapons, float burn_interval,
                    Arena *arena) {
    const StructDesc *desc = tables.schema->desc;
    const Field *statuses = desc_field(desc, "statuses");
    const AnyRows counters = field_rows(desc_field(desc, "counters"), tables.rows);
    *book = (Rulebook){.tables = tables,
                       .statuses = field_rows(statuses, tables.rows).rows,
                       .counters = {counters.rows, counters.count},
                       .is_classic = true};
    allocate(book, arena);
    add_entry(book, "", "");
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++) {
        if (table == statuses) add_built_in_statuses(book, burn_interval);
        book->first_entries[table - desc->fields] = book->entry_count;
        for (int row = 0; takes_part(table) && row < field_rows(table, tables.rows).count; row++)
            add_row(book, table, field_row(table, tables.rows, row), arena);
    }
    note_words(book, desc, tables.rows);
    for (int i = 0; i < book->effect_count; i++)
        book->asks_for_owners |= book->effects[i]->to == TO_OWNER;
    book->counts_firings = !book->is_classic;
    book->first_foe = rulebook_entry(book, "foes", 0);
    book->first_weapon = rulebook_entry(book, weapons, 0);
    book->first_pickup = rulebook_entry(book, "pickups", 0);
    book->first_status = rulebook_entry(book, "statuses", 0);
}

int rulebook_entry(const Rulebook *book, const char *table, int row) {
    const StructDesc *desc = book->tables.schema->desc;
    return row == NO_ROW ? NO_ENTRY
                         : book->first_entries[desc_field(desc, table) - desc->fields] + row;
}

bool rulebooks_match(const Rulebook *first, const Rulebook *second) {
    bool same = first->entry_count == second->entry_count &&
                first->rule_count == second->rule_count &&
                first->effect_count == second->effect_count;
    for (int i = 0; same && i < first->entry_count; i++)
        same = first->entries[i].rule_count == second->entries[i].rule_count;
    for (int i = 0; same && i < first->rule_count; i++)
        same = first->rules[i].effect_count == second->rules[i].effect_count &&
               first->rules[i].trigger->on == second->rules[i].trigger->on;
    for (int i = 0; same && i < first->effect_count; i++)
        same = first->effects[i]->effect == second->effects[i]->effect;
    return same;
}
