/* Draws the ships, foes, shots and other objects in a Prism Storm snapshot. */
#pragma once

#include "views/storm/frame.h"

/* Draws the shock waves of bombs. */
void actors_draw_blasts(const StormFrame *frame);
/* Call before bloom_spread, so that everything drawn here glows. */
void actors_draw_glowing(const StormFrame *frame);
/* Call after bloom_spread. Draws the gates and foes again, so that they stay readable through the
 * brightest explosion. */
void actors_draw_sharp(const StormFrame *frame);
/* Call last. Does the same for the ships and the hostile shots. */
void actors_draw_foremost(const StormFrame *frame);
