/* The lines of a card that say what taking it would change. */
#pragma once

#include "screens/parts/figures.h"

typedef enum Trend { TREND_BETTER, TREND_NONE, TREND_WORSE } Trend;

typedef struct Change {
    ShortString label, before, after; /* `before` is empty for something new. */
    ShortString remark; /* Such as the weapons for which it counts. Neighbours share one. */
    Trend trend;
} Change;

typedef struct Changes {
    Change list[MAX_FIGURES];
    int count, left_out;
} Changes;

/* `before` is NULL for something new. A number that stays the same is shown once, and not as a
 * gain. */
void changes_add(Changes *changes, const Figure *before, Figure after, ShortString remark);
/* The least height in which the first `count` lines can be drawn, with a count of the rest. */
float changes_least_height(const Changes *changes, int count);
/* Draws from the top of the box. The lines close up to fit it, and any that still do not fit are
 * counted in a last line. */
void changes_draw(const Ui *ui, const Changes *changes, Box box);
