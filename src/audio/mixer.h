/* Adds the playing sound effects to the music, and limits the sum. It has no device, thread or
 * clock of its own: its time is the number of frames that it has mixed, so the same calls always
 * give the same samples. A frame is a pair of samples in the format of content/sound.h. */
#pragma once

#include "audio/limiter.h"
#include "base/bytes.h"

/* A sound's priority. When every voice is busy, a new sound replaces the oldest less urgent one. A
 * warning also briefly ducks the background sounds. */
typedef enum SoundUrgency { URGENCY_BACKGROUND, URGENCY_NOTICE, URGENCY_WARNING } SoundUrgency;

enum { MIXER_VOICES = 24, MIXER_BACKGROUND_VOICES = 12 };
/* Music arrives at 1/MUSIC_HEADROOM of its level, so that the sum of its stems does not clip. */
enum { MUSIC_HEADROOM = 4 };

typedef struct Voice {
    const int16_t *next; /* Borrowed. */
    int frames_left;     /* The voice is free when this is 0. */
    SoundUrgency urgency;
    int64_t began;
    float pan;
} Voice;

/* A sound that loops, and glides towards the gain and the pan that it was last asked for. */
typedef struct Ambience {
    const Bytes *samples; /* Borrowed, or NULL. */
    int at;
    float gain, pan, wanted_gain, wanted_pan;
    int64_t wanted_until;
} Ambience;

/* A zeroed Mixer is ready for use, and silent until it is given gains. */
typedef struct Mixer {
    float master_gain, effects_gain;
    int64_t now, ducked_until;
    float ducking; /* From 0 to 1: how far the background sounds have been lowered. */
    Voice voices[MIXER_VOICES];
    Ambience ambience;
    Limiter limiter;
} Mixer;

/* Starts a sound, whose samples must outlive its playing. `pan` runs from -1 at the left to 1 at
 * the right. Returns false if no voice may be taken. */
bool mixer_start(Mixer *mixer, const Bytes *samples, SoundUrgency urgency, float pan);
/* The ambience fades away unless this is called several times a second, so a pause silences it. */
void mixer_hold_ambience(Mixer *mixer, const Bytes *samples, float gain, float pan);
void mixer_stop_all(Mixer *mixer);
int mixer_playing(const Mixer *mixer);
/* `samples` holds the music on entry, and the finished mix on return. */
void mixer_render(Mixer *mixer, int16_t *samples, int frames);
