#include "audio/mixer.h"

#include <string.h>

#include "base/maths.h"
#include "content/sound.h"

enum { BLOCK_FRAMES = 128, DUCKING_FRAMES = SOUND_RATE * 6 / 10 };

/* The gain of background sounds while a warning plays, and the seconds in which they go down to it
 * and come back. */
static const float DUCKED = 0.35f, DUCK_ATTACK = 0.01f, DUCK_RELEASE = 0.25f;

/* Returns a free voice, or else the oldest less urgent one, or NULL if there is neither. */
static Voice *choose_voice(Mixer *mixer, SoundPriority urgency) {
    Voice *chosen = NULL;
    const int count = urgency == URGENCY_BACKGROUND ? MIXER_BACKGROUND_VOICES : MIXER_VOICES;
    for (int i = count - 1; i >= 0; i--) {
        Voice *voice = &mixer->voices[i];
        if (voice->frames_left == 0) return voice;
        if (voice->urgency < urgency && (!chosen || voice->began < chosen->began)) chosen = voice;
    }
    return chosen;
}

bool mixer_start(Mixer *mixer, const Bytes *samples, SoundPriority urgency) {
    Voice *voice = choose_voice(mixer, urgency);
    if (!voice) return false;
    *voice =
        (Voice){(const void *)samples->data,
                (int)(samples->size / (SOUND_CHANNELS * sizeof(int16_t))), urgency, mixer->now};
    if (urgency == URGENCY_WARNING) mixer->ducked_until = mixer->now + DUCKING_FRAMES;
    return true;
}

void mixer_stop_all(Mixer *mixer) {
    memset(mixer->voices, 0, sizeof mixer->voices);
}

int mixer_playing(const Mixer *mixer) {
    int count = 0;
    for (int i = 0; i < MIXER_VOICES; i++) count += mixer->voices[i].frames_left > 0;
    return count;
}

static void add_voice(Voice *voice, float gain, float *sum, int frames) {
    const int count = min_i(frames, voice->frames_left);
    for (int i = 0; i < count * SOUND_CHANNELS; i++) sum[i] += (float)*voice->next++ * gain;
    voice->frames_left -= count;
}

static void render_block(Mixer *mixer, int16_t *samples, int frames) {
    float sum[BLOCK_FRAMES * SOUND_CHANNELS];
    for (int i = 0; i < frames * SOUND_CHANNELS; i++) sum[i] = (float)samples[i] * MUSIC_HEADROOM;
    mixer->ducking = saturate(mixer->ducking +
                              (float)frames / SOUND_RATE /
                                  (mixer->now < mixer->ducked_until ? DUCK_ATTACK : -DUCK_RELEASE));
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++)
        add_voice(voice,
                  mixer->effects_gain *
                      (voice->urgency == URGENCY_BACKGROUND ? mix_f(1, DUCKED, mixer->ducking) : 1),
                  sum, frames);
    limiter_apply(&mixer->limiter, mixer->master_gain, sum, samples, frames * SOUND_CHANNELS);
    mixer->now += frames;
}

void mixer_render(Mixer *mixer, int16_t *samples, int frames) {
    for (int done = 0; done < frames; done += BLOCK_FRAMES)
        render_block(mixer, samples + done * SOUND_CHANNELS, min_i(frames - done, BLOCK_FRAMES));
}
