/* Reads and writes PNG files with libpng, which gives the same pixels on every system. Pixels are
 * four bytes each: red, green, blue and straight alpha. Any thread may call these. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { IMAGE_LONGEST_SIDE = 4096 };

typedef struct ImageSize {
    int width, height;
} ImageSize;

/* Checks the file's signature and checksums, and its size against the limit. Call this before
 * decoding, since a small file can decompress to a huge image. */
bool png_file_measure(const void *data, size_t size, ImageSize *image, Error *error);
/* Decodes a file of any colour type, depth and interlacing into `pixels`, which must have room for
 * the measured size. If `pixels` is NULL, the file is decoded and the pixels are discarded. */
bool png_file_decode(const void *data, size_t size, void *pixels, Error *error);
/* Appends the encoded file to `file`. */
bool png_file_encode(const void *pixels, ImageSize image, Bytes *file, Error *error);
