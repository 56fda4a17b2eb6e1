#include "views/tide/cast.h"

#include <string.h>

/* One table, with the rows that have been reached and those whose references have been followed. */
typedef struct TableSearch {
    bool *reached, *followed;
} TableSearch;

/* `searches` has an entry for each field of the tables' descriptor. */
static TableSearch *search_of(TableSearch *searches, const char *table) {
    return &searches[desc_field(TIDE_SCHEMA.desc, table) - TIDE_SCHEMA.desc->fields];
}

/* A reference to a stage says where a row belongs, and brings nothing of that stage with it. */
static void reach(TableSearch *searches, const char *table, int row) {
    if (row >= 0 && strcmp(table, "stages") != 0) search_of(searches, table)->reached[row] = true;
}

static void follow(TableSearch *searches, const StructDesc *desc, const void *owner) {
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        if (field->type == FIELD_REF) {
            reach(searches, field->table, (int)field_number(field, owner));
        } else if (field->type == FIELD_WEIGHTS) {
            const Weights *weights = field_address(field, owner);
            for (int i = 0; i < weights->count; i++)
                reach(searches, field->table, weights->rows[i].row);
        } else if (field->type == FIELD_GROUP) {
            follow(searches, field->desc, field_address(field, owner));
        } else if (field->type == FIELD_LEVELS) {
            for (int i = 0; i < field_rows(field, owner).count; i++)
                follow(searches, field->desc, field_row(field, owner, i));
        }
    }
}

static int row_count(const Field *table, const TideTables *tables) {
    return table->type == FIELD_TABLE ? field_rows(table, tables).count : 0;
}

/* Returns whether there was any row to follow. */
static bool follow_reached_rows(TableSearch *searches, const TideTables *tables) {
    bool found = false;
    for (int i = 0; i < TIDE_SCHEMA.desc->count; i++) {
        const Field *table = &TIDE_SCHEMA.desc->fields[i];
        for (int row = 0, rows = row_count(table, tables); row < rows; row++) {
            if (!searches[i].reached[row] || searches[i].followed[row]) continue;
            found = searches[i].followed[row] = true;
            follow(searches, table->desc, field_row(table, tables, row));
        }
    }
    return found;
}

const bool *cast_of_stage(const TideTables *tables, int stage, Arena *arena) {
    TableSearch *searches = ARENA_ARRAY(arena, TableSearch, TIDE_SCHEMA.desc->count);
    for (int i = 0; i < TIDE_SCHEMA.desc->count; i++) {
        const int rows = row_count(&TIDE_SCHEMA.desc->fields[i], tables);
        searches[i] = (TableSearch){ARENA_ARRAY(arena, bool, rows), ARENA_ARRAY(arena, bool, rows)};
    }
    search_of(searches, "stages")->reached[stage] = true;
    for (int i = 0; i < tables->waves.count; i++)
        if (tables->waves.rows[i].stage == stage) reach(searches, "waves", i);
    for (int i = 0; i < tables->sites.count; i++)
        if (tables->sites.rows[i].stage == stage) reach(searches, "sites", i);
    while (follow_reached_rows(searches, tables)) continue;
    return search_of(searches, "foes")->reached;
}
