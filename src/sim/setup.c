#include "sim/setup.h"

#include <stdio.h>
#include <string.h>

#include "base/maths.h"

static int find_option(const Setup *setup, const char *name) {
    int index = 0;
    while (index < setup->option_count && strcmp(setup->options[index].name, name) != 0) index++;
    return index;
}

const char *setup_get(const Setup *setup, const char *name) {
    const int index = find_option(setup, name);
    return index < setup->option_count ? setup->options[index].value : "";
}

bool setup_set(Setup *setup, const char *name, const char *value, Error *error) {
    const int index = find_option(setup, name);
    if (index == SETUP_MAX_OPTIONS) return fail(error, "too many options");
    SetupOption option = {{0}, {0}};
    if (strlen(value) >= sizeof option.value) return fail(error, "the %s is too long", name);
    snprintf(option.name, sizeof option.name, "%s", name);
    snprintf(option.value, sizeof option.value, "%s", value);
    text_lower(option.value);
    setup->options[index] = option;
    setup->option_count = max_i(setup->option_count, index + 1);
    return true;
}

bool setup_find_row(Tables tables, const char *table, const char *id, const char *usual, int *row,
                    Error *error) {
    const Shape *shape = tables.schema->shape;
    *row = table_find(shape, tables.rows, table, *id ? id : usual);
    if (!*id) *row = max_i(*row, 0);
    return *row != NO_ROW ||
           fail(error, "%s", table_explain_missing(shape, tables.rows, table, id).text);
}

typedef struct Entry {
    Words id;
    uint64_t level; /* 0 if it is no number */
} Entry;

/* Steps past the entry and its comma. */
static Entry next_entry(const char **list) {
    const size_t length = strcspn(*list, ","), id_length = strcspn(*list, ",:");
    Entry entry = {words("%.*s", (int)id_length, *list), 1};
    if (id_length < length &&
        !text_to_uint(words("%.*s", (int)(length - id_length - 1), *list + id_length + 1).text,
                      &entry.level))
        entry.level = 0;
    *list += length + ((*list)[length] == ',');
    return entry;
}

bool setup_tidy_levels(Tables tables, const char *table, Setup *setup, const char *name,
                       Error *error) {
    const char *list = setup_get(setup, name);
    if (!*list || strcmp(list, "none") == 0 || strcmp(list, "full") == 0) return true;
    const Shape *shape = tables.schema->shape;
    const Field *rows = shape_field(shape, table), *top = shape_field(rows->shape, "max_level");
    while (*list) {
        const Entry entry = next_entry(&list);
        const int row = table_find(shape, tables.rows, table, entry.id.text);
        if (row == NO_ROW)
            return fail(error, "expected none, full, or ids between commas, but %s",
                        table_explain_missing(shape, tables.rows, table, entry.id.text).text);
        const int most = top ? (int)field_number(top, field_row(rows, tables.rows, row)) : 1;
        if (entry.level < 1 || entry.level > (uint64_t)most)
            return fail(error, "the level of \"%s\" in %s runs from 1 to %d", entry.id.text, table,
                        most);
    }
    Bytes tidy = {0};
    for (int row = 0; row < field_rows(rows, tables.rows).count; row++) {
        const char *id = row_id(field_row(rows, tables.rows, row));
        setup_put_level(&tidy, id, setup_level(setup_get(setup, name), id, 0));
    }
    return setup_set_list(setup, name, &tidy, error);
}

int setup_level(const char *list, const char *id, int top_level) {
    if (strcmp(list, "none") == 0) return 0;
    if (strcmp(list, "full") == 0) return top_level;
    while (*list) {
        const Entry entry = next_entry(&list);
        if (strcmp(entry.id.text, id) == 0) return (int)entry.level;
    }
    return 0;
}

/* The level is spelt out where the id alone would read as one of the two words. */
void setup_put_level(Bytes *list, const char *id, int level) {
    if (level == 0) return;
    bytes_print(list, "%s%s", list->size ? "," : "", id);
    if (level > 1 || strcmp(id, "none") == 0 || strcmp(id, "full") == 0)
        bytes_print(list, ":%d", level);
}

bool setup_set_list(Setup *setup, const char *name, Bytes *list, Error *error) {
    const bool fits = setup_set(setup, name, list->size ? bytes_as_text(list) : "none", error);
    bytes_release(list);
    return fits;
}
