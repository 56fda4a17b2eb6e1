/* Warns of a surge: the side that it comes from, the time left, and the lees that give shelter. */
#pragma once

#include "views/tide/frame.h"

/* Draws on the ground, in the world. */
void surges_draw_lees(const Frame *frame);
/* Draws a swell along the edge of the view, in the world. */
void surges_draw_warning(const Frame *frame);
