/* Draws the arrows at the window's edge that point to off-screen bosses, landmarks and fallen
 * heroes. */
#pragma once

#include "views/tide/frame.h"

void arrows_draw(const Frame *frame);
