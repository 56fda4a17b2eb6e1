/* One looping track, which is decoded as it plays and fades in. */
#pragma once

#include "content/assets.h"

typedef struct Music Music;

/* Borrows the assets. The file is read and opened on a background thread. The track is silent until
 * then, and for good if it is missing or cannot be played. */
Music *music_open(const Assets *assets, const char *name);
void music_close(Music *music);
/* Writes the next `frames` pairs of samples, scaled by `gain`, which is from 0 to 1. */
void music_render(Music *music, float gain, int16_t *samples, int frames);
