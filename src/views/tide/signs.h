/* What tells a player where to go and where not to: warnings on the ground, and arrows at the
 * window's edge. */
#pragma once

#include "views/tide/frame.h"

void signs_draw_warnings(const Frame *frame);
/* To the bosses, chests and shrines that are out of view. */
void signs_draw_arrows(const Frame *frame);
