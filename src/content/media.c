#include "content/media.h"

#include <string.h>
#include <zlib.h>

#include "tables/bind.h"

static bool begins(const Source *source, size_t at, const char *position) {
    return source->size >= at + strlen(position) &&
           memcmp((const char *)source->data + at, position, strlen(position)) == 0;
}

static uint32_t big_endian(const Source *source, size_t at) {
    const uint8_t *in = (const uint8_t *)source->data + at;
    return (uint32_t)in[0] << 24 | (uint32_t)in[1] << 16 | (uint32_t)in[2] << 8 | in[3];
}

/* Each chunk is a length, a tag, a payload, and the CRC of the last two. */
static bool chunks_are_whole(const Source *source) {
    enum { FIRST_AT = 8, FRAMING = 12 };
    for (size_t at = FIRST_AT; source->size - at >= FRAMING;) {
        const uint32_t length = big_endian(source, at);
        if (length > source->size - at - FRAMING ||
            crc32(0, (const Bytef *)source->data + at + 4, length + 4) !=
                big_endian(source, at + 8 + length))
            return false;
        if (begins(source, at + 4, "IEND")) return true;
        at += FRAMING + length;
    }
    return false;
}

bool media_check_png(const Source *source, int *width, Problems *problems) {
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, SHORTEST = 45 };
    const Place place = {source->name, 0, 0};
    if (source->size < SHORTEST || !begins(source, 0, "\x89PNG\r\n") ||
        !begins(source, 12, "IHDR")) {
        problems_error(problems, place,
                       "this is not a PNG image; export it as one, as renaming is not enough");
        return false;
    }
    const uint32_t across = big_endian(source, WIDTH_AT), down = big_endian(source, HEIGHT_AT);
    if (across > IMAGE_LONGEST_SIDE || down > IMAGE_LONGEST_SIDE) {
        problems_error(problems, place, "%lu x %lu pixels is larger than the limit of %d x %d",
                       (unsigned long)across, (unsigned long)down, IMAGE_LONGEST_SIDE,
                       IMAGE_LONGEST_SIDE);
        return false;
    }
    if (!chunks_are_whole(source)) {
        problems_error(problems, place, "this image is damaged or cut short; export it again");
        return false;
    }
    *width = (int)across;
    return true;
}

bool media_check_sound(const Source *source, Problems *problems) {
    const bool known =
        begins(source, 0, "OggS") || (begins(source, 0, "RIFF") && begins(source, 8, "WAVE"));
    if (!known)
        problems_error(problems, (Place){source->name, 0, 0},
                       "this is neither WAV nor OGG; export it as one, as renaming is not enough");
    return known;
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
