/* The heroes. They lie over everything, with a pale rim, so that they are found at once in any
 * crowd. */
#pragma once

#include "views/tide/frame.h"

void party_draw_shadows(const Frame *frame);
void party_draw(const Frame *frame);
