#include "render/image.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "base/memory.h"
#include "content/media.h"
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

static bool is_acceptable_png(const Bytes *file) {
    Problems *ignored = NEW(Problems); /* These were reported when the mod was loaded. */
    int width;
    const bool acceptable = media_check_png(&(Source){"", file->data, file->size}, &width, ignored);
    problems_destroy(ignored);
    return acceptable;
}

bool image_decode_png(const Bytes *file, Image *image) {
    if (!is_acceptable_png(file)) return false;
    SDL_RWops *stream = SDL_RWFromConstMem(file->data, (int)file->size);
    SDL_Surface *decoded = IMG_LoadPNG_RW(stream);
    SDL_RWclose(stream);
    if (!decoded) return false;
    *image = image_create(decoded->w, decoded->h);
    SDL_Surface *target = image_as_surface(image);
    SDL_SetSurfaceBlendMode(decoded, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(decoded, NULL, target, NULL);
    SDL_FreeSurface(target);
    SDL_FreeSurface(decoded);
    return true;
}

/* The PNG is encoded in memory first, because SDL's file streams do not report a full disk. */
bool image_save_png(const Image *image, const char *path, Error *error) {
    const size_t room = (size_t)image->width * (size_t)image->height * 5 + 4096;
    Bytes file = {0};
    SDL_RWops *stream = SDL_RWFromMem(bytes_extend(&file, room), (int)room);
    SDL_Surface *surface = image_as_surface(image);
    const bool encoded = IMG_SavePNG_RW(surface, stream, 0) == 0 ||
                         fail(error, "cannot encode the picture: %s", SDL_GetError());
    bytes_truncate(&file, (size_t)SDL_RWtell(stream));
    SDL_FreeSurface(surface);
    SDL_RWclose(stream);
    /* core-loop-reason: a screenshot is saved as the program ends. */
    const bool saved = encoded && file_write(path, &file, error);
    bytes_release(&file);
    return saved;
}

Image image_halve(const Image *image) {
    Image half = image_create((image->width + 1) / 2, (image->height + 1) / 2);
    for (int y = 0; y < half.height; y++)
        for (int x = 0; x < half.width; x++) {
            int red = 0, green = 0, blue = 0, alpha = 0;
            for (int corner = 0; corner < 4; corner++) {
                const Colour in = image_pixel(image, 2 * x + corner % 2, 2 * y + corner / 2);
                red += in.r * in.a, green += in.g * in.a, blue += in.b * in.a, alpha += in.a;
            }
            if (alpha)
                half.pixels[y * half.width + x] =
                    (Colour){(Uint8)(red / alpha), (Uint8)(green / alpha), (Uint8)(blue / alpha),
                             (Uint8)((alpha + 2) / 4)};
        }
    return half;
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
