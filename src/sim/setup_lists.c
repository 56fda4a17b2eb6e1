#include "sim/setup_lists.h"

#include <string.h>

#include "base/bytes.h"
#include "base/maths.h"

/* Returns the text up to the next comma, without spaces at its ends, and steps past the comma. */
static ShortString take_item(const char **text) {
    const char *start = *text + strspn(*text, " "), *end = start + strcspn(start, ",");
    *text = end + (*end == ',');
    while (end > start && end[-1] == ' ') end--;
    return short_string("%.*s", (int)(end - start), start);
}

static bool find_row(Tables tables, const char *table, const char *id, int *row, Error *error) {
    const StructDesc *desc = tables.schema->desc;
    *row = table_find(desc, tables.rows, table, id);
    return *row != NO_ROW ||
           fail(error, "%s", table_explain_missing(desc, tables.rows, table, id).text);
}

int row_or_first(Tables tables, const char *table, const char *id) {
    return max_i(table_find(tables.schema->desc, tables.rows, table, id), 0);
}

bool setup_get_rows(const Setup *setup, const char *name, Tables tables, const char *table,
                    int default_row, RowList *list, Error *error) {
    const char *text = setup_get(setup, name);
    *list = (RowList){0};
    for (bool more = true; more; list->count++) {
        if (list->count == setup->players)
            return fail(error, "there are more %s than players", table);
        more = strchr(text, ',');
        const ShortString id = take_item(&text);
        list->rows[list->count] = default_row;
        if (*id.text && !find_row(tables, table, id.text, &list->rows[list->count], error))
            return false;
    }
    return true;
}

bool setup_get_row(const Setup *setup, const char *name, Tables tables, const char *table,
                   int default_row, int *row, Error *error) {
    const char *id = setup_get(setup, name);
    *row = default_row;
    return !*id || find_row(tables, table, id, row, error);
}

void setup_set_rows(Setup *setup, Arena *arena, const char *name, Tables tables, const char *table,
                    RowList list) {
    Bytes text = {0};
    for (int i = 0; i < list.count; i++)
        bytes_print(&text, "%s%s", i ? "," : "",
                    table_row_id(tables.schema->desc, tables.rows, table, list.rows[i]));
    setup_set(setup, arena, name, bytes_as_text(&text));
    bytes_release(&text);
}

static int top_level(Tables tables, const char *table, int row) {
    const Field *rows = desc_field(tables.schema->desc, table),
                *top = desc_field(rows->desc, "max_level");
    return top ? (int)field_number(top, field_row(rows, tables.rows, row)) : 1;
}

/* Reads "id" or "id:level". If a row is named twice, the first counts. */
static bool read_level(ShortString item, Tables tables, const char *table, LevelList *list,
                       Error *error) {
    char *colon = strchr(item.text, ':');
    if (colon) *colon = 0;
    int row;
    if (!find_row(tables, table, item.text, &row, error))
        return fail(error, "expected none, full, or ids between commas, but %s", error->message);
    const int top = top_level(tables, table, row);
    uint64_t level = 1;
    if ((colon && !text_to_uint(colon + 1, &level)) || level < 1 || level > (uint64_t)top)
        return fail(error, "the level of \"%s\" in %s runs from 1 to %d", item.text, table, top);
    if (!list->of_row[row]) list->of_row[row] = (uint8_t)level;
    return true;
}

bool setup_get_levels(const Setup *setup, const char *name, Tables tables, const char *table,
                      LevelList *list, Error *error) {
    const char *text = setup_get(setup, name);
    *list = (LevelList){.full = strcmp(text, "full") == 0};
    for (int row = 0; list->full && row < table_row_count(tables.schema->desc, tables.rows, table);
         row++)
        list->of_row[row] = (uint8_t)top_level(tables, table, row);
    if (list->full || strcmp(text, "none") == 0) return true;
    while (*text)
        if (!read_level(take_item(&text), tables, table, list, error)) return false;
    return true;
}

void setup_set_levels(Setup *setup, Arena *arena, const char *name, Tables tables,
                      const char *table, const LevelList *list) {
    const StructDesc *desc = tables.schema->desc;
    Bytes text = {0};
    for (int row = 0; row < table_row_count(desc, tables.rows, table); row++) {
        if (!list->of_row[row]) continue;
        const char *id = table_row_id(desc, tables.rows, table, row);
        bytes_print(&text, "%s%s", text.size ? "," : "", id);
        /* The level is spelt out where the id alone would read as one of the two keywords. */
        if (list->of_row[row] > 1 || strcmp(id, "none") == 0 || strcmp(id, "full") == 0)
            bytes_print(&text, ":%d", list->of_row[row]);
    }
    setup_set(setup, arena, name, list->full ? "full" : text.size ? bytes_as_text(&text) : "none");
    bytes_release(&text);
}
