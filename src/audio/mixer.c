#include "audio/mixer.h"

#include <string.h>

#include "base/maths.h"
#include "content/sound.h"

enum { BLOCK_FRAMES = 128, DUCKING_FRAMES = SOUND_RATE * 6 / 10 };

/* The gain of background sounds while a warning plays, and the seconds in which they go down to it
 * and come back. */
static const float DUCKED = 0.35f, DUCK_ATTACK = 0.01f, DUCK_RELEASE = 0.25f;

/* No sound leaves either ear altogether, which would be tiring on headphones. */
static const float WIDEST_PAN = 0.7f;
static const float AMBIENCE_GLIDE_SECONDS = 0.35f;

/* Returns a free voice, or else the oldest less urgent one, or NULL if there is neither. Background
 * sounds may use only the first MIXER_BACKGROUND_VOICES. */
static Voice *choose_voice(Mixer *mixer, SoundUrgency urgency) {
    Voice *chosen = NULL;
    const int count = urgency == URGENCY_BACKGROUND ? MIXER_BACKGROUND_VOICES : MIXER_VOICES;
    for (int i = count - 1; i >= 0; i--) {
        Voice *voice = &mixer->voices[i];
        if (voice->frames_left == 0) return voice;
        if (voice->urgency < urgency && (!chosen || voice->began < chosen->began)) chosen = voice;
    }
    return chosen;
}

bool mixer_start(Mixer *mixer, const Bytes *samples, SoundUrgency urgency, float pan) {
    Voice *voice = choose_voice(mixer, urgency);
    if (!voice) return false;
    *voice = (Voice){(const void *)samples->data, (int)(samples->size / SOUND_FRAME_SIZE), urgency,
                     mixer->now, pan};
    if (urgency == URGENCY_WARNING) mixer->ducked_until = mixer->now + DUCKING_FRAMES;
    return true;
}

void mixer_hold_ambience(Mixer *mixer, const Bytes *samples, float gain, float pan) {
    Ambience *ambience = &mixer->ambience;
    if (ambience->samples != samples) *ambience = (Ambience){.samples = samples};
    ambience->wanted_gain = gain;
    ambience->wanted_pan = pan;
    ambience->wanted_until = mixer->now + SOUND_RATE / 2;
}

void mixer_stop_all(Mixer *mixer) {
    mixer->ambience = (Ambience){0};
    memset(mixer->voices, 0, sizeof mixer->voices);
}

int mixer_playing(const Mixer *mixer) {
    int count = 0;
    for (int i = 0; i < MIXER_VOICES; i++) count += mixer->voices[i].frames_left > 0;
    return count;
}

/* The two channels' powers add up to the same at any pan, so panning does not change loudness. */
static void add_voice(Voice *voice, float gain, float *sum, int frames) {
    const int count = min_i(frames, voice->frames_left);
    const float left = gain * sqrtf(1 - WIDEST_PAN * voice->pan),
                right = gain * sqrtf(1 + WIDEST_PAN * voice->pan);
    for (int i = 0; i < count; i++) {
        *sum++ += (float)*voice->next++ * left;
        *sum++ += (float)*voice->next++ * right;
    }
    voice->frames_left -= count;
}

static void add_ambience(Ambience *ambience, int64_t now, float gain, float *sum, int frames) {
    if (!ambience->samples) return;
    const int length = (int)(ambience->samples->size / SOUND_FRAME_SIZE);
    const float glide = (float)frames / SOUND_RATE / AMBIENCE_GLIDE_SECONDS;
    ambience->gain =
        mix_f(ambience->gain, now < ambience->wanted_until ? ambience->wanted_gain : 0, glide);
    ambience->pan = mix_f(ambience->pan, ambience->wanted_pan, glide);
    if (ambience->gain < 1e-5f) ambience->gain = 0;
    for (int done = 0; done < frames;) {
        const int count = min_i(frames - done, length - ambience->at);
        const int16_t *samples = (const void *)ambience->samples->data;
        add_voice(&(Voice){.next = samples + (ptrdiff_t)ambience->at * SOUND_CHANNELS,
                           .frames_left = count,
                           .pan = ambience->pan},
                  gain * ambience->gain, sum + (ptrdiff_t)done * SOUND_CHANNELS, count);
        ambience->at = (ambience->at + count) % length;
        done += count;
    }
}

static void render_block(Mixer *mixer, int16_t *samples, int frames) {
    float sum[BLOCK_FRAMES * SOUND_CHANNELS] = {0};
    for (int i = 0; i < frames * SOUND_CHANNELS; i++) sum[i] = (float)samples[i] * MUSIC_HEADROOM;
    mixer->ducking = saturate(mixer->ducking +
                              (float)frames / SOUND_RATE /
                                  (mixer->now < mixer->ducked_until ? DUCK_ATTACK : -DUCK_RELEASE));
    const float background = mixer->effects_gain * mix_f(1, DUCKED, mixer->ducking);
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++)
        add_voice(voice, voice->urgency == URGENCY_BACKGROUND ? background : mixer->effects_gain,
                  sum, frames);
    add_ambience(&mixer->ambience, mixer->now, background, sum, frames);
    limiter_apply(&mixer->limiter, mixer->master_gain, sum, samples, frames * SOUND_CHANNELS);
    mixer->now += frames;
}

void mixer_render(Mixer *mixer, int16_t *samples, int frames) {
    for (int done = 0; done < frames; done += BLOCK_FRAMES)
        render_block(mixer, samples + (ptrdiff_t)done * SOUND_CHANNELS,
                     min_i(frames - done, BLOCK_FRAMES));
}
