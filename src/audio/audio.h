/* Sound effects and music. content/sound.h decodes them, and audio/mixer.h mixes them, for a sound
 * device or for a clip. With neither, every call here does nothing. */
#pragma once

#include "audio/mixer.h"
#include "audio/mood.h"
#include "content/assets.h"

typedef struct Audio Audio;
/* A sound effect and its variations, called takes. The files are NAME.ogg, or else NAME.1.ogg,
 * NAME.2.ogg and so on. WAV files also work. */
typedef struct Cue Cue;

/* Borrows the assets. If `audible` is false, no sound device is opened. */
Audio *audio_create(const Assets *assets, bool audible);
/* The same with no device: sound advances only as audio_render takes it. */
Audio *audio_create_offline(const Assets *assets);
void audio_destroy(Audio *audio);
/* Writes the next frames of an offline Audio, in the format of content/sound.h. */
void audio_render(Audio *audio, int16_t *samples, int frames);
/* How many sound effects are playing. */
int audio_playing(const Audio *audio);

/* Each is a gain from 0 to 1. */
typedef struct Volumes {
    float master, music, effects;
} Volumes;

void audio_set_volumes(Audio *audio, Volumes volumes);
/* Switches to these assets. Stops the music and any preloading, and frees every cue, so Cue
 * pointers become invalid. */
void audio_set_assets(Audio *audio, const Assets *assets);

/* Starts to decode every sound effect on a background thread. One that is played before its turn is
 * decoded on the spot. Call it at most once for a set of assets. */
void audio_preload(Audio *audio);
bool audio_is_preloading(const Audio *audio);
/* How many sound effects a caller has had to decode for itself. */
int audio_decoded_late(const Audio *audio);

/* Returns the named cue. Without preloading, the first call decodes it. A cue with no file is
 * silent. */
Cue *audio_cue(Audio *audio, const char *name);

/* The cue and priority for one kind of event. A NULL name means silence. */
typedef struct CueName {
    const char *name;
    SoundUrgency urgency;
} CueName;

/* Looks up the cue for each kind of event from 0 to count - 1. */
void audio_cues(Audio *audio, CueName (*cue_for)(int kind), int count, Cue **cues);

/* Plays the cue's next take. Each cue is rate-limited, so 500 kills in one tick make one sound.
 * Returns whether it played. */
bool audio_play(Audio *audio, Cue *cue, SoundUrgency urgency);
/* The same from one side: `pan` runs from -1 at the left to 1 at the right. */
bool audio_play_panned(Audio *audio, Cue *cue, SoundUrgency urgency, float pan);
/* Loops the cue at that gain and pan, for as long as this is called in each frame. */
void audio_hold_ambience(Audio *audio, Cue *cue, float gain, float pan);
/* Like audio_play, for a cue whose takes rise in pitch. After a pause it restarts from the
 * first. */
bool audio_play_climbing(Audio *audio, Cue *cue, SoundUrgency urgency);

/* Loops the named music, unless it is already playing. A missing track, or "", stops the music. A
 * new piece begins calm. */
void audio_play_music(Audio *audio, const char *name);
/* Call it in each frame. In a browser, it starts the music once that has been fetched. */
void audio_update(Audio *audio);
/* Tells the music which of its layers to play. They change on a coming beat. */
void audio_set_mood(Audio *audio, Mood mood);
