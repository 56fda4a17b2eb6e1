/* Rain and lightning. Both are functions of the game time, so they have no state. */
#pragma once

#include "views/tide/frame.h"

/* Returns the current brightness of the full-screen lightning flash, from 0 to 1. */
float weather_lightning(const Frame *frame);
/* Draws the stage's `rain` and its `weather`. */
void weather_draw(const Frame *frame);
