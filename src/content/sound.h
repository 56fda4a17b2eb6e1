/* Decodes a sound or music file, a piece at a time, to the one format that the game mixes: 16-bit
 * stereo at SOUND_RATE. Both playing and `check` use it, so they accept the same files on every
 * build. It needs no audio device, and a Sound may be used on any one thread at a time. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { SOUND_RATE = 44100, SOUND_CHANNELS = 2 };
enum { SOUND_FRAME_SIZE = SOUND_CHANNELS * sizeof(int16_t) };
/* A sound effect is held decoded in memory, so its length is limited. Music has no limit. */
enum { SOUND_EFFECT_MAX_SECONDS = 120 };

typedef struct Sound Sound;

/* Whether the file begins as an Ogg or WAV file does. It may still fail to open. */
bool sound_is_ogg_or_wav(const void *data, size_t size);
/* Borrows the bytes. On failure it returns NULL, and the error is a clause such as "it is Ogg
 * Opus". A sound that `loops` never ends: it repeats the file's loop, or else the whole file. */
Sound *sound_open(const void *data, size_t size, bool loops, Error *error);
void sound_close(Sound *sound);

/* A stretch of a file, in frames at the file's own rate. `end` is the first frame after it. */
typedef struct Passage {
    int64_t start, end;
} Passage;

double sound_seconds(const Sound *sound);
/* The file's own sample rate. */
int sound_rate(const Sound *sound);
/* The file's loop, or else the whole file. */
Passage sound_loop(const Sound *sound);
/* Whether the file is cut short or has a gap. The rest of it still plays. */
bool sound_is_damaged(const Sound *sound);

/* Makes sound_read give the file's own rate, and not SOUND_RATE, so that it gives exactly one frame
 * for each of the file's. Call it before the first read. Returns false for a rate that cannot be
 * played. */
bool sound_keep_rate(Sound *sound);
/* Makes the next read begin at that frame of the file. */
void sound_seek(Sound *sound, int64_t frame);
/* Decodes up to `frames` pairs of samples, and returns how many it decoded. */
int sound_read(Sound *sound, int16_t *samples, int frames);
/* Decodes the first and last moments of a sound that does not loop, and discards them. Opening has
 * already checked that the rest is there, so this proves that it plays in a time that hardly grows
 * with its length. */
bool sound_prove(Sound *sound, Error *error);
