/* A piece of music as the sound device plays it: read on a background thread, and then faded in. */
#pragma once

#include "audio/music.h"

typedef struct Track Track;

/* Borrows the assets. The track is silent until its files are read, and for good if they are
 * missing or cannot be played. It takes over `previous`, which may be NULL, and closes that on its
 * own thread, so the caller never waits for a file. */
Track *track_open(const Assets *assets, const char *name, Track *previous);
/* Waits for any files that are still being read. Accepts NULL. */
void track_close(Track *track);
/* Waits until the files have been read. Accepts NULL. */
void track_wait(Track *track);
/* Like music_render. A NULL track is silent. */
void track_render(Track *track, Mood mood, float gain, int16_t *samples, int frames);
