/* What tells a player where to go and where not to: warnings on the ground, and arrows at the
 * window's edge. */
#pragma once

#include "views/tide/frame.h"

void telegraphs_draw(const Frame *frame);
/* To the bosses, chests and shrines that are out of view. */
void telegraphs_draw_arrows(const Frame *frame);
