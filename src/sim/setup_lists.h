/* Converts between typed lists and the setup options that name table rows. No other code parses or
 * formats those options. In these functions, `name` is the option's name and `table` is the
 * table's. */
#pragma once

#include "base/error.h"
#include "sim/input.h"
#include "sim/setup.h"
#include "tables/schema.h"

/* At most one row per player. The text form is comma-separated ids, as in "warden,diver". */
typedef struct RowList {
    int rows[MAX_PLAYERS];
    int count;
} RowList;

/* An empty id means `default_row`, so an unset option gives a list of just that row. Fails on an
 * unknown id, or on more ids than players. */
bool setup_get_rows(const Setup *setup, const char *name, Tables tables, const char *table,
                    int default_row, RowList *list, Error *error);
void setup_set_rows(Setup *setup, Arena *arena, const char *name, Tables tables, const char *table,
                    RowList list);
/* Like setup_get_rows, for an option that names a single row. */
bool setup_get_row(const Setup *setup, const char *name, Tables tables, const char *table,
                   int default_row, int *row, Error *error);

/* Returns a player's row. Players beyond the end of the list get its last row. */
static inline int row_list_for(RowList list, int player) {
    return list.rows[player < list.count ? player : list.count - 1];
}

/* The row with that id, or the table's first if there is none. */
int row_or_first(Tables tables, const char *table, const char *id);

/* A level for each row of a table. The text form is "none", "full", or comma-separated ids as in
 * "might:3,armour", where an omitted level is 1. A row's maximum level is its `max_level`, or 1 if
 * its table has no such field. */
typedef struct LevelList {
    uint8_t of_row[TABLE_MAX_ROWS];
    bool full; /* The option was given as "full", and is written back that way. */
} LevelList;

/* An option that is not set reads as "none". */
bool setup_get_levels(const Setup *setup, const char *name, Tables tables, const char *table,
                      LevelList *list, Error *error);
/* Writes the rows in the order of the table. */
void setup_set_levels(Setup *setup, Arena *arena, const char *name, Tables tables,
                      const char *table, const LevelList *list);
