#include "tables/slice.h"

#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "tables/formula_tokens.h"
#include "tables/patch.h"

typedef struct Row {
    const cJSON *value;
    const Field *table;
    bool wanted;
    struct Row *next_to_follow;
} Row;

typedef struct Table {
    Row *rows; /* Sorted by id, as the document's are. */
    int count;
    int patched; /* How many rows the patches name, new ones included. */
} Table;

/* The search for the rows of one game that belong in the slice. */
typedef struct Search {
    const StructDesc *desc;
    Table *tables;  /* One for each field of `desc`. */
    Row *to_follow; /* The wanted rows whose references have not been followed yet. */
} Search;

static Table *table_of(const Search *search, const Field *field) {
    return &search->tables[field - search->desc->fields];
}

static Table index_table(const Field *field, const cJSON *rows, Arena *arena) {
    Table table = {.count = field->type == FIELD_TABLE ? cJSON_GetArraySize(rows) : 0};
    table.rows = ARENA_ARRAY(arena, Row, table.count);
    Row *next = table.rows;
    for (const cJSON *row = table.count ? rows->child : NULL; row; row = row->next)
        *next++ = (Row){.value = row, .table = field};
    return table;
}

static void want(Search *search, Row *row) {
    if (!row || row->wanted) return;
    row->wanted = true;
    row->next_to_follow = search->to_follow;
    search->to_follow = row;
}

static int compare_id(const void *id, const void *row) {
    return strcmp(id, ((const Row *)row)->value->string);
}

/* An id that is NULL, or that names no row, is left for binding to report. */
static void want_id(Search *search, const char *table, const char *id) {
    if (!id) return;
    const Table *rows = table_of(search, desc_field(search->desc, table));
    const ShortString lower = ascii_lower(id);
    want(search, bsearch(lower.text, rows->rows, (size_t)rows->count, sizeof(Row), compare_id));
}

/* A formula names a row in quotes, with or without its table. */
static void want_quoted_ids(Search *search, const char *formula) {
    for (Token token = token_read(formula); token.kind != TOKEN_END && token.kind != TOKEN_INVALID;
         token = token_read(token.end)) {
        const char *dot = strchr(token.text.text, '.');
        for (int i = 0; token.kind == TOKEN_QUOTED && i < search->desc->count; i++)
            want_id(search, search->desc->fields[i].name, dot ? dot + 1 : token.text.text);
    }
}

static void want_references(Search *search, const StructDesc *desc, const cJSON *object) {
    if (!cJSON_IsObject(object)) return;
    for (const cJSON *member = object->child; member; member = member->next) {
        const Field *field = desc_field(desc, member->string);
        if (!field) continue;
        if (field->type == FIELD_REF) want_id(search, field->table, cJSON_GetStringValue(member));
        if (field->type == FIELD_GROUP) want_references(search, field->desc, member);
        if (field->formula_offset && cJSON_IsString(member))
            want_quoted_ids(search, member->valuestring);
        for (const cJSON *entry = member->child; entry; entry = entry->next) {
            /* In a number, these are the operands of a relative patch. */
            if (field->formula_offset && cJSON_IsString(entry))
                want_quoted_ids(search, entry->valuestring);
            if (field->type == FIELD_WEIGHTS) want_id(search, field->table, entry->string);
            if (field->type == FIELD_LEVELS) want_references(search, field->desc, entry);
        }
    }
}

/* Returns false if the patch deletes rows, or might take the table past its limit. */
static bool want_patched_rows(Search *search, const Field *field, const cJSON *patch) {
    if (!cJSON_IsObject(patch)) return !patch;
    Table *table = table_of(search, field);
    for (const cJSON *row = patch->child; row; row = row->next) {
        if (cJSON_IsNull(row) || table->count + ++table->patched > TABLE_MAX_ROWS) return false;
        for (int i = 0; strcmp(row->string, WILDCARD) == 0 && i < table->count; i++)
            want(search, &table->rows[i]);
        want_id(search, field->name, row->string);
        want_id(search, field->name, cJSON_GetStringValue(json_member(row, "like")));
        want_references(search, field->desc, row);
    }
    return true;
}

static bool find_rows(Search *search, const cJSON *game, const cJSON *patches) {
    const StructDesc *desc = search->desc;
    want_references(search, desc, game);
    for (const cJSON *patch = patches->child; patch; patch = patch->next) {
        const cJSON *tables = json_member(patch, game->string);
        want_references(search, desc, tables);
        for (const Field *field = desc->fields; field < desc->fields + desc->count; field++)
            if (field->type == FIELD_TABLE &&
                !want_patched_rows(search, field, json_member(tables, field->name)))
                return false;
    }
    for (int i = 0; i < desc->count; i++)
        if (desc->fields[i].required && search->tables[i].count)
            want(search, search->tables[i].rows);
    while (search->to_follow) {
        const Row *row = search->to_follow;
        search->to_follow = row->next_to_follow;
        want_references(search, row->table->desc, row->value);
    }
    return true;
}

static cJSON *copy_wanted(const Search *search, const cJSON *game) {
    cJSON *copy = cJSON_Duplicate(game, false);
    for (const cJSON *member = game->child; member; member = member->next) {
        const Field *field = desc_field(search->desc, member->string);
        const Table *table = table_of(search, field);
        cJSON *rows = cJSON_Duplicate(member, field->type != FIELD_TABLE);
        for (const Row *row = table->rows; row < table->rows + table->count; row++)
            if (row->wanted) json_insert(rows, NULL, cJSON_Duplicate(row->value, true));
        json_insert(copy, NULL, rows);
    }
    return copy;
}

static cJSON *slice_game(const StructDesc *desc, const cJSON *game, const cJSON *patches) {
    Arena arena = {0};
    Search search = {.desc = desc, .tables = ARENA_ARRAY(&arena, Table, desc->count)};
    for (int i = 0; i < desc->count; i++)
        search.tables[i] =
            index_table(&desc->fields[i], json_member(game, desc->fields[i].name), &arena);
    cJSON *copy = find_rows(&search, game, patches) ? copy_wanted(&search, game) : NULL;
    arena_release(&arena);
    return copy;
}

static const StructDesc *desc_of(const cJSON *game, const Schema *const *schemas, int count) {
    int index = 0;
    while (index + 1 < count && strcmp(schemas[index]->id, game->string) != 0) index++;
    return schemas[index]->desc;
}

cJSON *slice_copy(const cJSON *whole, const Schema *const *schemas, int count,
                  const cJSON *patches) {
    if (json_member(patches->child, "replaces")) return NULL;
    cJSON *slice = cJSON_Duplicate(whole, false);
    for (const cJSON *game = whole->child; game; game = game->next) {
        cJSON *copy = slice_game(desc_of(game, schemas, count), game, patches);
        if (!copy) {
            cJSON_Delete(slice);
            return NULL;
        }
        json_insert(slice, NULL, copy);
    }
    return slice;
}

/* Puts the slice's rows in their places among the table's, and gives the slice the result. Both are
 * sorted by id, so one pass is enough. */
static void complete_table(cJSON *slice, cJSON *table) {
    for (cJSON *old = table->child; slice->child;) {
        cJSON *row = cJSON_DetachItemViaPointer(slice, slice->child);
        while (old && strcmp(old->string, row->string) < 0) old = old->next;
        json_insert(table, old, row);
        if (!old || strcmp(old->string, row->string) != 0) continue;
        cJSON_Delete(cJSON_DetachItemViaPointer(table, old));
        old = row->next;
    }
    slice->child = table->child;
    table->child = NULL;
}

void slice_complete(cJSON *slice, cJSON *whole, const Schema *const *schemas, int count) {
    for (const cJSON *game = whole->child; game; game = game->next)
        for (cJSON *table = game->child; table; table = table->next)
            if (desc_field(desc_of(game, schemas, count), table->string)->type == FIELD_TABLE)
                complete_table(json_member(json_member(slice, game->string), table->string), table);
}
