/* The camp: choosing a hero, a stage and a danger, and the way to all else between runs.
 * camp.c is what it does, and camp_picture.c how it looks. */
#pragma once

#include "screens/tide/parts/browser.h"

typedef enum Shelf { HEROES, STAGES, DANGERS, LENGTHS, SHELF_COUNT, BUTTONS = SHELF_COUNT } Shelf;

typedef struct ShelfPlan {
    const char *caption, *table, *option;
    Lockable lockable;
    Box box;
    int columns;
} ShelfPlan;

extern const ShelfPlan SHELVES[SHELF_COUNT];

typedef struct Camp {
    Browser browser; /* for its backdrop and its buttons */
    List shelves[SHELF_COUNT];
    int *rows[SHELF_COUNT];
    int chosen[SHELF_COUNT]; /* a place on the shelf */
    Shelf focus;
    Setup daily; /* settled */
} Camp;

/* What a tile and the sheet show. */
typedef struct Option {
    const char *id, *name, *description, *sprite;
    int lock; /* a feat, or NO_ROW */
} Option;

Option camp_option(const Camp *camp, Shelf shelf, int place);
/* Over each shelf that holds more than it shows is a strip to click for the next few. */
Box camp_pager(Shelf shelf);
/* With `shows_daily`, the sheet describes the daily run. */
void camp_draw(const Camp *camp, bool shows_daily);
