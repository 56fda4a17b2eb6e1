/* Draws the gems and items on the ground. */
#pragma once

#include "views/tide/frame.h"

void pickups_draw(const Frame *frame);
