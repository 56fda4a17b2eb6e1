/* Reads and decodes the files of one sound effect. It may run on any thread. */
#pragma once

#include <SDL.h>

#include "content/assets.h"

/* A sound's variations, as samples in the format of content/sound.h. */
typedef struct Takes {
    Bytes samples[SOUND_MAX_VARIANTS];
    int count;
} Takes;

/* Leaves out a file that cannot be played. `decoded_bytes` is the memory that all takes use so far,
 * which this adds to. Once that has reached its limit, further sounds are silent. */
Takes takes_decode(const Assets *assets, const char *name, SDL_atomic_t *decoded_bytes);
void takes_release(Takes *takes);
