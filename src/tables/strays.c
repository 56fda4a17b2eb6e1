#include "tables/strays.h"

#include <stdlib.h>
#include <string.h>

#include "base/suggestion.h"
#include "tables/references.h"

enum {
    /* An id this far from another is taken for a misspelling only if its row is a small patch. */
    FARTHEST_MISSPELLING = 2,
    SMALL_PATCH_FIELDS = 2,
    /* How many comparisons with other mods' ids one table may cost, which keeps the time linear.
     * The shipped ids are few, and are always compared. */
    COMPARISON_BUDGET = 200000,
};

/* A new row of such a table is an error unless it says what it belongs to, as a wave names its
 * stage. A patch has no need to say that, so a row that does is meant to be new. */
static bool rows_name_their_owner(const Field *table) {
    for (int i = 0; i < table->desc->count; i++)
        if (table->desc->fields[i].required && table->desc->fields[i].type == FIELD_REF)
            return true;
    return false;
}

static ShortString without_numbers(const char *id) {
    ShortString letters = {{0}};
    size_t length = 0;
    for (; *id; id++)
        if (*id < '0' || *id > '9') letters.text[length++] = *id;
    while (length > 0 && strchr("_-", letters.text[length - 1])) letters.text[--length] = '\0';
    return letters;
}

typedef struct Candidate {
    const char *id;
    int mod;
} Candidate;

/* The rows of one table that a patch may have been meant for, with the shipped ones first. */
typedef struct Candidates {
    Candidate *items;
    int count, budget;
} Candidates;

static Candidates list_candidates(const Adviser *adviser, const Field *table, Arena *arena) {
    const int count = field_rows(table, adviser->tables.rows).count;
    Candidates list = {ARENA_ARRAY(arena, Candidate, count), 0, COMPARISON_BUDGET};
    for (int shipped = 1; shipped >= 0; shipped--)
        for (int row = 0; row < count; row++) {
            const char *id = row_id(field_row(table, adviser->tables.rows, row));
            const int mod = history_of_row(adviser->history, table, id)->mod;
            if ((mod == 0) == shipped) list.items[list.count++] = (Candidate){id, mod};
        }
    return list;
}

/* Finds the closest id among the rows that were there before the mod. An id that differs only in
 * its numbers, as marsh2 does from marsh, continues a series and is no misspelling. */
static Suggestion find_intended(Candidates *list, const char *id, const RowHistory *history) {
    const int farthest = history->field_count <= SMALL_PATCH_FIELDS ? FARTHEST_MISSPELLING : 1;
    Suggestion suggestion = {.word = id};
    for (const Candidate *other = list->items; other < list->items + list->count; other++) {
        if (other->mod > 0 && list->budget-- <= 0) break;
        if (other->mod < history->mod && abs((int)strlen(id) - (int)strlen(other->id)) <= farthest)
            suggestion_consider(&suggestion, other->id);
    }
    if (suggestion.distance > farthest ||
        strcmp(without_numbers(id).text, without_numbers(suggestion.best).text) == 0)
        return (Suggestion){.word = id};
    return suggestion;
}

/* Whether a mod made the row with neither a `name` nor a `like`. */
static bool is_anonymous(const cJSON *row, const RowHistory *history) {
    return history->mod > 0 && !history->has_like && !json_member(row, "name");
}

static bool warn_if_stray(const JsonPath *row, const RowHistory *history, Candidates *candidates,
                          bool is_named_elsewhere) {
    if (!is_anonymous(row->value, history)) return false;
    if (history->field_count < history->removed_field_count) {
        report_warning(row,
                       "an earlier mod removed this row, so this patch makes a new, blank one; "
                       "remove the patch, or write the whole row");
        return true;
    }
    if (is_named_elsewhere) return false;
    const Suggestion intended = find_intended(candidates, row->key, history);
    if (*intended.best)
        report_warning(row, "there is no such row to change, so this makes a new, blank one%s",
                       format_suggestion(&intended).text);
    return *intended.best;
}

static void find_in_table(const Adviser *adviser, const Field *table, const RowSet *named,
                          Arena *arena) {
    const JsonPath rows = json_path_to_key(adviser->game, table->name);
    Candidates candidates = list_candidates(adviser, table, arena);
    int index = 0;
    for (const cJSON *member = rows.value ? rows.value->child : NULL; member;
         member = member->next) {
        if (cJSON_IsNull(member)) continue;
        const JsonPath path = json_path_to(&rows, member);
        const void *row = field_row(table, adviser->tables.rows, index++);
        if (warn_if_stray(&path, history_of_row(adviser->history, table, path.key), &candidates,
                          row_set_has(named, row)))
            row_set_add(adviser->strays, row);
    }
}

void strays_find(const Adviser *adviser) {
    const StructDesc *desc = adviser->tables.schema->desc;
    Arena arena = {0};
    RowSet named = references_find(adviser->tables);
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++)
        if (table->type == FIELD_TABLE && !rows_name_their_owner(table))
            find_in_table(adviser, table, &named, &arena);
    row_set_release(&named);
    arena_release(&arena);
}
