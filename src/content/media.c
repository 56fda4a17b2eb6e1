#include "content/media.h"

#include <string.h>
#include <zlib.h>

#include "tables/bind.h"

static bool has_signature(const Source *source, size_t at, const char *signature) {
    return source->size >= at + strlen(signature) &&
           memcmp((const char *)source->data + at, signature, strlen(signature)) == 0;
}

static uint32_t big_endian(const Source *source, size_t at) {
    const uint8_t *in = (const uint8_t *)source->data + at;
    return (uint32_t)in[0] << 24 | (uint32_t)in[1] << 16 | (uint32_t)in[2] << 8 | in[3];
}

/* Each PNG chunk is a length, a tag, a payload, and a CRC of the tag and payload. */
static bool chunks_are_intact(const Source *source) {
    enum { FIRST_AT = 8, FRAMING = 12 };
    for (size_t at = FIRST_AT; source->size - at >= FRAMING;) {
        const uint32_t length = big_endian(source, at);
        if (length > source->size - at - FRAMING ||
            crc32(0, (const Bytef *)source->data + at + 4, length + 4) !=
                big_endian(source, at + 8 + length))
            return false;
        if (has_signature(source, at + 4, "IEND")) return true;
        at += FRAMING + length;
    }
    return false;
}

bool media_check_png(const Source *source, int *width, Problems *problems) {
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, SHORTEST = 45 };
    const Place place = {source->name, 0, 0};
    if (source->size < SHORTEST || !has_signature(source, 0, "\x89PNG\r\n") ||
        !has_signature(source, 12, "IHDR")) {
        problems_error(problems, place,
                       "this is not a PNG image; export it as one, as renaming is not enough");
        return false;
    }
    const uint32_t image_width = big_endian(source, WIDTH_AT),
                   image_height = big_endian(source, HEIGHT_AT);
    if (image_width > IMAGE_LONGEST_SIDE || image_height > IMAGE_LONGEST_SIDE) {
        problems_error(problems, place, "%lu x %lu pixels is larger than the limit of %d x %d",
                       (unsigned long)image_width, (unsigned long)image_height, IMAGE_LONGEST_SIDE,
                       IMAGE_LONGEST_SIDE);
        return false;
    }
    if (!chunks_are_intact(source)) {
        problems_error(problems, place, "this image is damaged or cut short; export it again");
        return false;
    }
    *width = (int)image_width;
    return true;
}

void media_check_sprite(const Source *image, const Source *sheet, Problems *problems) {
    int width = 0;
    if (!media_check_png(image, &width, problems) || !sheet) return;
    const int frames = media_read_sheet(sheet, problems).frames;
    if (width % frames != 0)
        problems_error(problems, (Place){image->name, 0, 0},
                       "%d pixels across do not divide into %d frames", width, frames);
}

void media_check_sound(const Source *source, bool is_music, Problems *problems) {
    (void)is_music;
    const bool known = has_signature(source, 0, "OggS") ||
                       (has_signature(source, 0, "RIFF") && has_signature(source, 8, "WAVE"));
    if (!known)
        problems_error(problems, (Place){source->name, 0, 0},
                       "this is neither WAV nor OGG; export it as one, as renaming is not enough");
}

static const Field SHEET_FIELDS[] = {
    {INTEGER(SpriteSheet, frames, 1, 64, 1), .help = "Frames side by side in the image."},
    {NUMBER(SpriteSheet, rate, 0, 120, 8), .unit = "frames a second",
     .help = "How fast they play."},
    {NUMBER(SpriteSheet, scale, 0.05, 20, 1), .help = "What its size is multiplied by."},
    {NUMBER(SpriteSheet, pivot_x, 0, 1, -1),
     .help = "The point that stands on the thing's place, from the left."},
    {NUMBER(SpriteSheet, pivot_y, 0, 1, -1), .help = "The same, from the top."},
};
static const StructDesc SHEET_DESC = STRUCT_DESC(SpriteSheet, SHEET_FIELDS);

SpriteSheet media_read_sheet(const Source *source, Problems *problems) {
    const int errors = problems->errors;
    JsonReader reader = {.problems = problems};
    Arena arena = {0};
    cJSON *document = source ? json_read(&reader, source) : NULL;
    const JsonPath root = json_path_root(&reader, document),
                   nothing = json_path_root(&reader, NULL);
    const SpriteSheet *bound = bind_tables(&SHEET_DESC, &root, &arena);
    const SpriteSheet sheet =
        *(problems->errors == errors
              ? bound
              : (const SpriteSheet *)bind_tables(&SHEET_DESC, &nothing, &arena));
    cJSON_Delete(document);
    arena_release(&arena);
    json_reader_release(&reader);
    return sheet;
}
