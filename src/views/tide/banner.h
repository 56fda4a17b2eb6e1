/* A line across the top of the field that tells of a boss, a set piece or a blessing. A zeroed
 * TideBanner shows nothing. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

/* Its text is the tables'. */
typedef struct TideBanner {
    const char *title, *line;
    uint32_t colour;
    float seconds_left;
} TideBanner;

void tide_banner_feed(TideBanner *banner, const TideTables *tables, const Event *event);
void tide_banner_draw(const TideBanner *banner, const Ui *ui);
