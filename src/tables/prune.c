#include "tables/prune.h"

#include "base/hash.h"
#include "base/map.h"

typedef struct Pruner {
    Map rows;       /* Every row, keyed by a hash of its table and id. */
    bool spare;     /* Keep the current row, and drop only its optional dangling references. */
    bool spare_all; /* Spare every row. */
    int first_reported_spot;
    const char *table, *id; /* The target of the last dangling reference found. */
} Pruner;

static uint64_t key_of(const char *table, const char *id) {

    Hash hash = {0};
    hash_text(&hash, table);
    hash_text(&hash, ascii_lower(id).text);
    return hash.value;
}

/* Whether a reference from before the current mod names a row that does not exist. */
static bool is_dangling(Pruner *pruner, const JsonPath *path, const char *table, const char *id) {
    if (!id || !*id || json_is_from_this_mod(path->reader, path->value) ||
        map_get(&pruner->rows, key_of(table, id)))
        return false;
    pruner->table = table;
    pruner->id = id;
    return true;
}

static bool is_built_in(const Field *field, const char *id) {
    for (int i = 0; id && field->choices && field->choices[i]; i++)
        if (text_equal_any_case(field->choices[i], id)) return true;
    return false;
}

static void drop(const Pruner *pruner, const JsonPath *path) {
    if (json_spot_index(path->value) >= pruner->first_reported_spot)
        report_warning(path, "dropped, since \"%s\" is no longer in %s", pruner->id, pruner->table);
    cJSON_Delete(cJSON_DetachItemViaPointer((cJSON *)path->up->value, (cJSON *)path->value));
}

static bool must_drop(Pruner *pruner, const StructDesc *desc, const JsonPath *row);

/* Within a FIELD_LEVELS entry, an optional dangling reference is dropped by itself. Otherwise an
 * attack or trigger that lost its weapon would remove its boss, and then the boss's stage. */
static bool level_must_drop(Pruner *pruner, const StructDesc *desc, const JsonPath *level) {
    const bool spare = pruner->spare;
    pruner->spare = true;
    const bool dropped = must_drop(pruner, desc, level);
    pruner->spare = spare;
    return dropped;
}

static bool field_must_drop(Pruner *pruner, const Field *field, const JsonPath *path) {
    if (field->type == FIELD_GROUP) return must_drop(pruner, field->desc, path);
    if (field->type == FIELD_REF) {
        const char *id = cJSON_GetStringValue(path->value);
        if (is_built_in(field, id) || !is_dangling(pruner, path, field->table, id)) return false;
        if (field->required || field->essential || !pruner->spare) return true;
        drop(pruner, path);
        return false;
    }
    if (!cJSON_IsObject(path->value)) return false;
    for (const cJSON *member = path->value->child, *next; member; member = next) {
        const JsonPath entry = json_path_to(path, member);
        next = member->next;
        if (field->type == FIELD_LEVELS && level_must_drop(pruner, field->desc, &entry)) {
            /* Numbered entries may have no gap, so only a named one can go by itself. */
            if (!field->named) return true;
            drop(pruner, &entry);
        }
        if (field->type != FIELD_WEIGHTS || !is_dangling(pruner, &entry, field->table, entry.key))
            continue;
        if (field->essential || (field->required && path->value->child == member && !next))
            return true;
        drop(pruner, &entry);
    }
    return false;
}

static bool must_drop(Pruner *pruner, const StructDesc *desc, const JsonPath *row) {
    if (!cJSON_IsObject(row->value)) return false;
    for (const cJSON *member = row->value->child, *next; member; member = next) {
        const Field *field = desc_field(desc, member->string);
        const JsonPath path = json_path_to(row, member);
        next = member->next;
        if (field && field_must_drop(pruner, field, &path)) return true;
    }
    return false;
}

static cJSON *first_row(const Field *table, const JsonPath *game) {
    const cJSON *rows = json_member(game->value, table->name);
    return table->type == FIELD_TABLE && cJSON_IsObject(rows) ? rows->child : NULL;
}

/* Returns the id that the rules name as the table's default row, or "". That row is pruned last, so
 * that it is the one kept if every row would be dropped. */
static const char *default_id(const StructDesc *desc, const JsonPath *game, const Field *table) {
    const Field *rules = desc_field(desc, "rules");
    for (int i = 0; rules && i < rules->desc->count; i++) {
        const Field *field = &rules->desc->fields[i];
        if (field->type != FIELD_NAME || strcmp(field->table, table->name) != 0) continue;
        const char *id =
            cJSON_GetStringValue(json_member(json_member(game->value, "rules"), field->name));
        return id ? id : "";
    }
    return "";
}

static bool prune_row(Pruner *pruner, const Field *table, const JsonPath *rows, const cJSON *row) {
    const JsonPath path = json_path_to(rows, row);
    pruner->spare =
        pruner->spare_all || (table->required && rows->value->child == row && !row->next);
    const bool dropped = must_drop(pruner, table->desc, &path);
    if (dropped) drop(pruner, &path);
    return dropped;
}

/* Returns whether any row was dropped, which may leave other references dangling. */
static bool prune_once(const StructDesc *desc, const JsonPath *game, Pruner pruner) {
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++)
        for (cJSON *row = first_row(table, game); row; row = row->next)
            if (!cJSON_IsNull(row) && !map_get(&pruner.rows, key_of(table->name, row->string)))
                map_put(&pruner.rows, key_of(table->name, row->string), row);
    bool pruned = false;
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++) {
        const JsonPath rows = json_path_to_key(game, table->name);
        const cJSON *default_row =
            map_get(&pruner.rows, key_of(table->name, default_id(desc, game, table)));
        for (const cJSON *row = first_row(table, game), *next; row; row = next) {
            next = row->next;
            if (row != default_row) pruned |= prune_row(&pruner, table, &rows, row);
        }
        if (default_row) pruned |= prune_row(&pruner, table, &rows, default_row);
    }
    map_release(&pruner.rows);
    return pruned;
}

/* The limit on passes keeps the time linear. A longer chain of dependent rows is left for binding
 * to report. */
static void prune(const StructDesc *desc, const JsonPath *game, Pruner pruner) {
    enum { MAX_PASSES = 32 };
    for (int pass = 0; pass < MAX_PASSES && prune_once(desc, game, pruner);) pass++;
}

void prune_orphans(const StructDesc *desc, const JsonPath *game) {
    prune(desc, game, (Pruner){0});
}

void prune_references(const StructDesc *desc, const JsonPath *game, int first_reported_spot) {
    prune(desc, game, (Pruner){.spare_all = true, .first_reported_spot = first_reported_spot});
}
