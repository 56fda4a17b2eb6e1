/* The banner near the top of the screen that announces a boss, a special wave or a shrine's
 * blessing. A zeroed TideBanner shows nothing. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

/* The strings are borrowed from the tables. */
typedef struct TideBanner {
    const char *title, *line;
    uint32_t colour;
    float seconds_left;
    const void *row; /* The row that `line` describes, or NULL. */
    int player;      /* For whom its formulas are worked out, or NO_PLAYER. */
} TideBanner;

void tide_banner_feed(TideBanner *banner, const TideTables *tables, const Event *event);
void tide_banner_draw(const TideBanner *banner, const Ui *ui, const TideSnapshot *seen);
