#include "content/png_file.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

enum { SIGNATURE_SIZE = 8 };

/* Each chunk is a length, a tag, a payload, and a CRC of the tag and payload. libpng would only
 * skip some kinds of damaged chunk, such as the one that holds the transparent colour. */
static bool chunks_are_intact(const uint8_t *data, size_t size) {
    enum { FRAMING = 12 };
    for (size_t at = SIGNATURE_SIZE; size - at >= FRAMING;) {
        const uint32_t length = png_get_uint_32(data + at);
        if (length > size - at - FRAMING ||
            crc32(0, data + at + 4, length + 4) != png_get_uint_32(data + at + 8 + length))
            return false;
        if (memcmp(data + at + 4, "IEND", 4) == 0) return true;
        at += FRAMING + length;
    }
    return false;
}

bool png_file_measure(const void *data, size_t size, ImageSize *image, Error *error) {
    enum { TAG_AT = 12, WIDTH_AT = 16, HEIGHT_AT = 20, SHORTEST = 45 };
    const uint8_t *file = data;
    if (size < SHORTEST || png_sig_cmp(file, 0, 6) != 0 || memcmp(file + TAG_AT, "IHDR", 4) != 0)
        return fail(error, "this is not a PNG image; export it as one, as renaming is not enough");
    const uint32_t width = png_get_uint_32(file + WIDTH_AT),
                   height = png_get_uint_32(file + HEIGHT_AT);
    if (width > IMAGE_LONGEST_SIDE || height > IMAGE_LONGEST_SIDE)
        return fail(error, "%lu x %lu pixels is larger than the limit of %d x %d",
                    (unsigned long)width, (unsigned long)height, IMAGE_LONGEST_SIDE,
                    IMAGE_LONGEST_SIDE);
    *image = (ImageSize){(int)width, (int)height};
    return chunks_are_intact(file, size) ||
           fail(error, "this image is damaged or cut short; export it again");
}

static void read_bytes(png_structp png, png_bytep out, size_t count) {
    const uint8_t *in = reader_take(png_get_io_ptr(png), count);
    if (!in) png_error(png, "the file ends early");
    memcpy(out, in, count);
}

static void stop_decoding(png_structp png, png_const_charp message) {
    fail(png_get_error_ptr(png), "%s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

/* libpng's simplified API is not used, because it changes the colours of a file that states a
 * gamma. Chunks that do not affect the pixels are skipped, since text and colour profiles can
 * decompress to any size. */
static bool read_rows(png_structp png, png_infop info, uint8_t *pixels) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_user_limits(png, IMAGE_LONGEST_SIDE, IMAGE_LONGEST_SIDE);
    png_read_info(png, info);
    if (pixels) { /* Converting cannot fail, and costs more than decoding a flat image. */
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    }
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    const size_t pitch = png_get_rowbytes(png, info), height = png_get_image_height(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < height; y++)
            png_read_row(png, pixels ? pixels + y * pitch : NULL, NULL);
    return true;
}

bool png_file_decode(const void *data, size_t size, void *pixels, Error *error) {
    Reader reader = reader_of(data, size);
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, error, stop_decoding, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &reader, read_bytes);
    const bool decoded = info ? read_rows(png, info, pixels) : fail(error, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}

bool png_file_encode(const void *pixels, ImageSize image, Bytes *file, Error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image.width,
                     .height = (png_uint_32)image.height,
                     .format = PNG_FORMAT_RGBA};
    const size_t start = file->size;
    png_alloc_size_t size = (size_t)image.width * (size_t)image.height * 5 + 4096;
    uint8_t *out = bytes_extend(file, size);
    const bool encoded = png_image_write_to_memory(&png, out, &size, 0, pixels, 0, NULL);
    bytes_truncate(file, start + (encoded ? size : 0));
    return encoded || fail(error, "cannot encode the picture: %s", png.message);
}
