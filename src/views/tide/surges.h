/* Warns of a surge: the side that it comes from, the time left, and the lees that give shelter. */
#pragma once

#include "views/tide/frame.h"

/* Draws on the ground, in the world. */
void surges_draw_lees(const Frame *frame);
/* Draws the lees' outlines and a swell along the edge of the view, in the world. */
void surges_draw_warning(const Frame *frame);
/* Draws the seconds left, in the world. Call it last, so that nothing covers them. */
void surges_draw_countdowns(const Frame *frame);
