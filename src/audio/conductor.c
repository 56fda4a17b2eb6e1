#include "audio/conductor.h"

#include "base/maths.h"

/* A layer that is playing is still wanted down to this share of its threshold. */
static const float LOWER_THRESHOLD = 0.8f;
/* Long enough not to click, and short enough to keep the attack of a drum on the beat. */
static const float ATTACK_SECONDS = 0.008f;

static int64_t frame_of_beat(const Conductor *conductor, int64_t beat) {
    return music_frame_of_beat(&conductor->settings, conductor->rate, beat);
}

/* Returns the last beat that is not after the frame. */
static int64_t beat_at(const Conductor *conductor, int64_t frame) {
    const double seconds = (double)frame / conductor->rate - conductor->settings.first_bar;
    const int64_t nearest = llround(seconds * conductor->settings.tempo / 60);
    return frame_of_beat(conductor, nearest) <= frame ? nearest : nearest - 1;
}

static bool is_wanted(const MusicLayer *layer, bool is_on, Mood mood) {
    return (mood.boss || !layer->boss) &&
           mood.intensity >= layer->intensity * (is_on ? LOWER_THRESHOLD : 1);
}

int conductor_cue(Conductor *conductor, Mood mood, int64_t position, int frames) {
    const MusicSettings *settings = &conductor->settings;
    if (settings->layers.count == 0) return frames;
    const int64_t beat = beat_at(conductor, position);
    const bool on_beat = frame_of_beat(conductor, beat) == position,
               on_bar = on_beat && beat % settings->beats == 0;
    frames = min_i(frames, (int)(frame_of_beat(conductor, beat + 1) - position));
    for (int i = 0; i < settings->layers.count; i++) {
        const MusicLayer *layer = &settings->layers.rows[i];
        LayerState *state = &conductor->layers[i];
        if (!state->is_missing && is_wanted(layer, state->is_on, mood)) {
            state->is_on |= layer->enter == ON_THE_BEAT ? on_beat : on_bar;
            state->frames_unwanted = 0;
            continue;
        }
        if (on_bar && (float)state->frames_unwanted >= layer->hold * (float)conductor->rate)
            state->is_on = false;
        state->frames_unwanted += frames;
    }
    return frames;
}

float conductor_step(Conductor *conductor) {
    float base = 1;
    for (int i = 0; i < conductor->settings.layers.count; i++) {
        const MusicLayer *layer = &conductor->settings.layers.rows[i];
        LayerState *state = &conductor->layers[i];
        const float seconds = state->is_on ? ATTACK_SECONDS : -max_f(layer->fade, ATTACK_SECONDS);
        state->gain = saturate(state->gain + 1 / (seconds * (float)conductor->rate));
        base = min_f(base, mix_f(1, layer->base_volume, state->gain));
    }
    return base;
}
