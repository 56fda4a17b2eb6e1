/* One looping track, which is decoded as it plays and fades in. */
#pragma once

#include "base/bytes.h"

typedef struct Music Music;

/* Takes ownership of the file's bytes, also on failure. Returns NULL if they cannot be played. */
Music *music_open(Bytes file);
void music_close(Music *music);
/* Writes the next `frames` pairs of samples, scaled by `gain`, which is from 0 to 1. */
void music_render(Music *music, float gain, int16_t *samples, int frames);
