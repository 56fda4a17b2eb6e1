#include "content/sheet_export.h"

#include "base/maths.h"
#include "base/sort.h"
#include "tables/value.h"

/* Frames may share their pixels, so a small image could otherwise fill the memory. */
enum { MAX_PIXELS = 2 * IMAGE_LONGEST_SIDE * IMAGE_LONGEST_SIDE };

static const Field PIXELS = {.type = FIELD_INT, RANGE(0, IMAGE_LONGEST_SIDE), .unit = "pixels"};
static const Field DURATION = {.type = FIELD_FLOAT, RANGE(0, 1e6), .unit = "milliseconds"};
static const Field FLAG = {.type = FIELD_FLAG};

static double number_at(const JsonPath *object, const char *key, const Field *field) {
    const JsonPath member = json_path_to_key(object, key);
    return value_number(&member, field);
}

static int pixels_at(const JsonPath *object, const char *key) {
    return (int)number_at(object, key, &PIXELS);
}

/* Also grows `size` to hold the frame as it was before trimming. */
static SheetFrame read_frame(const JsonPath *path, ImageSize *size) {
    const JsonPath box = json_path_to_key(path, "frame"),
                   trimmed = json_path_to_key(path, "spritesourcesize"),
                   whole = json_path_to_key(path, "sourcesize");
    if (!json_member(box.value, "w") || !json_member(box.value, "h"))
        report_value(path, "expected a frame such as "
                           "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 16, \"h\": 16}}");
    const SheetFrame frame = {.x = pixels_at(&box, "x"),
                              .y = pixels_at(&box, "y"),
                              .width = pixels_at(&box, "w"),
                              .height = pixels_at(&box, "h"),
                              .rotated = number_at(path, "rotated", &FLAG) != 0,
                              .left = pixels_at(&trimmed, "x"),
                              .top = pixels_at(&trimmed, "y"),
                              .seconds = (float)number_at(path, "duration", &DURATION) / 1000};
    /* Aseprite's inner padding makes the box larger than the trimmed frame, evenly on each side. */
    SheetFrame inner = frame;
    if (json_member(trimmed.value, "w") && json_member(trimmed.value, "h")) {
        inner.width = min_i(frame.width, pixels_at(&trimmed, "w"));
        inner.height = min_i(frame.height, pixels_at(&trimmed, "h"));
        inner.x += (frame.width - inner.width) / 2;
        inner.y += (frame.height - inner.height) / 2;
    }
    size->width = max_i(size->width, max_i(pixels_at(&whole, "w"), inner.left + inner.width));
    size->height = max_i(size->height, max_i(pixels_at(&whole, "h"), inner.top + inner.height));
    return inner;
}

typedef struct Entry {
    const cJSON *value;
    Place place;
} Entry;

static int compare_places(const void *left, const void *right) {
    const Place *a = &((const Entry *)left)->place, *b = &((const Entry *)right)->place;
    return a->line != b->line ? a->line - b->line : a->column - b->column;
}

void sheet_read_export(const JsonPath *frames, SpriteSheet *sheet, Arena *arena) {
    const int count = cJSON_GetArraySize(frames->value);
    if (count < 1 || count > SHEET_MAX_FRAMES) {
        report_key(frames, "this lists %d frames; use 1 to %d", count, SHEET_MAX_FRAMES);
        return;
    }
    /* The reader has sorted an object's members by key, but frames play in the file's order. */
    Entry *entries = ARENA_ARRAY(arena, Entry, count), *next = entries;
    for (const cJSON *value = frames->value->child; value; value = value->next)
        *next++ = (Entry){value, json_spot(frames->reader, value).value};
    sort_stable(entries, count, sizeof(Entry), compare_places);

    SheetFrame *listed = ARENA_ARRAY(arena, SheetFrame, count);
    ImageSize size = {1, 1};
    for (int i = 0; i < count; i++) {
        const ShortString index = short_string("%d", i);
        JsonPath path = json_path_to(frames, entries[i].value);
        if (!path.key) path.key = index.text;
        listed[i] = read_frame(&path, &size);
    }
    if (max_i(size.width, size.height) > IMAGE_LONGEST_SIDE ||
        (int64_t)count * size.width * size.height > MAX_PIXELS)
        report_key(frames,
                   "%d frames of %d x %d pixels are too large; the limit is %d x %d each, and "
                   "twice that area in all",
                   count, size.width, size.height, IMAGE_LONGEST_SIDE, IMAGE_LONGEST_SIDE);
    sheet->frames = count;
    sheet->listed = listed;
    sheet->listed_size = size;
}
