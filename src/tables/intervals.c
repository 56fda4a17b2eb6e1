#include "tables/intervals.h"
#include "base/maths.h"

static bool is_shipped_number(const Document *document, const cJSON *value) {
    return cJSON_IsNumber(value) && json_spot_index(value) < document->first_mod_spot;
}

/* Sets `follower` to be as far from `moved` as it is in the shipped row, within its range. */
static void follow(const JsonPath *row, const cJSON *shipped, const cJSON *moved, cJSON *follower,
                   const Field *field) {
    const cJSON *was = json_member(shipped, moved->string);
    const double shift = moved->valuedouble - (was ? was->valuedouble : 0),
                 value = clamp_d(follower->valuedouble + shift, field->min, field->max);
    const JsonPath path = json_path_to(row, moved);
    report_warning(&path, "this passes the row's \"%s\", which therefore moves from %s to %s",
                   field->name, format_exact(follower->valuedouble, false).text,
                   format_exact(value, false).text);
    follower->valuedouble = value;
}

static void keep_row_in_order(const Document *document, const StructDesc *desc, const JsonPath *row,
                              const cJSON *shipped_rows) {
    cJSON *from = json_member(row->value, "from"), *until = json_member(row->value, "until");
    if (!cJSON_IsNumber(from) || !cJSON_IsNumber(until) || from->valuedouble <= until->valuedouble)
        return;
    const cJSON *shipped = json_member(shipped_rows, row->key);
    if (!shipped) return;
    if (is_shipped_number(document, until))
        follow(row, shipped, from, until, desc_field(desc, "until"));
    else if (is_shipped_number(document, from))
        follow(row, shipped, until, from, desc_field(desc, "from"));
}

static void keep_game_in_order(const Document *document, const Schema *schema) {
    const JsonPath root = json_path_root(&document->reader, document->root),
                   game = json_path_to_key(&root, schema->id);
    const StructDesc *desc = schema->desc;
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++) {
        const JsonPath rows = json_path_to_key(&game, table->name);
        if (!desc_field(table->desc, "until") || !cJSON_IsObject(rows.value)) continue;
        const cJSON *shipped = json_member(json_member(document->shipped, schema->id), table->name);
        for (const cJSON *member = rows.value->child; member; member = member->next) {
            const JsonPath row = json_path_to(&rows, member);
            keep_row_in_order(document, table->desc, &row, shipped);
        }
    }
}

void intervals_keep_in_order(Document *document) {
    for (int i = 0; i < document->count; i++) keep_game_in_order(document, document->schemas[i]);
}
