#include "tables/document.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tables/bind.h"
#include "tables/merge.h"
#include "tables/prune.h"
#include "tables/value.h"

struct Document {
    const Schema *const *schemas;
    int count;
    JsonReader reader;
    cJSON *root;        /* NULL until the first file. */
    cJSON *before;      /* A copy of `root` from before the current mod, for rollback. */
    int first_mod_spot; /* Spots below this index come from the shipped files. */
    int copies_left;    /* How many more values `like` may copy in this mod. */
};

static const char *const TEXT_METADATA[] = {"$schema", "author", "description", "id", "name"};

Document *document_create(const Schema *const *schemas, int count, Problems *problems) {
    Document *document = NEW(Document);
    *document =
        (Document){schemas, count, {.problems = problems}, NULL, NULL, INT_MAX, SCAN_MAX_VALUES};
    return document;
}

void document_destroy(Document *document) {
    cJSON_Delete(document->root);
    cJSON_Delete(document->before);
    json_reader_release(&document->reader);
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
        if (field && field->type == FIELD_TABLE && cJSON_IsObject(member)) {
            merge_rows(open_object(tables, table.key, member), &table, &document->copies_left);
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

void document_add_table(Document *document, const Schema *schema, const char *table,
                        const Source *source) {
    cJSON *rows = json_read(&document->reader, source);
    if (!rows) return;
    cJSON *patch = json_wrap(schema->id, json_wrap(table, rows));
    const JsonPath root = json_path_root(&document->reader, patch),
                   game = json_path_to(&root, patch->child);
    merge_game(document, schema, &game);
    cJSON_Delete(patch);
}

/* Validates each entry of a list of names, and passes it in lower case to `visit` unless that is
 * NULL. A single string counts as a list of one. */
static void visit_names(Document *document, const JsonPath *list,
                        void (*visit)(Document *, const JsonPath *, const char *)) {
    if (!json_path_is_set(list)) return;
    const bool single = !cJSON_IsArray(list->value);
    for (const cJSON *item = single ? list->value : list->value->child; item;
         item = single ? NULL : item->next) {
        const JsonPath entry = {list->up, list->key, item, list->reader};
        const char *name = value_text(&entry, &(Field){.type = FIELD_REF, .required = true});
        if (*name && visit) visit(document, &entry, name);
    }
}

static void empty_table(Document *document, const JsonPath *entry, const char *name) {
    for (int i = 0; i < document->count; i++) {
        const Schema *schema = document->schemas[i];
        const size_t length = strlen(schema->id);
        if (strncmp(name, schema->id, length) != 0 || name[length] != '.') continue;
        const char *table = name + length + 1;
        if (!desc_field(schema->desc, table)) break;
        cJSON *tables = json_member(document->root, schema->id);
        if (!tables) return;
        cJSON_DeleteItemFromObjectCaseSensitive(tables, table);
        open_object(tables, table, entry->value);
        return;
    }
    report_value(entry, "there is no table \"%s\"; write it as \"game.table\"", name);
}

static void add_member(Document *document, const JsonPath *member) {
    static const char *const OTHER_METADATA[] = {"replaces", "requires", "version"};
    Suggestion suggestion = {.word = member->key};
    for (int i = 0; i < document->count; i++) {
        const Schema *schema = document->schemas[i];
        if (strcmp(member->key, schema->id) == 0) {
            merge_game(document, schema, member);
            return;
        }
        suggestion_consider(&suggestion, schema->id);
    }
    for (int i = 0; i < COUNT_OF(TEXT_METADATA); i++) {
        suggestion_consider(&suggestion, TEXT_METADATA[i]);
        if (strcmp(member->key, TEXT_METADATA[i]) == 0 && json_path_is_set(member) &&
            !cJSON_IsString(member->value))
            report_value(member, "expected text, but found %s", json_kind(member->value));
    }
    for (int i = 0; i < COUNT_OF(OTHER_METADATA); i++)
        suggestion_consider(&suggestion, OTHER_METADATA[i]);
    if (*suggestion.best && suggestion.distance == 0) return;
    for (int i = 0; i < document->count; i++) {
        if (!desc_field(document->schemas[i]->desc, member->key)) continue;
        report_key(member, "a table goes inside its game: {\"%s\": {\"%s\": {...}}}",
                   document->schemas[i]->id, member->key);
        return;
    }
    report_key(member, "unknown game or field%s", format_suggestion(&suggestion).text);
}

void document_add_mod(Document *document, const Source *source) {
    cJSON *patch = json_read(&document->reader, source);
    if (!patch) return;
    const JsonPath root = json_path_root(&document->reader, patch);
    if (cJSON_IsObject(patch)) {
        const JsonPath needs = json_path_to_key(&root, "requires");
        const JsonPath replaces = json_path_to_key(&root, "replaces");
        visit_names(document, &needs, NULL);
        visit_names(document, &replaces, empty_table);
        for (const cJSON *value = patch->child; value; value = value->next) {
            const JsonPath member = json_path_to(&root, value);
            add_member(document, &member);
        }
    } else {
        report_value(&root, "a mod is an object such as {\"%s\": {...}}, but this is %s",
                     document->schemas[0]->id, json_kind(patch));
    }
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
        return (Tables){schema, NULL};
    }
    if (document->before) prune_orphans(schema->desc, &game);
    const void *rows = bind_tables(schema->desc, &game, arena);
    if (problems->errors == errors) schema->check(rows, &game);
    return (Tables){schema, problems->errors ? NULL : rows};
}

void document_begin_mod(Document *document) {
    Spots *spots = &document->reader.spots;
    spots->mod_start = spots->count;
    document->first_mod_spot = min_i(document->first_mod_spot, spots->count);
    document->copies_left = SCAN_MAX_VALUES;
    document->before = cJSON_Duplicate(document->root, true);
}

void document_end_mod(Document *document, bool keep) {
    cJSON_Delete(keep ? document->before : document->root);
    if (!keep) document->root = document->before;
    document->before = NULL;
    if (document->root) drop_nulls(document->root);
}

void document_advise(const Document *document, Tables tables, AssetIndex assets) {
    const JsonPath root = json_path_root(&document->reader, document->root),
                   game = json_path_to_key(&root, tables.schema->id);
    advise(tables, &game, assets);
}

Tables tables_read(const Schema *schema, const Source *source, Arena *arena, Problems *problems) {
    Document *document = document_create(&schema, 1, problems);
    document_add_mod(document, source);
    const Tables tables = document_bind(document, schema, arena);
    document_destroy(document);
    return tables;
}
