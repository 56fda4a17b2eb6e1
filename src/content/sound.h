/* Decodes a sound or music file, a piece at a time, to the one format that the game mixes: 16-bit
 * stereo at SOUND_RATE. Both playing and `check` use it, so they accept the same files on every
 * build. It needs no audio device, and a Sound may be used on any one thread at a time. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { SOUND_RATE = 44100, SOUND_CHANNELS = 2 };
/* A sound effect is held decoded in memory, so its length is limited. Music has no limit. */
enum { SOUND_EFFECT_MAX_SECONDS = 120 };

typedef struct Sound Sound;

/* Whether the file begins as an Ogg or WAV file does. It may still fail to open. */
bool sound_is_ogg_or_wav(const void *data, size_t size);
/* Borrows the bytes. On failure it returns NULL, and the error is a clause such as "it is Ogg
 * Opus". A sound that `loops` never ends: it repeats the file's loop, or else the whole file. */
Sound *sound_open(const void *data, size_t size, bool loops, Error *error);
void sound_close(Sound *sound);

double sound_seconds(const Sound *sound);
/* Whether the file is cut short or has a gap. The rest of it still plays. */
bool sound_is_damaged(const Sound *sound);

/* Decodes up to `frames` pairs of samples, and returns how many it decoded. */
int sound_read(Sound *sound, int16_t *samples, int frames);
/* Decodes the first and last moments of a sound that does not loop, and discards them. Opening has
 * already checked that the rest is there, so this proves that it plays in a time that hardly grows
 * with its length. */
bool sound_prove(Sound *sound, Error *error);
