#include "tables/parts.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "tables/patch.h"

typedef struct PartWalk {
    const Adviser *adviser;
    PartVisit *visit;
    void *context;
    bool *claimed;              /* By Spot index. */
    const RowHistory *row;      /* The row being walked, or NULL if it is a stray. */
    const RowHistory *wildcard; /* The "*" row of its table, or NULL. */
} PartWalk;

const void *entry_with_key(const Field *field, const void *owner, const char *key) {
    uint64_t number = 0;
    if (!field->named && text_to_uint(key, &number))
        return field_row(field, owner, (int)number - (int)field->min);
    int index = 0;
    while (strcmp(row_id(field_row(field, owner, index)), key) != 0) index++;
    return field_row(field, owner, index);
}

static TablePart part_within(const TablePart *up, const Field *field, const void *values,
                             const JsonPath *path) {
    return (TablePart){up, field, values, path, up->table, up->row, up->walk};
}

static void walk_part(TablePart part) {
    part.walk->visit(part.walk->context, &part);
    for (const cJSON *member = part.path->value->child; member; member = member->next) {
        const Field *field =
            cJSON_IsObject(member) ? desc_field(part.field->desc, member->string) : NULL;
        if (!field || !field->desc) continue;
        const JsonPath path = json_path_to(part.path, member);
        if (field->type == FIELD_GROUP) {
            walk_part(part_within(&part, field, field_address(field, part.values), &path));
            continue;
        }
        for (const cJSON *entry = member->child; entry; entry = entry->next) {
            const JsonPath inner = json_path_to(&path, entry);
            if (cJSON_IsObject(entry))
                walk_part(part_within(&part, field, entry_with_key(field, part.values, inner.key),
                                      &inner));
        }
    }
}

static void walk_table(PartWalk *walk, const Field *table) {
    const Adviser *adviser = walk->adviser;
    const JsonPath rows = json_path_to_key(adviser->game, table->name);
    walk->wildcard = history_of_row(adviser->history, table, WILDCARD);
    int index = 0;
    for (const cJSON *member = rows.value ? rows.value->child : NULL; member;
         member = member->next) {
        if (cJSON_IsNull(member)) continue;
        const JsonPath path = json_path_to(&rows, member);
        const void *row = field_row(table, adviser->tables.rows, index);
        walk->row = row_set_has(adviser->strays, row)
                        ? NULL
                        : history_of_row(adviser->history, table, path.key);
        walk_part((TablePart){NULL, table, row, &path, table, index++, walk});
    }
}

void parts_visit(const Adviser *adviser, PartVisit *visit, void *context) {
    const StructDesc *desc = adviser->tables.schema->desc;
    PartWalk walk = {.adviser = adviser,
                     .visit = visit,
                     .context = context,
                     .claimed =
                         memory_alloc((size_t)adviser->game->reader->spots.count, sizeof(bool))};
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++)
        if (table->type == FIELD_TABLE) walk_table(&walk, table);
    free(walk.claimed);
}

bool part_has(const TablePart *part, const char *key) {
    const JsonPath path = json_path_to_key(part->path, key);
    return json_path_is_set(&path);
}

static const RowHistory *writer_of(const TablePart *part, const char *key) {
    return part_has(part, key)
               ? history_writer(part->walk->adviser->history, json_member(part->path->value, key))
               : NULL;
}

bool part_has_from_wildcard(const TablePart *part, const char *key) {
    return part->walk->wildcard && writer_of(part, key) == part->walk->wildcard;
}

bool part_claim(const TablePart *part, const char *key) {
    const PartWalk *walk = part->walk;
    if (!walk->row || !part_has(part, key)) return false;
    if (history_has_mods(walk->adviser->history) && writer_of(part, key) != walk->row &&
        !part_has_from_wildcard(part, key))
        return false;
    bool *claimed = &walk->claimed[json_spot_index(json_member(part->path->value, key))];
    const bool is_first = !*claimed;
    *claimed = true;
    return is_first;
}

void part_warn(const TablePart *part, const char *key, const char *format, ...) {
    if (!part_claim(part, key)) return;
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const JsonPath path = json_path_to_key(part->path, key);
    report_warning(&path, "%s", text);
}
