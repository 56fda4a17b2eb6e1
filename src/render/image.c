#include "render/image.h"

#include <stdlib.h>

#include "base/memory.h"
#include "content/png_file.h"
#include "platform/files.h"

Image image_create(int width, int height) {
    Image image = {memory_alloc((size_t)width * (size_t)height, sizeof(Colour)), width, height};
    image_whiten(&image);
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
    *image = image_create(size.width, size.height);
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

Image image_halve(const Image *image) {
    Image half = image_create((image->width + 1) / 2, (image->height + 1) / 2);
    for (int y = 0; y < half.height; y++)
        for (int x = 0; x < half.width; x++) {
            Colour corners[4];
            for (int i = 0; i < 4; i++)
                corners[i] = image_pixel(image, 2 * x + i % 2, 2 * y + i / 2);
            half.pixels[y * half.width + x] = blend(corners, (const int[]){4, 4, 4, 4});
        }
    return half;
}

Image image_double_tile(const Image *tile) {
    Image doubled = image_create(2 * tile->width, 2 * tile->height);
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

void image_bleed(Image *image) {
    const int width = image->width;
    for (int y = 0; y < image->height; y++) {
        Colour *row = image->pixels + (ptrdiff_t)y * width;
        const Colour *rows[] = {row, y > 0 ? row - width : row,
                                y + 1 < image->height ? row + width : row};
        for (int x = 0; x < width; x++) {
            const int left = max_i(x - 1, 0), right = min_i(x + 1, width - 1);
            for (int i = 0; i < COUNT_OF(rows) && !row[x].a; i++) {
                const Colour near = rows[i][rows[i][x].a ? x : rows[i][left].a ? left : right];
                if (near.a) row[x] = (Colour){near.r, near.g, near.b, 0};
            }
        }
    }
}

void image_whiten(Image *image) {
    for (int i = 0; i < image->width * image->height; i++)
        image->pixels[i] = (Colour){255, 255, 255, image->pixels[i].a};
}
