/* The camp: choosing a hero, a stage and a danger, and the way to all else between runs.
 * camp.c is what it does, and camp_draw.c how it looks. */
#pragma once

#include "screens/tide/parts/browser.h"

typedef enum ChoiceRow {
    HEROES,
    STAGES,
    DANGERS,
    LENGTHS,
    CHOICE_ROW_COUNT,
    BUTTONS = CHOICE_ROW_COUNT
} ChoiceRow;

typedef struct ChoiceRowLayout {
    const char *caption, *table, *option;
    Lockable lockable;
    Box box;
    int columns;
} ChoiceRowLayout;

extern const ChoiceRowLayout CHOICE_ROWS[CHOICE_ROW_COUNT];

typedef struct Camp {
    Browser browser; /* for its backdrop and its buttons */
    List lists[CHOICE_ROW_COUNT];
    int *rows[CHOICE_ROW_COUNT];
    int chosen[CHOICE_ROW_COUNT]; /* a place on the shelf */
    ChoiceRow focus;
    Setup daily; /* settled */
} Camp;

/* What a tile and the sheet show. */
typedef struct Option {
    const char *id, *name, *description, *sprite;
    int lock; /* a feat, or NO_ROW */
} Option;

Option camp_option(const Camp *camp, ChoiceRow choice_row, int place);
/* Over each shelf that holds more than it shows is a strip to click for the next few. */
Box camp_pager(ChoiceRow choice_row);
/* With `shows_daily`, the sheet describes the daily run. */
void camp_draw(const Camp *camp, bool shows_daily);
