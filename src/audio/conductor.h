/* Decides how loud each layer of a piece of music is. It handles no samples, and its only clock is
 * the count of frames that it is told of.
 *
 * A layer enters on the first beat or bar line at which the mood calls for it. It stays until the
 * mood has been clearly below its threshold for its `hold` time, and fades from the next bar line.
 */
#pragma once

#include "audio/mood.h"
#include "content/music_settings.h"

typedef struct LayerState {
    bool is_missing; /* It has nothing to play, so it must not turn the base down. */
    bool is_on;
    float gain;
    int64_t frames_unwanted;
} LayerState;

/* Set the first two members, and zero the rest. */
typedef struct Conductor {
    MusicSettings settings;
    int rate; /* Frames a second. */
    LayerState layers[MUSIC_MAX_LAYERS];
} Conductor;

/* Makes the changes that are due at `position`, which is a frame of the piece's files. Returns how
 * many frames to play before calling it again: at least 1, and at most `frames`. */
int conductor_cue(Conductor *conductor, Mood mood, int64_t position, int frames);
/* Moves the layers' gains on by one frame, and returns the gain of the base. */
float conductor_step(Conductor *conductor);
