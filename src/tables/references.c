#include "tables/references.h"

typedef struct Search {
    Tables tables;
    RowSet named;
    const void *row; /* The row being searched, or NULL in the rules. */
} Search;

static void add(Search *search, const Field *table, int index) {
    const void *row = index > NO_ROW ? field_row(table, search->tables.rows, index) : NULL;
    if (row && row != search->row) row_set_add(&search->named, row);
}

static void search_field(void *context, const Field *field, const StructDesc *desc,
                         const void *owner) {
    (void)desc;
    Search *search = context;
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

RowSet references_find(Tables tables) {
    const StructDesc *desc = tables.schema->desc;
    Search search = {.tables = tables};
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++) {
        search.row = NULL;
        if (table->type == FIELD_GROUP)
            fields_visit(table->desc, field_address(table, tables.rows), search_field, &search);
        for (int i = 0; table->type == FIELD_TABLE && i < field_rows(table, tables.rows).count;
             i++) {
            search.row = field_row(table, tables.rows, i);
            fields_visit(table->desc, search.row, search_field, &search);
        }
    }
    return search.named;
}
