#include "tables/document.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tables/bind.h"
#include "tables/manifest.h"
#include "tables/merge.h"
#include "tables/prune.h"
#include "tables/slice.h"
#include "tables/value.h"

struct Document {
    const Schema *const *schemas;
    int count;
    JsonReader reader;
    cJSON *root;        /* NULL until the first file. */
    cJSON *shipped;     /* A copy of `root` from before the first mod, or NULL until then. */
    int first_mod_spot; /* Spots below this index come from the shipped files. */
    int copies_left;    /* How many more values `like` may copy in this mod. */
    History history;
};

Document *document_create(const Schema *const *schemas, int count, Problems *problems) {
    Document *document = NEW(Document);
    *document = (Document){.schemas = schemas,
                           .count = count,
                           .reader.problems = problems,
                           .first_mod_spot = INT_MAX,
                           .copies_left = SCAN_MAX_VALUES};
    return document;
}

void document_destroy(Document *document) {
    cJSON_Delete(document->root);
    cJSON_Delete(document->shipped);
    json_reader_release(&document->reader);
    history_release(&document->history);
    free(document);
}

/* Returns the object under `key`, creating an empty one if needed, and gives it the source location
 * of `at`. */
static cJSON *open_object(cJSON *parent, const char *key, const cJSON *at) {
    cJSON *empty = cJSON_CreateObject();
    empty->valueint = at->valueint;
    cJSON *patch = json_wrap(key, empty);
    merge_patch(parent, patch);
    cJSON_Delete(patch);
    return json_member(parent, key);
}

static void merge_game(Document *document, const Schema *schema, const JsonPath *game) {
    if (!cJSON_IsObject(game->value)) {
        report_value(game, "expected an object of tables, but found %s", json_kind(game->value));
        return;
    }
    if (!document->root) document->root = cJSON_CreateObject();
    cJSON *tables = open_object(document->root, schema->id, game->value);
    note_overrides(tables, game, document->first_mod_spot);
    for (const cJSON *member = game->value->child; member; member = member->next) {
        const Field *field = desc_field(schema->desc, member->string);
        const JsonPath table = json_path_to(game, member);
        if (field)
            history_note_patch(&document->history, field, &table, json_member(tables, table.key));
        if (field && field->type == FIELD_TABLE && cJSON_IsObject(member)) {
            cJSON *rows = open_object(tables, table.key, member);
            note_shared_ids(rows, &table,
                            json_member(json_member(document->shipped, schema->id), table.key),
                            document->first_mod_spot);
            merge_rows(rows, &table, &document->copies_left);
        } else if (field && json_path_is_set(&table) && !cJSON_IsObject(member)) {
            json_path_expect_object(&table, field->type == FIELD_TABLE ? "{\"row_id\": {...}}"
                                                                       : "{\"field\": value}");
        } else {
            cJSON *patch = json_wrap(table.key, cJSON_Duplicate(member, true));
            merge_patch(tables, patch);
            cJSON_Delete(patch);
        }
    }
}

static void empty_table(Document *document, const JsonPath *entry) {
    const char *name = value_text(entry, &(Field){.type = FIELD_REF, .required = true});
    if (!*name) return;
    for (int i = 0; i < document->count; i++) {
        const Schema *schema = document->schemas[i];
        const size_t length = strlen(schema->id);
        if (strncmp(name, schema->id, length) != 0 || name[length] != '.') continue;
        const char *table = name + length + 1;
        if (!desc_field(schema->desc, table)) break;
        cJSON *tables = json_member(document->root, schema->id);
        if (!tables) return;
        history_note_emptied(&document->history, desc_field(schema->desc, table), entry->reader);
        cJSON_DeleteItemFromObjectCaseSensitive(tables, table);
        open_object(tables, table, entry->value);
        return;
    }
    report_value(entry, "there is no table \"%s\"; write it as \"game.table\"", name);
}

static void add_member(Document *document, const JsonPath *member) {

    Suggestion suggestion = {.word = member->key};
    for (int i = 0; i < document->count; i++) {
        const Schema *schema = document->schemas[i];
        if (strcmp(member->key, schema->id) == 0) {
            merge_game(document, schema, member);
            return;
        }
        suggestion_consider(&suggestion, schema->id);
    }
    if (manifest_check_key(member, &suggestion)) return;
    for (int i = 0; i < document->count; i++) {
        if (!desc_field(document->schemas[i]->desc, member->key)) continue;
        report_key(member, "a table goes inside its game: {\"%s\": {\"%s\": {...}}}",
                   document->schemas[i]->id, member->key);
        return;
    }
    report_key(member, "unknown game or field%s", format_suggestion(&suggestion).text);
}

static void merge_file(Document *document, const cJSON *patch) {
    const JsonPath root = json_path_root(&document->reader, patch);
    if (!cJSON_IsObject(patch)) {
        report_value(&root, "a mod is an object such as {\"%s\": {...}}, but this is %s",
                     document->schemas[0]->id, json_kind(patch));
        return;
    }
    const cJSON *replaces = json_member(patch, "replaces");
    for (const cJSON *item = NULL; (item = manifest_next_item(replaces, item));)
        empty_table(document, &(JsonPath){&root, "replaces", item, &document->reader});
    for (const cJSON *value = patch->child; value; value = value->next) {
        const JsonPath member = json_path_to(&root, value);
        add_member(document, &member);
    }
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
    cJSON *patch = read_table(document, &(TablePatch){schema, table, source});
    if (patch) merge_file(document, patch);
    cJSON_Delete(patch);
}

void document_add_mod(Document *document, const Source *source) {
    cJSON *patch = json_read(&document->reader, source);
    if (patch) merge_file(document, patch);
    cJSON_Delete(patch);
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

/* Merges the patches into `copy`, which is a copy of the document or of a slice of it, and
 * validates that. If it is valid, it returns `copy`. Otherwise it deletes it, and returns NULL. */
static cJSON *try_patches(Document *document, cJSON *copy, const cJSON *patches, bool is_whole) {
    cJSON *original = document->root;
    document->root = copy;
    document->copies_left = SCAN_MAX_VALUES;
    for (const cJSON *patch = patches->child; patch; patch = patch->next)
        merge_file(document, patch);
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
    const bool valid = !document->reader.problems->errors;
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
    document_add_mod(document, source);
    const Tables tables = document_bind(document, schema, arena);
    document_destroy(document);
    return tables;
}
