#include "render/sprite.h"

#include <string.h>

enum { MIP_LEVELS = 4, SMALLEST_LEVEL = 16, LARGEST_SHARP_LEVEL = 1024, MAX_LEVELS = 16 };
/* A tile is repeated until each side has SHORTEST_TILE pixels, and smoothly enlarged until one has
 * SMOOTH_TILE. */
enum { SHORTEST_TILE = 32, SMOOTH_TILE = 512 };

/* Crops transparent margins down to one pixel, since transparent pixels cost as much to draw as any
 * others. Consumes the image. */
static Picture trim(Image image, Arena *arena) {
    int left = image.width, top = image.height, right = 0, bottom = 0;
    for (int y = 0; y < image.height; y++) {
        const Colour *row = image_row(&image, y);
        int first = 0, last = image.width - 1;
        while (first <= last && !row[first].a) first++;
        if (first > last) continue;
        while (last + 2 > right && !row[last].a) last--;
        left = min_i(left, max_i(first - 1, 0)), right = max_i(right, min_i(last + 2, image.width));
        top = min_i(top, max_i(y - 1, 0)), bottom = min_i(y + 2, image.height);
    }
    if (right == 0) left = top = 0, right = bottom = 1;
    Image kept = {ARENA_ARRAY(arena, Colour, (right - left) * (bottom - top)), right - left,
                  bottom - top};
    for (int y = 0; y < kept.height; y++)
        memcpy(image_row(&kept, y), image_row(&image, top + y) + left,
               (size_t)kept.width * sizeof(Colour));
    image_bleed(&kept);
    const Picture picture = {
        .image = kept,
        .part = {(float)left / (float)image.width, (float)top / (float)image.height,
                 (float)right / (float)image.width, (float)bottom / (float)image.height},
        .whole_width = image.width};
    image_release(&image);
    return picture;
}

/* Adds the levels that are larger than a sharp frame. They share its pixels, and are enlarged only
 * as they enter the atlas. */
static int add_sharp_levels(Picture *levels, int count, int longest_side) {
    int added = 0;
    while (longest_side << (added + 1) <= LARGEST_SHARP_LEVEL) added++;
    memmove(levels + added, levels, (size_t)count * sizeof *levels);
    for (int i = 0; i < added; i++) {
        levels[i] = levels[added];
        levels[i].doublings = added - i;
        levels[i].whole_width <<= added - i;
    }
    return count + added;
}

/* Consumes the image, and returns how many levels it made. */
static int make_levels(Image image, bool sharp, Picture *levels, Arena *arena) {
    const int longest_side = max_i(image.width, image.height);
    int count = 0;
    do {
        const Image half = image_halve(&image);
        if (max_i(image.width, image.height) <= ATLAS_LARGEST_PICTURE)
            levels[count++] = trim(image, arena);
        else
            image_release(&image);
        image = half;
    } while (count < MIP_LEVELS && max_i(image.width, image.height) >= SMALLEST_LEVEL);
    image_release(&image);
    return sharp ? add_sharp_levels(levels, count, longest_side) : count;
}

/* Copies a frame out of the image, upright and with its trimmed margins restored. */
static Image cut_frame(const Image *image, SheetFrame frame, ImageSize size) {
    Image part = image_create(size.width, size.height);
    const int length =
        min_i(frame.width, frame.rotated ? image->height - frame.y : image->width - frame.x);
    for (int y = 0; y < frame.height && length > 0; y++) {
        Colour *out = image_row(&part, frame.top + y) + frame.left;
        const int column = frame.x + frame.height - 1 - y;
        if (!frame.rotated && frame.y + y < image->height)
            memcpy(out, image_row(image, frame.y + y) + frame.x, (size_t)length * sizeof *out);
        for (int x = 0; frame.rotated && column < image->width && x < length; x++)
            out[x] = image_row(image, frame.y + x)[column];
    }
    return part;
}

/* Pixel art has small frames and few colours, of which hardly any are partly transparent. A small
 * image that is meant to be soft, such as a glow or an antialiased icon, has many of those. */
static bool is_pixel_art(const Image *image, ImageSize frame) {
    enum { LONGEST_SIDE = 64, MAX_COLOURS = 64, MAX_TRANSLUCENT = 8 };
    if (max_i(frame.width, frame.height) > LONGEST_SIDE) return false;
    Colour colours[MAX_COLOURS];
    int count = 0, translucent = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        const Colour pixel = image->pixels[i];
        if (pixel.a == 0) continue;
        int known = 0;
        while (known < count && memcmp(&colours[known], &pixel, sizeof pixel) != 0) known++;
        if (known < count) continue;
        translucent += pixel.a < 255;
        if (count == MAX_COLOURS || translucent > MAX_TRANSLUCENT) return false;
        colours[count++] = pixel;
    }
    return true;
}

/* A tiny tile is repeated, so that few quads cover the window. */
static int repeated_side(int side) {
    return (SHORTEST_TILE + side - 1) / side * side;
}

/* Consumes the frame. A renderer that enlarges a smooth tile cannot blend its edges with those of
 * the next, which shows as a seam, so a small one is enlarged here. */
static Image make_tile(Image frame, ImageSize size, bool sharp, int frames) {
    enum { MAX_PIXELS = 4 << 20 };
    Image tile = image_create(size.width, size.height);
    for (int y = 0; y < tile.height; y++)
        for (int x = 0; x < tile.width; x++)
            tile.pixels[y * tile.width + x] =
                image_pixel(&frame, x % frame.width, y % frame.height);
    image_release(&frame);
    while (!sharp && max_i(tile.width, tile.height) < SMOOTH_TILE &&
           4 * tile.width * tile.height <= MAX_PIXELS / frames) {
        const Image doubled = image_double_tile(&tile);
        image_release(&tile);
        tile = doubled;
    }
    return tile;
}

static const float *list_frame_ends(const SpriteSheet *sheet, Arena *arena) {
    bool timed = false;
    for (int i = 0; sheet->listed && i < sheet->frames; i++) timed |= sheet->listed[i].seconds > 0;
    if (!timed) return NULL;
    float *ends = ARENA_ARRAY(arena, float, sheet->frames), end = 0;
    for (int i = 0; i < sheet->frames; i++) {
        const float own = sheet->listed[i].seconds;
        ends[i] = end += own > 0 ? own : sheet->rate > 0 ? 1 / sheet->rate : 0;
    }
    return ends;
}

static const Sprite *list_stills(const Sprite *sprite, Arena *arena) {
    if (!sheet_has_actions(&sprite->sheet)) return NULL;
    Sprite *stills = ARENA_ARRAY(arena, Sprite, sprite->sheet.frames);
    for (int frame = 0; frame < sprite->sheet.frames; frame++) {
        stills[frame] = *sprite;
        stills[frame].levels += (ptrdiff_t)frame * sprite->level_count;
        stills[frame].sheet.frames = 1;
    }
    return stills;
}

Sprite sprite_make(Image image, SpriteSheet sheet, SpriteUse use, Arena *arena) {
    const ImageSize whole = {image.width, image.height}, size = sheet_frame_size(&sheet, whole);
    const bool sharp = sheet.sharpness == SHARP_IF_PIXEL_ART ? is_pixel_art(&image, size)
                                                             : sheet.sharpness == SHARP_ALWAYS;
    Sprite sprite = {.sheet = sheet,
                     .frame_ends = list_frame_ends(&sheet, arena),
                     .size = size,
                     .sharp = sharp,
                     .aspect = (float)size.height / (float)size.width};
    if (use == SPRITE_TILE)
        sprite.size = (ImageSize){repeated_side(size.width), repeated_side(size.height)};
    for (int frame = 0; frame < sheet.frames; frame++) {
        Image part = cut_frame(&image, sheet_frame(&sheet, whole, frame), size);
        if (use == SPRITE_TILE) part = make_tile(part, sprite.size, sharp, sheet.frames);
        Picture levels[MAX_LEVELS];
        const int count = sprite.level_count = make_levels(part, sharp, levels, arena);
        if (!sprite.levels) sprite.levels = ARENA_ARRAY(arena, Picture, sheet.frames * count);
        memcpy(sprite.levels + (ptrdiff_t)frame * count, levels, (size_t)count * sizeof *levels);
    }
    image_release(&image);
    sprite.stills = list_stills(&sprite, arena);
    return sprite;
}

Sprite sprite_refinished(const Sprite *plain, Finish finish, Arena *arena) {
    const int count = plain->sheet.frames * plain->level_count;
    Sprite sprite = *plain;
    sprite.levels = ARENA_ARRAY(arena, Picture, count);
    for (int i = 0; i < count; i++) {
        sprite.levels[i] = plain->levels[i];
        sprite.levels[i].finish = finish;
        sprite.levels[i].generation = 0;
    }
    sprite.stills = list_stills(&sprite, arena);
    return sprite;
}

size_t sprite_bytes(const Sprite *sprite) {
    size_t bytes = 0;
    for (int i = 0; i < sprite->sheet.frames * sprite->level_count; i++) {
        const Picture *level = &sprite->levels[i];
        if (!level->doublings)
            bytes += (size_t)level->image.width * (size_t)level->image.height * sizeof(Colour);
    }
    return bytes;
}

bool sprite_serves_as_tile(const Sprite *plain) {
    const ImageSize size = plain->size;
    return min_i(size.width, size.height) >= SHORTEST_TILE &&
           (plain->sharp || max_i(size.width, size.height) >= SMOOTH_TILE);
}

int sprite_frame(const Sprite *sprite, float seconds) {
    if (sprite->stills) return clip_looped_frame(sheet_resting_clip(&sprite->sheet), seconds);
    const int last = sprite->sheet.frames - 1;
    if (!sprite->frame_ends) return floor_i(seconds * sprite->sheet.rate) % (last + 1);
    const float time = fmodf(seconds, sprite->frame_ends[last]);
    int frame = 0;
    while (frame < last && sprite->frame_ends[frame] <= time) frame++;
    return frame;
}
