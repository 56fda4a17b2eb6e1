/* Draws a row's tags as a line of small labels. */
#pragma once

#include "tables/symbol.h"
#include "ui/ui.h"

/* The tags that do not fit in `room` are counted in a last label, such as "+2". */
void tags_draw(const Ui *ui, Tags tags, Vec2 centre, float room, uint32_t colour);
