/* What sound.c needs of a file format. The rest of the program uses sound.h. */
#pragma once

#include <SDL_audio.h>

#include "base/error.h"

/* Decoded samples in the file's own format. They are valid until the codec's next call. */
typedef struct Samples {
    const void *data;
    int frames; /* A frame is one sample for each channel. */
    SDL_AudioFormat format;
    int channels, rate;
} Samples;

static inline int samples_frame_size(const Samples *samples) {
    return samples->channels * (int)SDL_AUDIO_BITSIZE(samples->format) / 8;
}

/* Positions are in frames. */
typedef struct SoundLayout {
    int64_t length;
    double seconds;
    int rate;                     /* Of the first stream, in a chained Ogg. */
    int64_t loop_start, loop_end; /* As the file states them, unchecked; 0 where it does not. */
    bool damaged;                 /* Part of the file is missing or fails its checksum. */
} SoundLayout;

typedef struct SoundCodec {
    /* Returns the decoder, which borrows the bytes, or NULL. */
    void *(*open)(const uint8_t *data, size_t size, SoundLayout *layout, Error *error);
    /* Decodes a fraction of a second. Returns no frames at the end of the file, or on an error. */
    Samples (*read)(void *decoder, Error *error);
    bool (*seek)(void *decoder, int64_t frame);
    void (*close)(void *decoder);
} SoundCodec;

extern const SoundCodec OGG_CODEC, WAV_CODEC;
