/* WAV, through SDL_LoadWAV_RW. That decodes a whole file at once, so it is given a slice of the
 * samples at a time, each wrapped as a small file. A long track then opens at once, and is never
 * held decoded in memory. */
#include "content/sound_codec.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/maths.h"
#include "base/memory.h"

/* The values of the format chunk's first field. */
enum { PCM = 1, MS_ADPCM = 2, FLOAT = 3, A_LAW = 6, MU_LAW = 7, IMA_ADPCM = 0x11, MP3 = 0x55 };
enum { EXTENSIBLE = 0xFFFE };

enum { SLICE_BYTES = 16 << 10, LONGEST_FORMAT = 2048 };

typedef struct Wav {
    Reader format, data; /* The two chunks. `data.at` is the start of the next slice. */
    int encoding, channels, rate, bits;
    int block_size, block_frames; /* A block is the least that can be decoded by itself. */
    int skipped_frames;           /* How far into the next slice the last seek went. */
    Bytes slice;
    Uint8 *decoded;
} Wav;

static uint32_t field_at(Reader chunk, size_t at, int width) {
    reader_take(&chunk, at);
    return (uint32_t)reader_uint(&chunk, width);
}

/* A sampler chunk's loop includes its last frame. */
static void read_loop(Reader chunk, SoundLayout *layout) {
    enum { LOOP_COUNT_AT = 28, START_AT = 44, END_AT = 48 };
    if (field_at(chunk, LOOP_COUNT_AT, 4) == 0) return;
    layout->loop_start = field_at(chunk, START_AT, 4);
    layout->loop_end = (int64_t)field_at(chunk, END_AT, 4) + 1;
}

static void find_chunks(Wav *wav, Reader file, SoundLayout *layout) {
    /* A program that writes to a pipe cannot know the length, and states one at least this big. */
    enum { HEADER_SIZE = 12, UNKNOWN_LENGTH = 0x7FFF0000 };
    reader_take(&file, HEADER_SIZE);
    while (reader_left(&file) >= 8) {
        const uint8_t *tag = reader_take(&file, 4);
        const size_t stated = (size_t)reader_uint(&file, 4),
                     size = stated < reader_left(&file) ? stated : reader_left(&file);
        const Reader chunk = reader_of(reader_take(&file, size), size);
        if (size % 2 && reader_left(&file)) reader_take(&file, 1);
        if (memcmp(tag, "fmt ", 4) == 0 && !wav->format.size) wav->format = chunk;
        if (memcmp(tag, "smpl", 4) == 0) read_loop(chunk, layout);
        if (memcmp(tag, "data", 4) == 0 && !wav->data.size) {
            wav->data = chunk;
            layout->damaged = size < stated && stated < UNKNOWN_LENGTH;
        }
    }
}

static bool read_format(Wav *wav, Error *error) {
    enum { SHORTEST = 16, SUBFORMAT_AT = 24 };
    if (wav->format.size < SHORTEST || wav->format.size > LONGEST_FORMAT)
        return fail(error, "its header is damaged or cut short");
    wav->encoding = (int)field_at(wav->format, 0, 2);
    if (wav->encoding == EXTENSIBLE) wav->encoding = (int)field_at(wav->format, SUBFORMAT_AT, 2);
    wav->channels = (int)field_at(wav->format, 2, 2);
    wav->rate = (int)(field_at(wav->format, 4, 4) & INT32_MAX);
    wav->block_size = (int)field_at(wav->format, 12, 2);
    wav->bits = (int)field_at(wav->format, 14, 2);
    switch (wav->encoding) {
    case PCM:
    case FLOAT:
    case A_LAW:
    case MU_LAW: wav->block_size = wav->channels * (wav->bits / 8); break;
    case MS_ADPCM:
    case IMA_ADPCM: break;
    case MP3: return fail(error, "it is MP3 inside a WAV file");
    default: return fail(error, "it is a WAV file with the encoding 0x%04X", wav->encoding);
    }
    return (wav->block_size > 0 && wav->channels > 0 && wav->rate > 0) ||
           fail(error, "its header is damaged");
}

/* SDL does not read 64-bit floats, so they are narrowed here. */
static Samples narrow_doubles(Wav *wav, Reader in) {
    const size_t count = in.size / sizeof(double);
    float *out = (void *)bytes_extend(&wav->slice, count * sizeof(float));
    for (size_t i = 0; i < count; i++) {
        const uint64_t bits = reader_uint(&in, sizeof bits);
        double sample;
        memcpy(&sample, &bits, sizeof sample);
        out[i] = (float)(sample > 1 ? 1 : sample >= -1 ? sample : sample < -1 ? -1 : 0);
    }
    return (Samples){out, (int)count / wav->channels, AUDIO_F32SYS, wav->channels, wav->rate};
}

static void put_chunk(Bytes *file, const char *tag, Reader chunk) {
    bytes_put(file, tag, 4);
    bytes_put_uint(file, chunk.size, 4);
    bytes_put(file, chunk.data, chunk.size);
    if (chunk.size % 2) bytes_put_uint(file, 0, 1);
}

static Samples decode_slice(Wav *wav, Reader in, Error *error) {
    bytes_truncate(&wav->slice, 0);
    if (wav->encoding == FLOAT && wav->bits == 64) return narrow_doubles(wav, in);
    bytes_put(&wav->slice, "RIFF\0\0\0\0WAVE", 12); /* SDL takes a length of 0 as unknown. */
    put_chunk(&wav->slice, "fmt ", wav->format);
    put_chunk(&wav->slice, "data", in);
    SDL_FreeWAV(wav->decoded);
    SDL_AudioSpec spec;
    Uint32 size;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(wav->slice.data, (int)wav->slice.size), true, &spec,
                        &wav->decoded, &size)) {
        wav->decoded = NULL;
        fail(error, "its %d-bit samples cannot be decoded (%s)", wav->bits, SDL_GetError());
        return (Samples){0};
    }
    Samples samples = {wav->decoded, 0, spec.format, wav->channels, wav->rate};
    samples.frames = (int)size / samples_frame_size(&samples);
    return samples;
}

static Samples read_wav(void *decoder, Error *error) {
    Wav *wav = decoder;
    const int blocks = min_i(max_i(SLICE_BYTES / wav->block_size, 1),
                             (int)reader_left(&wav->data) / wav->block_size);
    if (blocks == 0) return (Samples){0};
    const size_t size = (size_t)blocks * (size_t)wav->block_size;
    Samples samples = decode_slice(wav, reader_of(reader_take(&wav->data, size), size), error);
    const int skipped = min_i(wav->skipped_frames, samples.frames);
    wav->skipped_frames = 0;
    if (skipped)
        samples.data =
            (const uint8_t *)samples.data + (ptrdiff_t)skipped * samples_frame_size(&samples);
    samples.frames -= skipped;
    return samples;
}

static bool seek_wav(void *decoder, int64_t frame) {
    Wav *wav = decoder;
    wav->data.at = (size_t)(frame / wav->block_frames) * (size_t)wav->block_size;
    wav->skipped_frames = (int)(frame % wav->block_frames);
    return true;
}

static void close_wav(void *decoder) {
    Wav *wav = decoder;
    SDL_FreeWAV(wav->decoded);
    bytes_release(&wav->slice);
    free(wav);
}

/* Decodes the first block, to learn how many frames each holds. */
static bool measure_block(Wav *wav, Error *error) {
    if (wav->data.size >= (size_t)wav->block_size)
        wav->block_frames =
            decode_slice(wav, reader_of(wav->data.data, (size_t)wav->block_size), error).frames;
    return wav->block_frames > 0;
}

static void *open_wav(const uint8_t *data, size_t size, SoundLayout *layout, Error *error) {
    Wav *wav = NEW(Wav);
    find_chunks(wav, reader_of(data, size), layout);
    if (!read_format(wav, error) || !measure_block(wav, error)) {
        close_wav(wav);
        return NULL;
    }
    layout->length = (int64_t)(wav->data.size / (size_t)wav->block_size) * wav->block_frames;
    layout->seconds = (double)layout->length / wav->rate;
    layout->rate = wav->rate;
    return wav;
}

const SoundCodec WAV_CODEC = {open_wav, read_wav, seek_wav, close_wav};
