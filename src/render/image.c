#include "render/image.h"

#include <stdlib.h>

#include "base/memory.h"
#include "content/png_file.h"
#include "platform/files.h"

/* The caller must set every pixel. */
static Image image_allocate(int width, int height) {
    return (Image){memory_resize(NULL, (size_t)width * (size_t)height * sizeof(Colour)), width,
                   height};
}

Image image_create(int width, int height) {
    const Image image = image_allocate(width, height);
    SDL_memset4(image.pixels, SDL_SwapLE32(WHITE), (size_t)width * (size_t)height);
    return image;
}

void image_release(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

Image image_keep(Image image, Arena *arena) {
    const int count = image.width * image.height;
    const Image kept = {ARENA_ARRAY(arena, Colour, count), image.width, image.height};
    SDL_memcpy(kept.pixels, image.pixels, (size_t)count * sizeof(Colour));
    image_release(&image);
    return kept;
}

SDL_Surface *image_as_surface(const Image *image) {
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                              4 * image->width, SDL_PIXELFORMAT_RGBA32);
}

bool image_decode_png(const Bytes *file, Image *image) {
    Error ignored; /* This was reported when the mod was loaded. */
    ImageSize size;
    if (!png_file_measure(file->data, file->size, &size, &ignored)) return false;
    *image = image_allocate(size.width, size.height);
    const bool decoded = png_file_decode(file->data, file->size, image->pixels, &ignored);
    if (!decoded) image_release(image);
    return decoded;
}

bool image_save_png(const Image *image, const char *path, Error *error) {
    Bytes file = {0};
    const bool encoded =
        png_file_encode(image->pixels, (ImageSize){image->width, image->height}, &file, error);
    /* core-loop-reason: a screenshot is saved as the program ends. */
    const bool saved = encoded && file_write(path, &file, error);
    bytes_release(&file);
    return saved;
}

/* Averages four pixels, whose weights sum to 16. Each is also weighted by its alpha, so that edges
 * keep their colour. */
static inline Colour blend(const Colour pixels[4], const int weights[4]) {
    int red = 0, green = 0, blue = 0, alpha = 0;
    for (int i = 0; i < 4; i++) {
        const int weight = pixels[i].a * weights[i];
        red += pixels[i].r * weight, green += pixels[i].g * weight, blue += pixels[i].b * weight;
        alpha += weight;
    }
    if (!alpha) return rgba(WHITE, 0);
    return (Colour){(Uint8)(red / alpha), (Uint8)(green / alpha), (Uint8)(blue / alpha),
                    (Uint8)((alpha + 8) / 16)};
}

/* Gives the same as blend with even weights. Most blocks have one alpha, and need no division. */
static inline Colour average(Colour a, Colour b, Colour c, Colour d) {
    if (!(a.a | b.a | c.a | d.a)) return (Colour){255, 255, 255, 0};
    if (a.a != b.a || a.a != c.a || a.a != d.a)
        return blend((const Colour[]){a, b, c, d}, (const int[]){4, 4, 4, 4});
    return (Colour){(Uint8)((a.r + b.r + c.r + d.r) / 4), (Uint8)((a.g + b.g + c.g + d.g) / 4),
                    (Uint8)((a.b + b.b + c.b + d.b) / 4), a.a};
}

Image image_halve(const Image *image) {
    const Image half = image_allocate((image->width + 1) / 2, (image->height + 1) / 2);
    const int width = image->width;
    for (int y = 0; y < half.height; y++) {
        const Colour *upper = image_row(image, 2 * y),
                     *lower = image_row(image, min_i(2 * y + 1, image->height - 1));
        Colour *out = image_row(&half, y);
        for (int left = 0; left < width; left += 2) {
            const int right = left + (left + 1 < width);
            *out++ = average(upper[left], upper[right], lower[left], lower[right]);
        }
    }
    return half;
}

Image image_double_tile(const Image *tile) {
    Image doubled = image_allocate(2 * tile->width, 2 * tile->height);
    for (int y = 0; y < doubled.height; y++)
        for (int x = 0; x < doubled.width; x++) {
            const int other_x = (x / 2 + (x % 2 ? 1 : tile->width - 1)) % tile->width,
                      other_y = (y / 2 + (y % 2 ? 1 : tile->height - 1)) % tile->height;
            const Colour near[] = {
                image_pixel(tile, x / 2, y / 2), image_pixel(tile, other_x, y / 2),
                image_pixel(tile, x / 2, other_y), image_pixel(tile, other_x, other_y)};
            doubled.pixels[y * doubled.width + x] = blend(near, (const int[]){9, 3, 3, 1});
        }
    return doubled;
}

/* `rows` are the pixel's own row, and those above and below it. */
static Colour bled(const Colour *const rows[3], int x, int width) {
    const int left = max_i(x - 1, 0), right = min_i(x + 1, width - 1);
    for (int i = 0; i < 3; i++) {
        const Colour near = rows[i][rows[i][x].a ? x : rows[i][left].a ? left : right];
        if (near.a) return (Colour){near.r, near.g, near.b, 0};
    }
    return rows[0][x];
}

void image_bleed(Image *image) {
    const int width = image->width;
    for (int y = 0; y < image->height; y++) {
        Colour *row = image_row(image, y);
        const Colour *above = image_row(image, max_i(y - 1, 0)),
                     *below = image_row(image, min_i(y + 1, image->height - 1));
        /* A bit for each of the three columns around x says whether anything in it is visible. */
        unsigned columns = (row[0].a | above[0].a | below[0].a) != 0;
        for (int x = 0; x < width; x++) {
            const int next = x + (x + 1 < width);
            columns = (columns << 1 & 7) | ((row[next].a | above[next].a | below[next].a) != 0);
            if (columns && !row[x].a)
                row[x] = bled((const Colour *[]){row, above, below}, x, width);
        }
    }
}
