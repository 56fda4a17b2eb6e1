#include "tables/document.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "tables/additions.h"
#include "tables/bind.h"
#include "tables/intervals.h"
#include "tables/merge_files.h"
#include "tables/prune.h"
#include "tables/slice.h"

Document *document_create(const Schema *const *schemas, int count, Problems *problems) {
    Document *document = NEW(Document);
    *document = (Document){.schemas = schemas,
                           .count = count,
                           .reader.problems = problems,
                           .shipped_files = cJSON_CreateArray(),
                           .first_mod_spot = INT_MAX};
    return document;
}

void document_destroy(Document *document) {
    cJSON_Delete(document->root);
    cJSON_Delete(document->shipped);
    cJSON_Delete(document->shipped_files);
    json_reader_release(&document->reader);
    history_release(&document->history);
    free(document);
}

/* Takes ownership of the patch, which may be NULL. */
static void merge_alone(Document *document, cJSON *patch) {
    cJSON *files = cJSON_CreateArray();
    cJSON_AddItemToArray(files, patch);
    merge_files(document, files);
    cJSON_Delete(files);
}

/* Reads a table's file as a patch on the whole document. Returns NULL after an error. */
static cJSON *read_table(Document *document, const TablePatch *file) {
    cJSON *rows = json_read(&document->reader, file->source);
    if (!rows) return NULL;
    if (cJSON_IsObject(rows)) cJSON_DeleteItemFromObjectCaseSensitive(rows, "$schema");
    return json_wrap(file->schema->id, json_wrap(file->table, rows));
}

void document_add_table(Document *document, const Schema *schema, const char *table,
                        const Source *source) {
    cJSON *file = read_table(document, &(TablePatch){schema, table, source});
    cJSON_AddItemToArray(document->shipped_files, cJSON_Duplicate(file, true));
    merge_alone(document, file);
}

void document_add_file(Document *document, const Source *source) {
    merge_alone(document, json_read(&document->reader, source));
}

Tables document_bind(const Document *document, const Schema *schema, Arena *arena) {
    Problems *problems = document->reader.problems;
    const int errors = problems->errors;
    const JsonPath root = json_path_root(&document->reader, document->root);
    const JsonPath game = json_path_to_key(&root, schema->id);
    if (!game.value) {
        if (!problems->errors)
            problems_error(problems, (Place){schema->id, 0, 0}, "this game has no tables");
        return (Tables){.schema = schema, .rows = NULL};
    }

    const void *rows = bind_tables(schema, &game, arena);
    if (problems->errors == errors) schema->check(rows, &game);
    return (Tables){.schema = schema, .rows = problems->errors ? NULL : rows};
}

/* Removes the nulls that merging kept. */
static void drop_nulls(cJSON *object) {
    for (cJSON *member = object->child, *next; member; member = next) {
        next = member->next;
        if (cJSON_IsNull(member))
            cJSON_Delete(cJSON_DetachItemViaPointer(object, member));
        else
            drop_nulls(member);
    }
}

/* Merges the patches into `copy`, which is a copy of the document or of a slice of it, and
 * validates that. If it is valid, it returns `copy`. Otherwise it deletes it, and returns NULL. */
static cJSON *try_patches(Document *document, cJSON *copy, const cJSON *patches, bool is_whole) {
    cJSON *original = document->root;
    document->root = copy;
    /* Any row might refer to one that is withdrawn, so then a slice will not do. */
    const bool needs_whole = additions_withdraw(document, patches) && !is_whole;
    merge_files(document, patches);
    intervals_keep_in_order(document);
    Arena arena = {0};
    for (int i = 0; i < document->count; i++) {
        const Schema *schema = document->schemas[i];
        const JsonPath root = json_path_root(&document->reader, copy),
                       game = json_path_to_key(&root, schema->id);
        if (is_whole) prune_orphans(schema->desc, &game);
        document_bind(document, schema, &arena);
    }
    arena_release(&arena);
    drop_nulls(copy);
    document->root = original;
    const bool valid = !needs_whole && !document->reader.problems->errors;
    history_end_mod(&document->history, valid);
    if (!valid) cJSON_Delete(copy);
    return valid ? copy : NULL;
}

/* Returns the patched document, or NULL. A mod that fails on a slice is tried again on the whole
 * document, since an error's suggestion may be any row. */
static cJSON *patched(Document *document, const cJSON *patches) {
    const Problems before = *document->reader.problems;
    cJSON *slice = slice_copy(document->root, document->schemas, document->count, patches);
    if (slice && try_patches(document, slice, patches, false)) {
        slice_complete(slice, document->root, document->schemas, document->count);
        return slice;
    }
    problems_rewind(document->reader.problems, &before);
    return try_patches(document, cJSON_Duplicate(document->root, true), patches, true);
}

bool document_apply_mod(Document *document, const Source *main_file, const TablePatch *patches,
                        int count) {
    Spots *spots = &document->reader.spots;
    spots->mod_start = spots->count;
    if (!document->shipped) {
        drop_nulls(document->root);
        document->shipped = cJSON_Duplicate(document->root, true);
        document->first_mod_spot = spots->count;
    }
    cJSON *files = cJSON_CreateArray();
    if (main_file) cJSON_AddItemToArray(files, json_read(&document->reader, main_file));
    for (int i = 0; i < count; i++) cJSON_AddItemToArray(files, read_table(document, &patches[i]));
    cJSON *root = patched(document, files);
    cJSON_Delete(files);
    if (!root) return false;
    cJSON_Delete(document->root);
    document->root = root;
    return true;
}

void document_advise(const Document *document, Tables tables, AssetIndex assets, RowSet *strays) {
    const JsonPath root = json_path_root(&document->reader, document->root),
                   game = json_path_to_key(&root, tables.schema->id);
    advise(&(Adviser){tables, &game, &document->history, strays}, assets);
}

Tables tables_read(const Schema *schema, const Source *source, Arena *arena, Problems *problems) {
    Document *document = document_create(&schema, 1, problems);
    document_add_file(document, source);
    const Tables tables = document_bind(document, schema, arena);
    document_destroy(document);
    return tables;
}
