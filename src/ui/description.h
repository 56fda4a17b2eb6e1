/* Gives a row's description as players see it: translated, and with the numbers that it quotes
 * (tables/quotes.h). Every screen that shows a description gets it from here. */
#pragma once

#include "tables/quotes.h"
#include "ui/ui.h"

/* `text` is the description or the trait of `row`, which is a row of the tables. With a NULL scope
 * there is no run, and the row is at level 1. */
FilledText ui_fill_quotes(const Ui *ui, Tables tables, const void *row, const char *text,
                          const FormulaScope *scope);

/* The description of a row in `game_tables`, which is the struct that `game_schema` describes. */
#define DESCRIPTION_OF(ui, game_schema, game_tables, row, scope)                                   \
    ui_fill_quotes(ui, (Tables){.schema = &(game_schema), .rows = (game_tables)}, row,             \
                   (row)->description, scope)
