/* Plays a piece of music into a buffer: its base, music/NAME.ogg, and the layers that the mood
 * calls for. It has no device, thread or clock, so the same calls always give the same samples.
 *
 * The files are held in memory and decoded as they play. Every stem is decoded all the time, heard
 * or not, from one playhead and at the files' own rate. Only their sum is resampled, so they stay
 * locked together to the sample. If the piece has sections, the playhead wanders among them, in an
 * order that is seeded by the piece's name. */
#pragma once

#include "audio/mood.h"
#include "content/assets.h"

typedef struct Music Music;

/* Reads the piece's files. Returns NULL if its base is missing or cannot be played. A layer that is
 * missing or cannot be played is left out. */
Music *music_open(const Assets *assets, const char *name);
void music_close(Music *music);
/* Writes the next `frames` pairs of samples in the format of content/sound.h, scaled by `gain`. The
 * piece never ends. */
void music_render(Music *music, Mood mood, float gain, int16_t *samples, int frames);
