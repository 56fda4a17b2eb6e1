/* Sound effects and music, through SDL2_mixer. With no sound device every call here does nothing.
 */
#pragma once

#include "content/assets.h"

typedef struct Audio Audio;
/* A sound and its takes: NAME.ogg, or NAME.1.ogg, NAME.2.ogg and so on; or the same as WAV. */
typedef struct Cue Cue;

/* When every voice is busy, a sound takes that of the oldest sound that is less urgent. A
 * warning also turns the background down for a moment. */
typedef enum Urgency { URGENCY_BACKGROUND, URGENCY_NOTICE, URGENCY_WARNING } Urgency;

/* Borrows the assets. Unless `audible`, it does not even look for a device. */
Audio *audio_create(const Assets *assets, bool audible);
void audio_destroy(Audio *audio);
/* Each is a gain from 0 to 1. */
typedef struct Volumes {
    float master, music, effects;
} Volumes;

void audio_set_volumes(Audio *audio, Volumes volumes);
/* Forgets every cue, and reads from these assets from now on. */
void audio_turn_to(Audio *audio, const Assets *assets);

/* Reads the cue the first time it is asked for. One that is missing is silent. */
Cue *audio_cue(Audio *audio, const char *name);

/* The sound of one kind of event. One with no name is silent. */
typedef struct CueName {
    const char *name;
    Urgency urgency;
} CueName;

/* Looks up the cue for each kind of event from 0 to count - 1. */
void audio_cues(Audio *audio, CueName (*cue_for)(int kind), int count, Cue **cues);

/* Plays the cue's next take, unless it has only just been played. So 500 kills in one tick make
 * one sound. Returns whether it played. */
bool audio_play(Audio *audio, Cue *cue, Urgency urgency);
/* The same for a cue whose takes climb a scale. After a pause it starts again from the bottom. */
bool audio_play_climbing(Audio *audio, Cue *cue, Urgency urgency);

/* Loops that music, unless it is playing already. A name that is missing, or "", is silence. */
void audio_play_music(Audio *audio, const char *name);
