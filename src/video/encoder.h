/* Writes an MP4 file, with H.264 pictures and AAC sound, through an installed ffmpeg.
 *
 * Pictures and sound go down one pipe as an uncompressed AVI stream, so nothing piles up in memory
 * or on the disk. ffmpeg writes a hidden file beside the output, which takes the output's name only
 * once it is whole. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "platform/process.h"

typedef struct VideoFormat {
    int width, height; /* Both are even. */
    int fps;
} VideoFormat;

typedef struct Encoder Encoder;

/* Returns NULL on failure. If ffmpeg is missing, the error says how to get it. */
Encoder *encoder_open(const char *path, VideoFormat format, CancelCheck cancel_check, Error *error);
/* Both return false once ffmpeg has stopped, and encoder_finish then says why. A pixel is four
 * bytes: blue, green, red and one that is ignored. Sound is in the format of content/sound.h. */
bool encoder_put_picture(Encoder *encoder, const void *pixels);
bool encoder_put_sound(Encoder *encoder, const int16_t *samples, int frames);
/* Both free the encoder. Unless encoder_finish succeeds, no file is made or changed. */
bool encoder_finish(Encoder *encoder, Error *error);
void encoder_cancel(Encoder *encoder);
