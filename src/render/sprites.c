#include "render/sprites.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/short_string.h"

/* `x` and `y` run from -1 to 1. `pixel` is the width of one pixel in those units. */
static float mask_opacity(Mask mask, float x, float y, float pixel) {
    const float radius = sqrtf(x * x + y * y), inside = saturate(1 - radius);
    const float edge = saturate((1 - radius) / pixel - 0.5f);
    switch (mask) {
    case MASK_GLOW: return powf(inside, 2.2f);
    case MASK_SOFT: return inside * inside * (3 - 2 * inside);
    case MASK_DISC: return edge;
    case MASK_SHADOW: return inside * 2.5f;
    case MASK_RIM: return powf(saturate((radius - 0.55f) / 0.45f), 3) * edge;
    case MASK_VIGNETTE: return powf(saturate(radius - 0.62f), 1.3f);
    case MASK_LINE: return (1 - fabsf(y)) * 2;
    case MASK_STREAK: {
        const float along = (x + 1) / 2;
        return saturate((0.35f + 0.65f * along - fabsf(y)) * 2) * along *
               saturate((1 - along) * 12);
    }
    case MASK_UNKNOWN:
        return saturate((0.16f - fabsf(fabsf(x) + fabsf(y) - 0.7f)) / pixel) +
               saturate((0.2f - radius) / pixel);
    default: return 1;
    }
}

/* Crops transparent margins down to one pixel, since transparent pixels cost as much to draw as any
 * others. Consumes the image. */
static Picture trim(Image image, Arena *arena) {
    int left = image.width, top = image.height, right = 0, bottom = 0;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            if (image.pixels[y * image.width + x].a == 0) continue;
            left = min_i(left, max_i(x - 1, 0)), right = max_i(right, min_i(x + 2, image.width));
            top = min_i(top, max_i(y - 1, 0)), bottom = min_i(y + 2, image.height);
        }
    if (right == 0) left = top = 0, right = bottom = 1;
    Image kept = image_create(right - left, bottom - top);
    for (int y = 0; y < kept.height; y++)
        memcpy(kept.pixels + (size_t)y * (size_t)kept.width,
               image.pixels + (size_t)(top + y) * (size_t)image.width + left,
               (size_t)kept.width * sizeof(Colour));
    image_bleed(&kept);
    const Picture picture = {
        .image = image_keep(kept, arena),
        .part = {(float)left / (float)image.width, (float)top / (float)image.height,
                 (float)right / (float)image.width, (float)bottom / (float)image.height},
        .whole_width = image.width};
    image_release(&image);
    return picture;
}

/* Consumes the image, and returns how many levels it made. */
static int make_levels(Image image, Picture *levels, Arena *arena) {
    enum { SMALLEST_LEVEL = 16 };
    int count = 0;
    do {
        const Image half = image_halve(&image);
        if (max_i(image.width, image.height) <= ATLAS_LARGEST_PICTURE)
            levels[count++] = trim(image, arena);
        else
            image_release(&image);
        image = half;
    } while (count < SPRITE_LEVELS && max_i(image.width, image.height) >= SMALLEST_LEVEL);
    image_release(&image);
    return count;
}

/* Consumes the image. */
static Sprite make_sprite(Image image, SpriteSheet sheet, Arena *arena) {
    sheet.frames = min_i(sheet.frames, image.width);
    const int width = image.width / sheet.frames;
    Sprite sprite = {.levels = ARENA_ARRAY(arena, Picture, sheet.frames * SPRITE_LEVELS),
                     .sheet = sheet,
                     .aspect = (float)image.height / (float)width};
    for (int frame = 0; frame < sheet.frames; frame++) {
        Image part = image_create(width, image.height);
        for (ptrdiff_t y = 0; y < image.height; y++)
            memcpy(part.pixels + y * width,
                   image.pixels + y * image.width + (ptrdiff_t)frame * width,
                   (size_t)width * sizeof(Colour));
        sprite.level_count =
            make_levels(part, sprite.levels + (size_t)frame * SPRITE_LEVELS, arena);
    }
    image_release(&image);
    return sprite;
}

/* Reads the sprite's JSON sheet, or gives the defaults. A variant uses its base sprite's sheet. */
static SpriteSheet read_sheet(const Assets *assets, const char *name) {
    Bytes file = {0};
    Problems *ignored = NEW(Problems); /* These were reported when the mod was loaded. */
    const bool found = *name && assets_read(assets, "sprites", name, "json", &file);
    const SpriteSheet sheet =
        media_read_sheet(found ? &(Source){name, file.data, file.size} : NULL, ignored);
    problems_destroy(ignored);
    bytes_release(&file);
    return sheet;
}

void sprites_init(Sprites *sprites, const Assets *assets) {
    *sprites = (Sprites){.assets = assets};
    for (Mask mask = 0; mask < MASK_COUNT; mask++) {
        const int side = mask == MASK_SOLID                         ? 4
                         : mask == MASK_LINE || mask == MASK_STREAK ? 16
                                                                    : 256;
        const float pixel = 2.0f / (float)side;
        Image image = image_create(side, side);
        for (int y = 0; y < side; y++)
            for (int x = 0; x < side; x++) {
                const float opacity = mask_opacity(mask, ((float)x + 0.5f) * pixel - 1,
                                                   ((float)y + 0.5f) * pixel - 1, pixel);
                image.pixels[y * side + x] = rgba(WHITE, opacity + 0.002f);
            }
        sprites->masks[mask] = make_sprite(image, read_sheet(assets, ""), &sprites->arena);
    }
}

void sprites_release(Sprites *sprites) {
    map_release(&sprites->by_name);
    arena_release(&sprites->arena);
}

bool sprites_read_image(const Assets *assets, const char *name, Image *image) {
    Bytes file = {0};
    const bool read =
        assets_read(assets, "sprites", name, "png", &file) && image_decode_png(&file, image);
    bytes_release(&file);
    return read;
}

static const Sprite *find(Sprites *sprites, const char *name, const char *variant, bool white) {
    Hash key = {white};
    hash_text(&key, name);
    hash_text(&key, variant);
    Sprite *sprite = map_get(&sprites->by_name, key.value);
    if (!sprite) {
        /* A missing sprite is remembered too, as one with no levels. */
        sprite = ARENA_NEW(&sprites->arena, Sprite);
        map_put(&sprites->by_name, key.value, sprite);
        Image image;
        if (sprites_read_image(sprites->assets,
                               short_string("%s%s%s", name, *variant ? "." : "", variant).text,
                               &image)) {
            if (white) image_whiten(&image);
            *sprite = make_sprite(image, read_sheet(sprites->assets, name), &sprites->arena);
        }
    }
    return sprite->level_count ? sprite : NULL;
}

const Sprite *sprites_get(Sprites *sprites, const char *name) {
    const Sprite *sprite = find(sprites, name, "", false);
    return sprite ? sprite : &sprites->masks[MASK_UNKNOWN];
}

const Sprite *sprites_variant(Sprites *sprites, const char *name, const char *variant) {
    return find(sprites, name, variant, false);
}

const Sprite *sprites_silhouette(Sprites *sprites, const char *name, const char *variant) {
    const Sprite *sprite = find(sprites, name, variant, true);
    return sprite ? sprite : &sprites->masks[MASK_UNKNOWN];
}
