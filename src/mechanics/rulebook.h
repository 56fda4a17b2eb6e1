/* An index of everything in a game's tables that has tags, stats or triggers. It numbers rows,
 * triggers and effects across all the tables, so that a run's state can refer to them without
 * pointers. It is built when a run starts, and never changes. */
#pragma once

#include "base/arena.h"
#include "mechanics/tables/statuses.h"
#include "tables/schema.h"

/* Entry 0 stands for no row. It has no tags, stats or triggers. */
enum { NO_ENTRY = 0 };

/* One row of a table that has tags. */
typedef struct Entry {
    const char *table, *id;
    SymbolKey key; /* The id, as a symbol. */
    Tags tags;
    const Bonus *stats; /* NULL if the row has no such field. */
    int first_rule, rule_count;
    unsigned hears; /* A bit for each event that one of its triggers is on. */
    bool is_status;
} Entry;

/* A trigger, with its shorthand written out as effects. */
typedef struct Rule {
    const Trigger *trigger;
    int entry; /* The row that has it. */
    int first_effect, effect_count;
} Rule;

typedef struct Rulebook {
    Entry *entries;
    Rule *rules;
    const Effect **effects;
    int entry_count, rule_count, effect_count;
    int *first_entries; /* The entry of row 0, for each of the game's tables. */
    int first_foe, first_weapon, first_pickup, first_status;

    Tables tables;
    const StatusRow *statuses;
    StatusRow built_in_statuses[3];
    ROWS(CounterRow) counters;

    unsigned hears;          /* All the events that any row hears. */
    bool counts_firings;     /* Some trigger may ask for attack.number. */
    bool has_changing_stats; /* Some row's stats have a formula or a tag. */
    bool asks_for_owners;    /* Some formula or effect needs to know what spawned a foe. */
    bool asks_for_pressure;  /* Some formula reads a foe's pressure. */
    /* Every trigger is one that version 1.0 could express. Those cannot set each other off. */
    bool is_classic;
} Rulebook;

/* `weapons` is the name of the game's table of weapons. */
void rulebook_build(Rulebook *book, Tables tables, const char *weapons, float burn_interval,
                    Arena *arena);
/* Returns NO_ENTRY for NO_ROW. */
int rulebook_entry(const Rulebook *book, const char *table, int row);
/* Whether the two number everything alike, so that a run's state can pass from one to the other. */
bool rulebooks_match(const Rulebook *first, const Rulebook *second);

static inline const StatusRow *rulebook_status(const Rulebook *book, int row) {
    return row < NO_ROW ? &book->built_in_statuses[BUILT_IN_ROW(row)] : &book->statuses[row];
}

static inline bool rulebook_has_effect(const Rulebook *book, EffectKind kind) {
    for (int i = 0; i < book->effect_count; i++)
        if (book->effects[i]->effect == kind) return true;
    return false;
}

static inline int rulebook_weapon(const Rulebook *book, int row) {
    return row == NO_ROW ? NO_ENTRY : book->first_weapon + row;
}

static inline bool entry_is(const Entry *entry, SymbolKey key) {
    return entry->key == key || tags_have(entry->tags, key);
}
