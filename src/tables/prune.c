#include "tables/prune.h"

#include "base/hash.h"
#include "base/map.h"

typedef struct Pruner {
    Map rows;               /* by table and id */
    bool spare;             /* The row in hand is the last that its table needs. */
    const char *table, *id; /* The missing row that was last found. */
} Pruner;

static uint64_t key_of(const char *table, const char *id) {
    Words lower = words("%s", id);
    text_lower(lower.text);
    Hash hash = {0};
    hash_text(&hash, table);
    hash_text(&hash, lower.text);
    return hash.value;
}

static bool is_orphan(Pruner *pruner, const Trail *trail, const char *table, const char *id) {
    if (!id || !*id || json_is_from_this_mod(trail->reader, trail->value) ||
        map_get(&pruner->rows, key_of(table, id)))
        return false;
    pruner->table = table;
    pruner->id = id;
    return true;
}

static void drop(const Pruner *pruner, const Trail *trail) {
    report_warning(trail, "dropped, since \"%s\" is no longer in %s", pruner->id, pruner->table);
    cJSON_Delete(cJSON_DetachItemViaPointer((cJSON *)trail->up->value, (cJSON *)trail->value));
}

static bool must_go(Pruner *pruner, const Shape *shape, const Trail *row);

/* One attack or trigger that loses its weapon need not take a boss, and so a stage, with it. */
static bool level_must_go(Pruner *pruner, const Shape *shape, const Trail *level) {
    const bool spare = pruner->spare;
    pruner->spare = true;
    const bool goes = must_go(pruner, shape, level);
    pruner->spare = spare;
    return goes;
}

static bool field_must_go(Pruner *pruner, const Field *field, const Trail *trail) {
    if (field->type == FIELD_GROUP) return must_go(pruner, field->shape, trail);
    if (field->type == FIELD_REF) {
        if (!is_orphan(pruner, trail, field->table, cJSON_GetStringValue(trail->value)))
            return false;
        if (field->required || !pruner->spare) return true;
        drop(pruner, trail);
        return false;
    }
    if (!cJSON_IsObject(trail->value)) return false;
    for (const cJSON *member = trail->value->child, *next; member; member = next) {
        const Trail entry = trail_to(trail, member);
        next = member->next;
        if (field->type == FIELD_LEVELS && level_must_go(pruner, field->shape, &entry)) return true;
        if (field->type != FIELD_WEIGHTS || !is_orphan(pruner, &entry, field->table, entry.key))
            continue;
        if (field->required && trail->value->child == member && !next) return true;
        drop(pruner, &entry);
    }
    return false;
}

static bool must_go(Pruner *pruner, const Shape *shape, const Trail *row) {
    if (!cJSON_IsObject(row->value)) return false;
    for (const cJSON *member = row->value->child, *next; member; member = next) {
        const Field *field = shape_field(shape, member->string);
        const Trail trail = trail_to(row, member);
        next = member->next;
        if (field && field_must_go(pruner, field, &trail)) return true;
    }
    return false;
}

static cJSON *first_row(const Field *table, const Trail *game) {
    const cJSON *rows = json_member(game->value, table->name);
    return table->type == FIELD_TABLE && cJSON_IsObject(rows) ? rows->child : NULL;
}

/* The row that the rules name as a table's default, or "". It is judged last, so that it is the one
 * to be spared if all would go. */
static const char *usual_id(const Shape *shape, const Trail *game, const Field *table) {
    const Field *rules = shape_field(shape, "rules");
    for (int i = 0; rules && i < rules->shape->count; i++) {
        const Field *field = &rules->shape->fields[i];
        if (field->type != FIELD_NAME || strcmp(field->table, table->name) != 0) continue;
        const char *id =
            cJSON_GetStringValue(json_member(json_member(game->value, "rules"), field->name));
        return id ? id : "";
    }
    return "";
}

static bool prune_row(Pruner *pruner, const Field *table, const Trail *rows, const cJSON *row) {
    const Trail trail = trail_to(rows, row);
    pruner->spare = table->required && rows->value->child == row && !row->next;
    const bool goes = must_go(pruner, table->shape, &trail);
    if (goes) drop(pruner, &trail);
    return goes;
}

/* Returns whether any row went, which may orphan others in turn. */
static bool prune_once(const Shape *shape, const Trail *game) {
    Pruner pruner = {0};
    for (const Field *table = shape->fields; table < shape->fields + shape->count; table++)
        for (cJSON *row = first_row(table, game); row; row = row->next)
            if (!cJSON_IsNull(row) && !map_get(&pruner.rows, key_of(table->name, row->string)))
                map_put(&pruner.rows, key_of(table->name, row->string), row);
    bool pruned = false;
    for (const Field *table = shape->fields; table < shape->fields + shape->count; table++) {
        const Trail rows = trail_to_key(game, table->name);
        const cJSON *usual =
            map_get(&pruner.rows, key_of(table->name, usual_id(shape, game, table)));
        for (const cJSON *row = first_row(table, game), *next; row; row = next) {
            next = row->next;
            if (row != usual) pruned |= prune_row(&pruner, table, &rows, row);
        }
        if (usual) pruned |= prune_row(&pruner, table, &rows, usual);
    }
    map_release(&pruner.rows);
    return pruned;
}

/* A longer chain of dependents than this is left for binding to report, which keeps the time
 * linear. */
void prune_orphans(const Shape *shape, const Trail *game) {
    enum { MOST_PASSES = 32 };
    for (int pass = 0; pass < MOST_PASSES && prune_once(shape, game);) pass++;
}
