#include "tables/merge.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tables/field.h"

/* Both objects are sorted by key, so a single pass over each is enough. */
void merge_patch(cJSON *target, const cJSON *patch) {
    cJSON *old = target->child;
    for (const cJSON *new = patch->child; new; new = new->next) {
        while (old && strcmp(old->string, new->string) < 0) old = old->next;
        const bool exists = old && strcmp(old->string, new->string) == 0;
        if (exists && cJSON_IsObject(old) && cJSON_IsObject(new)) {
            /* Errors about the object as a whole point at the last file that changed it. */
            old->valueint = new->valueint;
            merge_patch(old, new);
            continue;
        }
        if (exists) {
            cJSON *replaced = old;
            old = old->next;
            cJSON_Delete(cJSON_DetachItemViaPointer(target, replaced));
        }
        if (!exists || !cJSON_IsNull(new)) json_insert(target, old, cJSON_Duplicate(new, true));
    }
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
    int *copies_left;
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

static int count_values(const cJSON *value) {
    int count = 1;
    for (const cJSON *child = value->child; child; child = child->next)
        count += count_values(child);
    return count;
}

static bool may_copy(const Index *index, const Row *row, const Row *base) {
    if (*index->copies_left < 0) return false;
    *index->copies_left -= count_values(base->merged);
    const JsonPath path = json_path_to(index->patch, row->edits);
    if (*index->copies_left < 0)
        report_key(&path,
                   "with the rows that it copies, this mod has more values than the limit of %d",
                   SCAN_MAX_VALUES);
    return *index->copies_left >= 0;
}

static void copy_from_base(const Index *index, Row *row, const Row *base) {
    if (base && may_copy(index, row, base)) {
        cJSON *copy = cJSON_Duplicate(base->merged, true);
        merge_patch(copy, row->edits);
        cJSON *old_fields = row->merged->child;
        row->merged->child = copy->child;
        copy->child = old_fields;
        cJSON_Delete(copy);
    }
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

void merge_rows(cJSON *rows, const JsonPath *patch, int *copies_left) {
    merge_patch(rows, patch->value);
    Index index = {.count = cJSON_GetArraySize(rows), .patch = patch};
    index.copies_left = copies_left;
    /* Binding will reject a table this large, so do not spend time copying its rows. */
    if (index.count > TABLE_MAX_ROWS) return;
    index.rows = memory_alloc((size_t)index.count, sizeof(Row));
    Row *next = index.rows;
    for (cJSON *row = rows->child; row; row = row->next) (next++)->merged = row;
    for (const cJSON *edits = patch->value->child; edits; edits = edits->next)
        if (json_member(edits, "like")) find_row(&index, edits->string)->edits = edits;
    for (int i = 0; i < index.count; i++)
        if (index.rows[i].edits) resolve(&index, &index.rows[i]);
    free(index.rows);
}

void note_overrides(const cJSON *target, const JsonPath *patch, int first_spot) {
    const cJSON *old = cJSON_IsObject(target) ? target->child : NULL;
    for (const cJSON *new = patch->value->child; new; new = new->next) {
        while (old && strcmp(old->string, new->string) < 0) old = old->next;
        if (!old || strcmp(old->string, new->string) != 0) continue;
        const JsonPath path = json_path_to(patch, new);
        const Place overridden = json_spot(patch->reader, old).key;
        if (cJSON_IsObject(old) && cJSON_IsObject(new))
            note_overrides(old, &path, first_spot);
        else if (old->valueint >= first_spot && !json_is_from_this_mod(patch->reader, old))
            report_note(&path, "this wins, and overrides %s:%d:%d", overridden.file,
                        overridden.line, overridden.column);
    }
}

void note_shared_ids(const cJSON *rows, const JsonPath *patch, const cJSON *shipped,
                     int first_spot) {
    const cJSON *old = rows->child;
    for (const cJSON *new = patch->value->child; new; new = new->next) {
        while (old && strcmp(old->string, new->string) < 0) old = old->next;
        if (!old || strcmp(old->string, new->string) != 0 || !cJSON_IsObject(new) ||
            old->valueint < first_spot || json_is_from_this_mod(patch->reader, old) ||
            json_member(shipped, old->string))
            continue;
        const JsonPath path = json_path_to(patch, new);
        const Place first = json_spot(patch->reader, old).key;
        report_note(&path,
                    "another mod has a row with this id, at %s:%d:%d, and %s; if they are meant "
                    "to be two rows, rename one",
                    first.file, first.line, first.column,
                    json_member(new, "like") ? "this replaces it" : "the two are merged");
    }
}

void drop_nulls(cJSON *object) {
    for (cJSON *member = object->child, *next; member; member = next) {
        next = member->next;
        if (cJSON_IsNull(member))
            cJSON_Delete(cJSON_DetachItemViaPointer(object, member));
        else
            drop_nulls(member);
    }
}
