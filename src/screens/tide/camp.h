/* The camp is Ember Tide's menu between runs. The player chooses a hero, stage, danger level and
 * run length there, or goes on to the shop, feats, codex or wins. camp.c handles input,
 * camp_choices.c lists the options, and camp_draw.c draws the screen. */
#pragma once

#include "progress/tide/unlocks.h"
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
    Browser browser; /* Supplies the backdrop, buttons, progress and arena. Its tiles are unused. */
    List lists[CHOICE_ROW_COUNT];
    int *rows[CHOICE_ROW_COUNT];  /* The table row at each position in a list. */
    int chosen[CHOICE_ROW_COUNT]; /* The selected position in each list. */
    ChoiceRow focus;
    Setup daily; /* The resolved setup of today's daily run. */
} Camp;

/* One option in a row, as shown on its tile and in the details panel. */
typedef struct Option {
    const char *id, *name, *description, *sprite;
    int lock;        /* The feat that would unlock it, or NO_ROW if it is unlocked. */
    const void *row; /* Its row in the tables, or NULL. */
} Option;

Option camp_option(const Camp *camp, ChoiceRow choice_row, int place);
/* Returns the strip above a row that is clicked for its next page, if not all its options fit. */
Box camp_pager(ChoiceRow choice_row);
/* With `shows_daily`, the details panel describes the daily run. */
void camp_draw(const Camp *camp, bool shows_daily);
