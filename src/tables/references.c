#include "tables/references.h"

typedef struct Search {
    Tables tables;
    RowSet named;
    const void *row; /* The row being searched. */
} Search;

static void add(Search *search, const Field *table, int index) {
    const void *row = index > NO_ROW ? field_row(table, search->tables.rows, index) : NULL;
    if (row && row != search->row) row_set_add(&search->named, row);
}

static void search_field(Search *search, const Field *field, const void *owner) {
    const StructDesc *game = search->tables.schema->desc;
    const Field *table = field->table ? desc_field(game, field->table) : NULL;
    if (!table) return;
    if (field->type == FIELD_WEIGHTS) {
        const Weights *weights = field_address(field, owner);
        for (int i = 0; i < weights->count; i++) add(search, table, weights->rows[i].row);
    } else if (field->type == FIELD_REF) {
        add(search, table, (int)field_number(field, owner));
    } else {
        add(search, table,
            table_find(game, search->tables.rows, field->table, field_text(field, owner)));
    }
}

static void search_struct(Search *search, const StructDesc *desc, const void *owner) {
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        search_field(search, field, owner);
        if (field->type == FIELD_GROUP)
            search_struct(search, field->desc, field_address(field, owner));
        if (field->type != FIELD_TABLE && field->type != FIELD_LEVELS) continue;
        for (int i = 0; i < field_rows(field, owner).count; i++) {
            if (field->type == FIELD_TABLE) search->row = field_row(field, owner, i);
            search_struct(search, field->desc, field_row(field, owner, i));
        }
        if (field->type == FIELD_TABLE) search->row = NULL;
    }
}

RowSet references_find(Tables tables) {
    Search search = {.tables = tables};
    search_struct(&search, tables.schema->desc, tables.rows);
    return search.named;
}
