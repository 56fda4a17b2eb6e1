/* Finds the name and the picture of a row of any table, for screens that serve both games. */
#pragma once

#include "tables/schema.h"
#include "ui/ui.h"

typedef struct RowLook {
    const char *id, *name; /* `name` is the id if the row has no name. */
    const char *sprite;    /* It may be "". */
    uint32_t tint;         /* For line art, the row's colour. Otherwise white. */
} RowLook;

RowLook row_look(Tables tables, const char *table, int row);
/* The same by id. A row that is not in the tables, such as a built-in status, has only its id. */
RowLook row_look_of_id(Tables tables, const char *table, const char *id);
/* Draws the row's picture to fit a square, or a dot if it has none. */
void row_look_draw(const Ui *ui, RowLook look, Vec2 centre, float width);
