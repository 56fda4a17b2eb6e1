#include "content/sound.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "content/sound_codec.h"

enum { MAX_CHANNELS = 8, LOWEST_RATE = 1000, HIGHEST_RATE = 384000 };

struct Sound {
    const SoundCodec *codec;
    void *decoder;
    SoundLayout layout;
    int output_rate;
    bool loops, ended, flushed;
    int64_t position; /* The next frame to decode. */
    Samples pending;  /* Decoded, and waiting for the converter. */
    SDL_AudioStream *converter;
    Samples converted; /* Has the format that the converter takes. */
    Error error;       /* Empty unless decoding has failed. */
};

static const SoundCodec *codec_for(const uint8_t *data, size_t size) {
    if (size >= 4 && memcmp(data, "OggS", 4) == 0) return &OGG_CODEC;
    if (size >= 12 && memcmp(data, "RIFF", 4) == 0 && memcmp(data + 8, "WAVE", 4) == 0)
        return &WAV_CODEC;
    return NULL;
}

bool sound_is_ogg_or_wav(const void *data, size_t size) {
    return codec_for(data, size) != NULL;
}

Sound *sound_open(const void *data, size_t size, bool loops, Error *error) {
    Sound *sound = NEW(Sound);
    sound->codec = codec_for(data, size);
    sound->loops = loops;
    sound->output_rate = SOUND_RATE;
    fail(error, sound->codec ? "it holds no samples" : "it is neither WAV nor OGG");
    if (sound->codec) sound->decoder = sound->codec->open(data, size, &sound->layout, error);
    if (!sound->decoder) {
        free(sound);
        return NULL;
    }
    SoundLayout *layout = &sound->layout;
    if (layout->loop_end == 0) layout->loop_end = layout->length;
    if (layout->loop_start >= layout->loop_end || layout->loop_end > layout->length)
        layout->loop_start = 0, layout->loop_end = layout->length;
    return sound;
}

void sound_close(Sound *sound) {
    if (!sound) return;
    sound->codec->close(sound->decoder);
    SDL_FreeAudioStream(sound->converter);
    free(sound);
}

double sound_seconds(const Sound *sound) {
    return sound->layout.seconds;
}

int sound_rate(const Sound *sound) {
    return sound->layout.rate;
}

Passage sound_loop(const Sound *sound) {
    return (Passage){sound->layout.loop_start, sound->layout.loop_end};
}

bool sound_is_damaged(const Sound *sound) {
    return sound->layout.damaged;
}

static bool seek(Sound *sound, int64_t frame) {
    sound->position = frame;
    sound->pending.frames = 0;
    return sound->codec->seek(sound->decoder, frame);
}

bool sound_keep_rate(Sound *sound) {
    sound->output_rate = sound->layout.rate;
    return sound->output_rate >= LOWEST_RATE && sound->output_rate <= HIGHEST_RATE;
}

void sound_seek(Sound *sound, int64_t frame) {
    if (sound->converter) SDL_AudioStreamClear(sound->converter);
    sound->flushed = false;
    sound->ended = frame >= sound->layout.length || !seek(sound, frame);
}

/* Fills `pending`. Returns false at the end of the file or of the loop. */
static bool decode(Sound *sound) {
    const int64_t left = sound->loops ? sound->layout.loop_end - sound->position : INT32_MAX;
    if (left <= 0) return false;
    sound->pending = sound->codec->read(sound->decoder, &sound->error);
    if (sound->pending.frames > left) sound->pending.frames = (int)left;
    sound->position += sound->pending.frames;
    return sound->pending.frames > 0;
}

static bool open_converter(Sound *sound) {
    const Samples *in = &sound->pending;
    if (in->channels > MAX_CHANNELS)
        return fail(&sound->error, "it has %d channels, and the limit is %d", in->channels,
                    MAX_CHANNELS);
    if (in->rate < LOWEST_RATE || in->rate > HIGHEST_RATE)
        return fail(&sound->error, "its sample rate of %d Hz is not from %d to %d", in->rate,
                    LOWEST_RATE, HIGHEST_RATE);
    sound->converted = *in;
    sound->flushed = false;
    sound->converter = SDL_NewAudioStream(in->format, (Uint8)in->channels, in->rate, AUDIO_S16SYS,
                                          SOUND_CHANNELS, sound->output_rate);
    return sound->converter || fail(&sound->error, "it cannot be converted (%s)", SDL_GetError());
}

/* Makes the converter give up the samples that it holds back. SDL 2.26 does so only if its last
 * input was a short one, so a resampled sound is ended with one frame of silence. */
static void flush_converter(Sound *sound) {
    const Samples *in = &sound->converted;
    uint8_t silence[MAX_CHANNELS * sizeof(float)];
    memset(silence, in->format == AUDIO_U8 ? 0x80 : 0, sizeof silence);
    if (!sound->flushed && in->rate != sound->output_rate)
        SDL_AudioStreamPut(sound->converter, silence, samples_frame_size(in));
    SDL_AudioStreamFlush(sound->converter);
    sound->flushed = true;
}

/* Passes the pending samples to the converter. The streams of a chained Ogg may differ in format.
 * At such a change the old converter is first drained, and the samples stay pending. */
static bool convert(Sound *sound) {
    Samples *in = &sound->pending;
    if (sound->converter &&
        (in->channels != sound->converted.channels || in->rate != sound->converted.rate)) {
        flush_converter(sound);
        if (SDL_AudioStreamAvailable(sound->converter) > 0) return true;
        SDL_FreeAudioStream(sound->converter);
        sound->converter = NULL;
    }
    if (!sound->converter && !open_converter(sound)) return false;
    const int size = in->frames * samples_frame_size(in);
    in->frames = 0;
    return SDL_AudioStreamPut(sound->converter, in->data, size) == 0 ||
           fail(&sound->error, "it cannot be converted (%s)", SDL_GetError());
}

static void finish(Sound *sound) {
    sound->ended = true;
    if (sound->converter) flush_converter(sound);
}

int sound_read(Sound *sound, int16_t *samples, int frames) {
    /* Seeking is slow, so a loop of a few samples must not be allowed to stall the caller. */
    enum { MAX_REWINDS = 4 };
    int done = 0, rewinds = 0;
    for (;;) {
        if (sound->converter)
            done += max_i(SDL_AudioStreamGet(sound->converter,
                                             samples + (ptrdiff_t)done * SOUND_CHANNELS,
                                             (frames - done) * SOUND_FRAME_SIZE),
                          0) /
                    SOUND_FRAME_SIZE;
        if (done == frames || sound->ended || rewinds == MAX_REWINDS) return done;
        if (sound->pending.frames > 0 || decode(sound)) {
            if (!convert(sound)) finish(sound);
        } else if (sound->loops && seek(sound, sound->layout.loop_start)) {
            rewinds++;
        } else {
            finish(sound);
        }
    }
}

bool sound_prove(Sound *sound, Error *error) {
    enum { FRAMES = 2048 };
    int16_t samples[FRAMES * SOUND_CHANNELS];
    sound_read(sound, samples, FRAMES);
    const bool has_samples = sound->position > 0;
    const int64_t tail = sound->layout.length - FRAMES;
    if (!sound->ended && tail > sound->position && seek(sound, tail) && decode(sound))
        convert(sound);
    if (*sound->error.message) return fail(error, "%s", sound->error.message);
    return has_samples ||
           fail(error, sound->layout.damaged ? "it is cut short" : "it holds no samples");
}
