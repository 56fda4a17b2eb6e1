#include "tables/merge.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/suggestion.h"
#include "tables/cursor.h"

cJSON *without_absent_rows(const Field *table, cJSON *rows, const JsonPath *patch) {
    cJSON *kept = cJSON_Duplicate(patch->value, false);
    Cursor cursor = cursor_on(rows);
    for (const cJSON *row = patch->value->child; row; row = row->next) {
        const JsonPath path = json_path_to(patch, row);
        if (!patch_is_optional(&path) || strcmp(path.key, WILDCARD) == 0 ||
            cJSON_IsObject(cursor_find(&cursor, path.key)))
            json_insert(kept, NULL, cJSON_Duplicate(row, true));
        else
            patch_check_skipped(table->desc, &path);
    }
    return kept;
}

static void match_row(const Patcher *patcher, const Field *table, cJSON *row, Wildcards wildcards) {
    const Patcher inner = patcher_in_row(patcher, table->name, row);
    for (int i = 0; i < wildcards.count; i++)
        patch_by_wildcard(&inner, table->desc, row, &wildcards.items[i]);
}

void merge_wildcards(const Patcher *patcher, const Field *table, cJSON *rows, Wildcards wildcards) {
    for (cJSON *row = rows->child; row; row = row->next)
        if (cJSON_IsObject(row)) match_row(patcher, table, row, wildcards);
}

typedef struct Row {
    cJSON *merged;
    const cJSON *edits; /* The patch for this row, until its `like` has been resolved. */
    struct Row *heir;   /* The row that is waiting to copy this one. */
    bool visited;
} Row;

typedef struct Index {
    Row *rows;
    int count;
    const JsonPath *patch;
    const Patcher *patcher;
    const StructDesc *desc;
} Index;

static int compare_id(const void *id, const void *row) {
    return strcmp(id, ((const Row *)row)->merged->string);
}

static Row *find_row(const Index *index, const char *id) {
    return bsearch(id, index->rows, (size_t)index->count, sizeof(Row), compare_id);
}

/* Returns the row that `like` names in `row`, or NULL after reporting an error. */
static Row *find_base_row(const Index *index, const Row *row) {
    const JsonPath owner = json_path_to(index->patch, row->edits),
                   like = json_path_to_key(&owner, "like");
    if (!cJSON_IsString(like.value)) {
        report_value(&like, "expected the id of a row, but found %s", json_kind(like.value));
        return NULL;
    }
    ShortString id = short_string("%.60s", like.value->valuestring);
    text_lower(id.text);
    Row *base = find_row(index, id.text);
    if (!base || !cJSON_IsObject(base->merged)) {
        Suggestion suggestion = {.word = id.text};
        for (int i = 0; i < index->count && problems_want_detail(like.reader->problems); i++)
            if (&index->rows[i] != row && &index->rows[i] != base)
                suggestion_consider(&suggestion, index->rows[i].merged->string);
        report_value(&like, "there is no \"%s\" in %s%s", id.text, index->patch->key,
                     format_suggestion(&suggestion).text);
        return NULL;
    }
    if (base->edits && base->visited) {
        report_value(&like, "\"%s\" ends up like itself; name a row that does not lead back to it",
                     id.text);
        return NULL;
    }
    return base;
}

static void copy_from_base(const Index *index, Row *row, const Row *base) {
    const JsonPath edits = json_path_to(index->patch, row->edits);
    if (base && patcher_may_copy(index->patcher, base->merged, &edits)) {
        cJSON *copy = cJSON_Duplicate(base->merged, true);
        cJSON *old_fields = row->merged->child;
        row->merged->child = copy->child;
        copy->child = old_fields;
        cJSON_Delete(copy);
    }
    const Patcher inner = patcher_in_row(index->patcher, index->patch->key, row->merged);
    patch_fields(&inner, index->desc, row->merged, &edits);
    cJSON_DeleteItemFromObjectCaseSensitive(row->merged, "like");
    row->edits = NULL;
}

/* Follows the chain of `like` up to a resolved row, then copies back down the chain. It is
 * iterative, since a chain may be as long as the table. */
static void resolve(const Index *index, Row *row) {
    Row *base;
    for (;; row = base) {
        row->visited = true;
        base = find_base_row(index, row);
        if (!base || !base->edits) break;
        base->heir = row;
    }
    for (; row; base = row, row = row->heir) copy_from_base(index, row, base);
}

static bool is_copy(const cJSON *edits) {
    return json_member(edits, "like") && strcmp(edits->string, WILDCARD) != 0;
}

static void merge_copies(const Patcher *patcher, const Field *table, cJSON *rows,
                         const JsonPath *patch) {
    Index index = {NULL, cJSON_GetArraySize(rows), patch, patcher, table->desc};
    index.rows = memory_alloc((size_t)index.count, sizeof(Row));
    Row *next = index.rows;
    for (cJSON *row = rows->child; row; row = row->next) (next++)->merged = row;
    for (const cJSON *edits = patch->value->child; edits; edits = edits->next)
        if (is_copy(edits)) find_row(&index, edits->string)->edits = edits;
    for (int i = 0; i < index.count; i++)
        if (index.rows[i].edits) resolve(&index, &index.rows[i]);
    free(index.rows);
}

void merge_rows(const Patcher *patcher, const Field *table, cJSON *rows, const JsonPath *patch,
                Wildcards wildcards) {
    Cursor cursor = cursor_on(rows);
    for (const cJSON *edits = patch->value->child; edits; edits = edits->next) {
        const JsonPath path = json_path_to(patch, edits);
        if (strcmp(path.key, WILDCARD) == 0) continue;
        if (!cJSON_IsObject(edits)) {
            cursor_set(&cursor, edits);
            continue;
        }
        const bool is_new = !cJSON_IsObject(cursor_find(&cursor, path.key));
        cJSON *row = cursor_open(&cursor, edits);
        if (is_copy(edits)) continue;
        if (is_new) match_row(patcher, table, row, wildcards);
        const Patcher inner = patcher_in_row(patcher, table->name, row);
        patch_fields(&inner, table->desc, row, &path);
    }
    merge_copies(patcher, table, rows, patch);
}
