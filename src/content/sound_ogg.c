/* Ogg Vorbis, through libvorbisfile. */
#include "content/sound_codec.h"

#include <SDL_endian.h>
#include <SDL_rwops.h>
#include <stdlib.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "base/memory.h"
#include "content/ogg_scan.h"

typedef struct Ogg {
    OggVorbis_File file;
    int16_t samples[4096];
} Ogg;

static size_t read_stream(void *out, size_t size, size_t count, void *stream) {
    return SDL_RWread(stream, out, size, count);
}

static int seek_stream(void *stream, ogg_int64_t offset, int whence) {
    return SDL_RWseek(stream, offset, whence) < 0 ? -1 : 0;
}

static int close_stream(void *stream) {
    return SDL_RWclose(stream);
}

static long tell_stream(void *stream) {
    return (long)SDL_RWtell(stream);
}

/* Reads a comment such as LOOPSTART, LOOP_START or LOOP-START. Its value is a number of frames, or
 * a time such as 1:02.5. Returns 0 if there is none. */
static int64_t loop_comment(OggVorbis_File *file, const char *name) {
    static const char *const PREFIXES[] = {"LOOP", "LOOP_", "LOOP-"};
    const char *text = NULL;
    for (int i = 0; i < COUNT_OF(PREFIXES) && !text; i++) {
        char key[16];
        SDL_snprintf(key, sizeof key, "%s%s", PREFIXES[i], name);
        text = vorbis_comment_query(ov_comment(file, 0), key, 0);
    }
    if (!text) return 0;
    char *end;
    double value = SDL_strtod(text, &end);
    while (*end == ':') value = value * 60 + SDL_strtod(end + 1, &end);
    if (strchr(text, ':')) value *= (double)ov_info(file, 0)->rate;
    return value > 0 && value < 1e15 ? (int64_t)value : 0;
}

static bool open_file(Ogg *ogg, const uint8_t *data, size_t size, const char *other_codec,
                      Error *error) {
    SDL_RWops *stream = SDL_RWFromConstMem(data, (int)size);
    const ov_callbacks callbacks = {read_stream, seek_stream, close_stream, tell_stream};
    if (stream && ov_open_callbacks(stream, &ogg->file, NULL, 0, callbacks) == 0) return true;
    if (stream) SDL_RWclose(stream);
    return other_codec ? fail(error, "it is Ogg %s", other_codec)
                       : fail(error, "it is damaged, cut short or not Vorbis");
}

static void *open_ogg(const uint8_t *data, size_t size, SoundLayout *layout, Error *error) {
    OggFindings findings;
    if (!ogg_scan(data, size, &findings, error)) return NULL;
    Ogg *ogg = NEW(Ogg);
    if (!open_file(ogg, data, size, findings.other_codec, error)) {
        free(ogg);
        return NULL;
    }
    /* Opening a file of several streams can leave it positioned after a short first one. */
    ov_pcm_seek(&ogg->file, 0);
    const int64_t start = loop_comment(&ogg->file, "START"),
                  length = loop_comment(&ogg->file, "LENGTH");
    *layout = (SoundLayout){.length = ov_pcm_total(&ogg->file, -1),
                            .seconds = ov_time_total(&ogg->file, -1),
                            .rate = (int)(ov_info(&ogg->file, 0)->rate & INT32_MAX),
                            .loop_start = start,
                            .loop_end = length ? start + length : loop_comment(&ogg->file, "END"),
                            .damaged = findings.damaged};
    return ogg;
}

static Samples read_ogg(void *decoder, Error *error) {
    Ogg *ogg = decoder;
    long size;
    do {
        size = ov_read(&ogg->file, (char *)ogg->samples, sizeof ogg->samples,
                       SDL_BYTEORDER == SDL_BIG_ENDIAN, sizeof(int16_t), true, NULL);
    } while (size == OV_HOLE);
    if (size < 0) fail(error, "its Vorbis data is damaged");
    if (size <= 0) return (Samples){0};
    const vorbis_info *info = ov_info(&ogg->file, -1);
    return (Samples){ogg->samples, (int)size / (int)sizeof(int16_t) / info->channels, AUDIO_S16SYS,
                     info->channels, (int)(info->rate & INT32_MAX)};
}

static bool seek_ogg(void *decoder, int64_t frame) {
    return ov_pcm_seek(&((Ogg *)decoder)->file, frame) == 0;
}

static void close_ogg(void *decoder) {
    ov_clear(&((Ogg *)decoder)->file);
    free(decoder);
}

const SoundCodec OGG_CODEC = {open_ogg, read_ogg, seek_ogg, close_ogg};
