#include "tables/merge_files.h"

#include <string.h>

#include "base/suggestion.h"
#include "tables/cursor.h"
#include "tables/manifest.h"
#include "tables/merge.h"
#include "tables/overrides.h"
#include "tables/value.h"

/* The merging of one mod. */
typedef struct Merge {
    Document *document;
    const cJSON *files; /* An array of patches on the whole document. */
    const cJSON *file;  /* The one that is being merged. */
    PatchLog log;
} Merge;

/* Returns the object under `key`, creating an empty one if needed, and gives it the source location
 * of `at`. */
static cJSON *open_object(cJSON *parent, const char *key, const cJSON *at) {
    Cursor cursor = cursor_on(parent);
    cJSON patch = {.string = (char *)key};
    json_copy_spot(&patch, at);
    return cursor_open(&cursor, &patch);
}

/* Returns the patch that another file of the mod has on the same table, or NULL. */
static const cJSON *same_table_in(const cJSON *file, const JsonPath *table) {
    const cJSON *patch = json_member(json_member(file, table->up->key), table->key);
    return cJSON_IsObject(patch) ? patch : NULL;
}

static bool is_first_on_table(const Merge *merge, const JsonPath *table) {
    const cJSON *file = merge->files->child;
    while (!same_table_in(file, table)) file = file->next;
    return file == merge->file;
}

static Wildcards find_wildcards(const Merge *merge, const JsonPath *table, Arena *arena) {
    JsonPath *items = ARENA_ARRAY(arena, JsonPath, cJSON_GetArraySize(merge->files));
    int count = 0;
    for (const cJSON *file = merge->files->child; file; file = file->next) {
        const JsonPath wildcard = {
            table, WILDCARD, json_member(same_table_in(file, table), WILDCARD), table->reader};
        const JsonPath like = json_path_to_key(&wildcard, "like");
        if (cJSON_IsNull(wildcard.value))
            report_value(&wildcard, "to empty a table, write \"replaces\": [\"%s.%s\"] in mod.json",
                         table->up->key, table->key);
        else if (like.value)
            report_key(&like, "this would make every row the same; use it in a row with an id");
        else if (json_path_expect_object(&wildcard, "{\"field\": value}"))
            items[count++] = wildcard;
    }
    return (Wildcards){items, count};
}

static void merge_table(Merge *merge, const Patcher *patcher, const Field *field, cJSON *rows,
                        const JsonPath *whole_patch) {
    Document *document = merge->document;
    Arena arena = {0};
    cJSON *present = without_absent_rows(field, rows, whole_patch);
    const JsonPath patch = json_path_to(whole_patch->up, present);
    const Wildcards wildcards = find_wildcards(merge, &patch, &arena);
    note_overrides(rows, &patch, document->first_mod_spot);
    note_shared_ids(rows, &patch,
                    json_member(json_member(document->shipped, patch.up->key), patch.key),
                    document->first_mod_spot);
    history_note_patch(&document->history, field, &patch, rows);
    if (is_first_on_table(merge, &patch)) {
        for (int i = 0; i < wildcards.count; i++)
            for (const cJSON *row = rows->child; row; row = row->next)
                note_overrides(row, &wildcards.items[i], document->first_mod_spot);
        merge_wildcards(patcher, field, rows, wildcards);
    }
    merge_rows(patcher, field, rows, &patch, wildcards);
    cJSON_Delete(present);
    arena_release(&arena);
}

static void merge_group(Document *document, const Patcher *patcher, const Field *field,
                        cJSON *group, const JsonPath *patch) {
    note_overrides(group, patch, document->first_mod_spot);
    history_note_patch(&document->history, field, patch, group);
    patch_group(patcher, field->desc, group, patch);
}

static void merge_game(Merge *merge, const Schema *schema, const JsonPath *game) {
    Document *document = merge->document;
    if (!cJSON_IsObject(game->value)) {
        report_value(game, "expected an object of tables, but found %s", json_kind(game->value));
        return;
    }
    if (!document->root) document->root = cJSON_CreateObject();
    const Patcher patcher = {
        .schema = schema, .spots = &document->reader.spots, .log = &merge->log};
    Cursor tables = cursor_on(open_object(document->root, schema->id, game->value));
    for (const cJSON *member = game->value->child; member; member = member->next) {
        const Field *field = desc_field(schema->desc, member->string);
        const JsonPath table = json_path_to(game, member);
        if (!field || cJSON_IsNull(member)) {
            note_overrides(cursor_find(&tables, table.key), &table, document->first_mod_spot);
            cursor_set(&tables, member);
        } else if (field->type != FIELD_TABLE) {
            if (json_path_expect_object(&table, "{\"field\": value}"))
                merge_group(document, &patcher, field, cursor_open(&tables, member), &table);
        } else if (json_path_expect_object(&table, "{\"row_id\": {...}}")) {
            merge_table(merge, &patcher, field, cursor_open(&tables, member), &table);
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

static void add_member(Merge *merge, const JsonPath *member) {
    const Document *document = merge->document;
    Suggestion suggestion = {.word = member->key};
    for (int i = 0; i < document->count; i++) {
        const Schema *schema = document->schemas[i];
        if (strcmp(member->key, schema->id) == 0) {
            merge_game(merge, schema, member);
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

static void merge_file(Merge *merge) {
    Document *document = merge->document;
    const cJSON *patch = merge->file;
    const JsonPath root = json_path_root(&document->reader, patch);
    if (!cJSON_IsObject(patch)) {
        report_value(&root, "a mod is an object such as {\"%s\": {...}}, but this is %s",
                     document->schemas[0]->id, json_kind(patch));
        return;
    }
    const cJSON *replaces = json_member(patch, "replaces");
    for (const cJSON *item = NULL; (item = json_next_item(replaces, item));)
        empty_table(document, &(JsonPath){&root, "replaces", item, &document->reader});
    for (const cJSON *value = patch->child; value; value = value->next) {
        const JsonPath member = json_path_to(&root, value);
        add_member(merge, &member);
    }
}

void merge_files(Document *document, const cJSON *files) {
    Merge merge = {.document = document, .files = files, .log = patch_log_begin()};
    for (merge.file = files->child; merge.file; merge.file = merge.file->next) merge_file(&merge);
    for (const cJSON *file = files->child; file && !document->reader.problems->errors;
         file = file->next) {
        const JsonPath root = json_path_root(&document->reader, file);
        patch_log_check(&merge.log, &root);
    }
    patch_log_release(&merge.log);
}
