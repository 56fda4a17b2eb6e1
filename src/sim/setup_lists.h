/* The options of a setup that name rows of a table, as typed lists. This is the only code that
 * reads or writes their text. Each function takes the option's name and the table's. */
#pragma once

#include "base/error.h"
#include "sim/input.h"
#include "sim/setup.h"
#include "tables/schema.h"

/* Ids between commas, as in "warden,diver": at most one for each player. */
typedef struct RowList {
    int rows[MAX_PLAYERS];
    int count;
} RowList;

/* An empty id stands for `default_row`, so an option that is not set gives one of those. Fails on
 * an unknown id, or on more ids than players. */
bool setup_get_rows(const Setup *setup, const char *name, Tables tables, const char *table,
                    int default_row, RowList *list, Error *error);
void setup_set_rows(Setup *setup, Arena *arena, const char *name, Tables tables, const char *table,
                    RowList list);
/* The same, for an option that names a single row. */
bool setup_get_row(const Setup *setup, const char *name, Tables tables, const char *table,
                   int default_row, int *row, Error *error);

/* The row that a list gives a player. Its last row goes for the remaining players. */
static inline int row_list_for(RowList list, int player) {
    return list.rows[player < list.count ? player : list.count - 1];
}

/* The row with that id, or the table's first if there is none. */
int row_or_first(Tables tables, const char *table, const char *id);

/* A level for each row of a table. The text is "none", "full", or as in "might:3,armour": ids
 * between commas, each with a level unless that is 1. A row's top level is its `max_level`, or 1 if
 * its table has no such field. */
typedef struct LevelList {
    uint8_t of_row[TABLE_MAX_ROWS];
    bool full; /* It was given as "full", and is written that way again. */
} LevelList;

/* An option that is not set reads as "none". */
bool setup_get_levels(const Setup *setup, const char *name, Tables tables, const char *table,
                      LevelList *list, Error *error);
/* Writes the rows in the order of the table. */
void setup_set_levels(Setup *setup, Arena *arena, const char *name, Tables tables,
                      const char *table, const LevelList *list);
