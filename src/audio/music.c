#include "audio/music.h"

#include <SDL_audio.h>
#include <stdlib.h>
#include <string.h>

#include "audio/conductor.h"
#include "audio/route.h"
#include "base/maths.h"
#include "base/memory.h"
#include "content/sound.h"

enum { BLOCK = 512 };
/* The length of the crossfade at a jump between sections, which is 12 ms at SOUND_RATE. */
enum { CROSSFADE = 512 };

typedef struct Stem {
    Bytes file;
    Sound *sound;                             /* It borrows the file. */
    int16_t tail[CROSSFADE * SOUND_CHANNELS]; /* What would have played but for the last jump. */
} Stem;

struct Music {
    Stem base, layers[MUSIC_MAX_LAYERS];
    Conductor conductor;
    Route route;
    int64_t length;             /* The frames in the base, unless the piece is plain. */
    int crossfade_left;         /* frames */
    Passage passage;            /* What is left of the one that is playing. */
    SDL_AudioStream *resampler; /* NULL if the stems are decoded at SOUND_RATE. */
    Arena arena;
};

static bool open_stem(Stem *stem, const Assets *assets, const char *name, bool loops) {
    Error ignored; /* This was reported when the mod was loaded. */
    if (assets_read_sound(assets, "music", name, &stem->file))
        stem->sound = sound_open(stem->file.data, stem->file.size, loops, &ignored);
    return stem->sound != NULL;
}

static void close_stem(Stem *stem) {
    sound_close(stem->sound);
    bytes_release(&stem->file);
    *stem = (Stem){0};
}

/* A piece with no layers or sections is one endless passage, which its decoder loops and resamples.
 */
static bool open_plain(Music *music, const Assets *assets, const char *name) {
    music->passage = (Passage){0, INT64_MAX};
    music->route.current = NO_ROW;
    return open_stem(&music->base, assets, name, true);
}

static bool open_arranged(Music *music, const Assets *assets, const char *name) {
    if (!open_stem(&music->base, assets, name, false) || !sound_keep_rate(music->base.sound))
        return false;
    const int rate = music->conductor.rate = sound_rate(music->base.sound);
    const MusicSettings *settings = &music->conductor.settings;
    for (int i = 0; i < settings->layers.count; i++) {
        Stem *stem = &music->layers[i];
        const ShortString file = short_string("%s.%s", name, settings->layers.rows[i].id);
        if (!open_stem(stem, assets, file.text, false) || sound_rate(stem->sound) != rate ||
            !sound_keep_rate(stem->sound))
            close_stem(stem);
        music->conductor.layers[i].is_missing = !stem->sound;
    }
    music->length = llround(sound_seconds(music->base.sound) * rate);
    music->route = route_begin(*settings, rate, music->length, name);
    const int first = music->route.current;
    music->passage = first == NO_ROW ? sound_loop(music->base.sound) : music->route.passages[first];
    music->passage.start = 0; /* Whatever comes before is an introduction, and plays once. */
    if (rate != SOUND_RATE)
        music->resampler = SDL_NewAudioStream(AUDIO_S16SYS, SOUND_CHANNELS, rate, AUDIO_S16SYS,
                                              SOUND_CHANNELS, SOUND_RATE);
    return rate == SOUND_RATE || music->resampler;
}

Music *music_open(const Assets *assets, const char *name) {
    Music *music = NEW(Music);
    music->conductor.settings = music_settings_find(assets, name, &music->arena);
    const bool is_plain = music_is_plain(&music->conductor.settings);
    if ((is_plain ? open_plain : open_arranged)(music, assets, name)) return music;
    music_close(music);
    return NULL;
}

void music_close(Music *music) {
    if (!music) return;
    close_stem(&music->base);
    for (int i = 0; i < MUSIC_MAX_LAYERS; i++) close_stem(&music->layers[i]);
    SDL_FreeAudioStream(music->resampler);
    arena_release(&music->arena);
    free(music);
}

/* This is the only place where the playhead jumps, and it takes every stem along. */
static void begin_passage(Music *music, Passage passage) {
    music->passage = passage;
    sound_seek(music->base.sound, passage.start);
    for (int i = 0; i < MUSIC_MAX_LAYERS; i++)
        if (music->layers[i].sound) sound_seek(music->layers[i].sound, passage.start);
}

/* A stem that is missing, or that ends early, gives silence. */
static void read_stem(const Stem *stem, int16_t *samples, int frames) {
    memset(samples, 0, (size_t)frames * SOUND_FRAME_SIZE);
    if (stem->sound) sound_read(stem->sound, samples, frames);
}

/* Keeps what follows the playhead in each stem, to be faded out after a jump. */
static void keep_tails(Music *music) {
    read_stem(&music->base, music->base.tail, CROSSFADE);
    for (int i = 0; i < music->conductor.settings.layers.count; i++)
        read_stem(&music->layers[i], music->layers[i].tail, CROSSFADE);
    music->crossfade_left = CROSSFADE;
}

static void begin_next_section(Music *music) {
    const Passage next = route_advance(&music->route);
    if (music->passage.end == next.start) {
        music->passage = next;
        return;
    }
    /* The end of the file is taken to lead into the start of its loop, as it does when plain. */
    if (music->passage.end == music->length) begin_passage(music, sound_loop(music->base.sound));
    keep_tails(music);
    begin_passage(music, next);
}

/* Reads a stem, and blends in what is left of its tail. */
static void play_stem(const Music *music, const Stem *stem, int16_t *samples, int frames) {
    read_stem(stem, samples, frames);
    const int left = music->crossfade_left;
    const int16_t *tail = stem->tail + (ptrdiff_t)(CROSSFADE - left) * SOUND_CHANNELS;
    for (int at = 0; at < min_i(frames, left) * SOUND_CHANNELS; at++)
        samples[at] = (int16_t)(samples[at] + (tail[at] - samples[at]) *
                                                  (left - at / SOUND_CHANNELS) / CROSSFADE);
}

/* Mixes at most BLOCK frames, in which the playhead does not jump and no layer enters or leaves. */
static void mix_stems(Music *music, float gain, int16_t *samples, int frames) {
    const int count = music->conductor.settings.layers.count;
    int16_t layers[MUSIC_MAX_LAYERS][BLOCK * SOUND_CHANNELS];
    play_stem(music, &music->base, samples, frames);
    for (int i = 0; i < count; i++) play_stem(music, &music->layers[i], layers[i], frames);
    music->crossfade_left = max_i(music->crossfade_left - frames, 0);
    for (int at = 0; at < frames * SOUND_CHANNELS;) {
        const float base_gain = conductor_step(&music->conductor);
        for (int channel = 0; channel < SOUND_CHANNELS; channel++, at++) {
            float sum = base_gain * (float)samples[at];
            for (int i = 0; i < count; i++)
                sum += music->conductor.layers[i].gain * (float)layers[i][at];
            samples[at] = (int16_t)clamp_f(gain * sum, INT16_MIN, INT16_MAX);
        }
    }
    music->passage.start += frames;
}

/* Mixes at most BLOCK frames, at the stems' rate. */
static void mix_block(Music *music, Mood mood, float gain, int16_t *samples, int frames) {
    /* Seeking is slow, so a loop of a few samples must not be allowed to stall the caller. */
    enum { MAX_JUMPS = 4 };
    memset(samples, 0, (size_t)frames * SOUND_FRAME_SIZE);
    for (int done = 0, jumps = 0; done < frames && jumps < MAX_JUMPS;) {
        const int64_t left = music->passage.end - music->passage.start;
        if (left == 0) {
            if (music->route.current == NO_ROW)
                begin_passage(music, sound_loop(music->base.sound));
            else
                begin_next_section(music);
            jumps++;
            continue;
        }
        const int count = conductor_cue(&music->conductor, mood, music->passage.start,
                                        left < frames - done ? (int)left : frames - done);
        mix_stems(music, gain, samples + (ptrdiff_t)done * SOUND_CHANNELS, count);
        done += count;
    }
}

static void resample_block(Music *music, Mood mood, float gain, int16_t *samples, int frames) {
    while (SDL_AudioStreamAvailable(music->resampler) < frames * SOUND_FRAME_SIZE) {
        int16_t mixed[BLOCK * SOUND_CHANNELS];
        mix_block(music, mood, gain, mixed, BLOCK);
        if (SDL_AudioStreamPut(music->resampler, mixed, sizeof mixed) != 0) break;
    }
    memset(samples, 0, (size_t)frames * SOUND_FRAME_SIZE);
    SDL_AudioStreamGet(music->resampler, samples, frames * SOUND_FRAME_SIZE);
}

void music_render(Music *music, Mood mood, float gain, int16_t *samples, int frames) {
    for (int done = 0; done < frames; done += BLOCK)
        (music->resampler ? resample_block : mix_block)(music, mood, gain,
                                                        samples + (ptrdiff_t)done * SOUND_CHANNELS,
                                                        min_i(frames - done, BLOCK));
}
