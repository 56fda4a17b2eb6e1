/* A line across the top of the field that tells of a boss, a set piece or a blessing. A zeroed
 * Herald shows nothing. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

/* Its text is the tables'. */
typedef struct Herald {
    const char *title, *line;
    uint32_t colour;
    float seconds_left;
} Herald;

void herald_feed(Herald *herald, const TideTables *tables, const Event *event);
void herald_draw(const Herald *herald, const Ui *ui);
