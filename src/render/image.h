/* Pictures in memory, before they go into the atlas or out to a file. */
#pragma once

#include <SDL.h>

#include "base/arena.h"
#include "base/bytes.h"
#include "base/error.h"
#include "render/colour.h"

/* Owns its pixels until image_release. */
typedef struct Image {
    Colour *pixels;
    int width, height;
} Image;

/* The new image is white and fully transparent. */
Image image_create(int width, int height);
void image_release(Image *image);

bool image_decode_png(const Bytes *file, Image *image);
bool image_save_png(const Image *image, const char *path, Error *error);
/* Returns a surface that borrows the pixels. The caller frees it with SDL_FreeSurface. */
SDL_Surface *image_as_surface(const Image *image);

static inline Colour *image_row(const Image *image, int y) {
    return image->pixels + (ptrdiff_t)y * image->width;
}

/* Coordinates outside the image are clamped to its edge. */
static inline Colour image_pixel(const Image *image, int x, int y) {
    return image
        ->pixels[clamp_i(y, 0, image->height - 1) * image->width + clamp_i(x, 0, image->width - 1)];
}

/* Moves the pixels into an arena, which then owns them. */
Image image_keep(Image image, Arena *arena);

/* Returns a copy at half the width and height. Pixels are weighted by alpha, so edges keep their
 * colour. */
Image image_halve(const Image *image);
/* Returns a smooth copy at twice the width and height, in which each edge blends with the opposite
 * one. */
Image image_double_tile(const Image *tile);
/* Gives each transparent pixel the colour of a visible neighbour, so that texture filtering leaves
 * no fringe. */
void image_bleed(Image *image);
