/* What a game tells the music, and all that the music knows of a game. */
#pragma once

#include <stdbool.h>

/* A zeroed Mood is calm. */
typedef struct Mood {
    float intensity; /* From 0 to 1. It may flicker, since each layer has its own hysteresis. */
    bool boss;
} Mood;
