#include "video/encoder.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/bytes.h"
#include "base/memory.h"
#include "base/short_string.h"
#include "content/sound.h"
#include "platform/files.h"
#include "platform/paths.h"
#include "platform/secret.h"

#if defined _WIN32
static const char *const PROGRAMS[] = {"ffmpeg"};
#define HOW_TO_INSTALL "run \"winget install Gyan.FFmpeg\" in a terminal, and start Tidestorm again"
#elif defined __APPLE__
/* An app that the Finder starts does not have Homebrew's folders on its PATH. */
static const char *const PROGRAMS[] = {"ffmpeg", "/opt/homebrew/bin/ffmpeg",
                                       "/usr/local/bin/ffmpeg"};
#define HOW_TO_INSTALL "run \"brew install ffmpeg\" in a terminal"
#else
static const char *const PROGRAMS[] = {"ffmpeg"};
#define HOW_TO_INSTALL                                                                             \
    "run \"sudo apt install ffmpeg\" on Debian or Ubuntu, \"sudo dnf install ffmpeg\" on Fedora "  \
    "with RPM Fusion, or \"sudo pacman -S ffmpeg\" on Arch"
#endif

enum { PIXEL_SIZE = 4 };

struct Encoder {
    Process *ffmpeg;
    VideoFormat format;
    Path path, partial;
    bool is_broken; /* ffmpeg has stopped reading. */
};

#define TAG(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (uint32_t)(d) << 24)
#define HALVES(low, high) ((uint32_t)(low) | (uint32_t)(high) << 16)

/* Sizes and counts that a stream cannot know in advance are 0. Microsoft's "AVI RIFF File
 * Reference" describes each structure. */
static bool write_avi_header(const Encoder *encoder) {
    const uint32_t width = (uint32_t)encoder->format.width,
                   height = (uint32_t)encoder->format.height, fps = (uint32_t)encoder->format.fps;
    /* clang-format off */
    const uint32_t words[] = {
        TAG('R', 'I', 'F', 'F'), 0, TAG('A', 'V', 'I', ' '),
        TAG('L', 'I', 'S', 'T'), 292, TAG('h', 'd', 'r', 'l'),
        TAG('a', 'v', 'i', 'h'), 56, 1000000 / fps, 0, 0, 0, 0, 0, 2, 0, width, height, 0, 0, 0, 0,
        /* The pictures. A negative height means that the top row comes first. */
        TAG('L', 'I', 'S', 'T'), 116, TAG('s', 't', 'r', 'l'),
        TAG('s', 't', 'r', 'h'), 56, TAG('v', 'i', 'd', 's'), 0, 0, 0, 0, 1, fps, 0, 0, 0, 0, 0, 0, 0,
        TAG('s', 't', 'r', 'f'), 40, 40, width, 0 - height, HALVES(1, 8 * PIXEL_SIZE), 0, 0, 0, 0, 0, 0,
        /* The sound. */
        TAG('L', 'I', 'S', 'T'), 92, TAG('s', 't', 'r', 'l'),
        TAG('s', 't', 'r', 'h'), 56, TAG('a', 'u', 'd', 's'), 0, 0, 0, 0, 1, SOUND_RATE, 0, 0, 0, 0,
            SOUND_FRAME_SIZE, 0, 0,
        TAG('s', 't', 'r', 'f'), 16, HALVES(1, SOUND_CHANNELS), SOUND_RATE,
            SOUND_RATE * SOUND_FRAME_SIZE, HALVES(SOUND_FRAME_SIZE, 16),
        TAG('L', 'I', 'S', 'T'), 0, TAG('m', 'o', 'v', 'i'),
    };
    /* clang-format on */
    return process_write(encoder->ffmpeg, words, sizeof words);
}

/* "file:" keeps ffmpeg from reading a path as an option, a URL or a pattern. */
static Process *start_ffmpeg(const Encoder *encoder, CancelCheck cancel_check, Error *error) {
    const Path output = path_format("file:%s", encoder->partial.text);
    const ShortString fps = short_string("%d", encoder->format.fps);
    /* clang-format off */
    const char *arguments[] = {
        NULL, "-nostdin", "-loglevel", "error", "-f", "avi", "-i", "pipe:0",
        "-r", fps.text, "-vf", "scale=out_color_matrix=bt709,format=yuv420p",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
        "-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-c:a", "aac", "-b:a", "192k",
        "-movflags", "+faststart", "-f", "mp4", "-y", output.text, NULL};
    /* clang-format on */
    bool is_missing = true;
    for (int i = 0; i < COUNT_OF(PROGRAMS) && is_missing; i++) {
        arguments[0] = PROGRAMS[i];
        Process *ffmpeg = process_start(arguments, cancel_check, &is_missing, error);
        if (ffmpeg) return ffmpeg;
    }
    if (is_missing)
        fail(error, "a clip needs ffmpeg, which is not installed. To get it, " HOW_TO_INSTALL);
    else
        fail(error, "ffmpeg cannot be started: %s", error->message);
    return NULL;
}

Encoder *encoder_open(const char *path, VideoFormat format, CancelCheck cancel_check,
                      Error *error) {
    if (!file_is_plain(path)) {
        fail(error, "%s: a clip must be an ordinary file, and not a link, pipe or device", path);
        return NULL;
    }
    Encoder *encoder = NEW(Encoder);
    encoder->format = format;
    encoder->path = path_format("%s", path);
    encoder->partial =
        path_format("%s.tidestorm-%016" PRIx64 ".part", path_parent(path).text, secret_bits());
    encoder->ffmpeg = start_ffmpeg(encoder, cancel_check, error);
    if (!encoder->ffmpeg) {
        free(encoder);
        return NULL;
    }
    encoder->is_broken = !write_avi_header(encoder);
    return encoder;
}

static bool put_chunk(Encoder *encoder, uint32_t tag, const void *data, size_t size) {
    const uint32_t head[] = {tag, (uint32_t)size};
    encoder->is_broken = encoder->is_broken || !process_write(encoder->ffmpeg, head, sizeof head) ||
                         !process_write(encoder->ffmpeg, data, size);
    return !encoder->is_broken;
}

bool encoder_put_picture(Encoder *encoder, const void *pixels) {
    return put_chunk(encoder, TAG('0', '0', 'd', 'b'), pixels,
                     (size_t)encoder->format.width * (size_t)encoder->format.height * PIXEL_SIZE);
}

bool encoder_put_sound(Encoder *encoder, const int16_t *samples, int frames) {
    return put_chunk(encoder, TAG('0', '1', 'w', 'b'), samples, (size_t)frames * SOUND_FRAME_SIZE);
}

static void discard(Encoder *encoder) {
    file_remove(encoder->partial.text, &(Error){{0}});
    free(encoder);
}

bool encoder_finish(Encoder *encoder, Error *error) {
    Error cause = {{0}};
    const bool is_whole = process_finish(encoder->ffmpeg, &cause) && !encoder->is_broken &&
                          file_exists(encoder->partial.text),
               is_saved =
                   is_whole && path_rename(encoder->partial.text, encoder->path.text, &cause);
    if (!is_whole)
        fail(error, "ffmpeg could not write the clip: %s",
             *cause.message ? cause.message : "it stopped without saying why");
    else if (!is_saved)
        fail(error, "%s: %s", encoder->path.text, cause.message);
    discard(encoder);
    return is_saved;
}

void encoder_cancel(Encoder *encoder) {
    process_kill(encoder->ffmpeg);
    discard(encoder);
}
