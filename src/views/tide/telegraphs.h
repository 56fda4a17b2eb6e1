/* Draws telegraphs, the ground markings that warn of a foe's attack. */
#pragma once

#include "views/tide/frame.h"

/* The fills go beneath bosses, whose wind-up should be seen, and the edges go over everything. */
void telegraphs_draw_fills(const Frame *frame);
void telegraphs_draw_edges(const Frame *frame);
