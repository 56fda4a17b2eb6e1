/* Rain and lightning. They are drawn from the time alone, so there is nothing to keep. */
#pragma once

#include "views/tide/frame.h"

/* How brightly lightning lights the whole field just now, 0 to 1. */
float weather_lightning(const Frame *frame);
void weather_draw_rain(const Frame *frame);
