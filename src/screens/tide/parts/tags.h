/* Draws a row's tags as a line of small labels. A family's tag has that family's name and colour.
 */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

typedef struct TagLine {
    const TideTables *tables;
    Tags tags;
    uint32_t colour;  /* For the tags that are no family's. */
    const Hand *hand; /* If it is set, a label also says how many items of the hand have its tag. */
} TagLine;

/* The tags that do not fit in `room` are counted in a last label, such as "+2". */
void tags_draw(const Ui *ui, TagLine line, Vec2 centre, float room);
