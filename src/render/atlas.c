#include "render/atlas.h"

#include <stb_rect_pack.h>
#include <stdlib.h>

#include "base/memory.h"

typedef struct Packer {
    stbrp_context context;
    stbrp_node nodes[ATLAS_SIDE];
} Packer;

bool atlas_open(Atlas *atlas, SDL_Renderer *renderer, Error *error) {
    if (atlas->texture) SDL_DestroyTexture(atlas->texture);
    if (!atlas->packer) atlas->packer = NEW(Packer);
    atlas_empty(atlas);
    /* Every SDL renderer accepts ARGB directly, so SDL keeps no second copy to convert from. */
    atlas->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                       ATLAS_SIDE, ATLAS_SIDE);
    if (atlas->texture) SDL_SetTextureScaleMode(atlas->texture, SDL_ScaleModeLinear);
    return atlas->texture || fail(error, "cannot make a texture of %d by %d: %s", ATLAS_SIDE,
                                  ATLAS_SIDE, SDL_GetError());
}

void atlas_release(Atlas *atlas) {
    if (atlas->texture) SDL_DestroyTexture(atlas->texture);
    free(atlas->packer);
    bytes_release(&atlas->staging);
}

void atlas_empty(Atlas *atlas) {
    stbrp_init_target(&atlas->packer->context, ATLAS_SIDE, ATLAS_SIDE, atlas->packer->nodes,
                      ATLAS_SIDE);
    atlas->generation++;
}

static int brightness_of(Colour colour) {
    return max_i(max_i(colour.r, colour.g), colour.b);
}

static int mean_brightness(const Image *image) {
    int64_t sum = 0, weight = 1;
    for (int i = 0; i < image->width * image->height; i++) {
        sum += (int64_t)brightness_of(image->pixels[i]) * image->pixels[i].a;
        weight += image->pixels[i].a;
    }
    return (int)(sum / weight);
}

/* A relief is equally light whether the image is dark or pale, since its `mean` brightness always
 * becomes the same grey. */
static Colour finished(Colour own, Finish finish, int mean) {
    if (finish == FINISH_PLAIN) return own;
    const Uint8 level = finish == FINISH_WHITE
                            ? 255
                            : (Uint8)min_i(50 + 160 * (brightness_of(own) + 1) / (mean + 1), 255);
    return (Colour){level, level, level, own.a};
}

/* Each picture gets a border that repeats its edge, so that filtering never reaches a neighbour. */
bool atlas_add(Atlas *atlas, Picture *picture) {
    const Image *image = &picture->image;
    const int zoom = 1 << picture->doublings;
    stbrp_rect place = {.w = image->width * zoom + 2, .h = image->height * zoom + 2};
    if (!stbrp_pack_rects(&atlas->packer->context, &place, 1)) return false;
    const SDL_Rect box = {place.x, place.y, place.w, place.h};
    bytes_truncate(&atlas->staging, 0);
    Uint32 *pixels =
        (void *)bytes_extend(&atlas->staging, (size_t)box.w * (size_t)box.h * sizeof(Uint32));
    const int mean = picture->finish == FINISH_RELIEF ? mean_brightness(image) : 0;
    for (int y = 0; y < box.h; y++)
        for (int x = 0; x < box.w; x++) {
            const Colour own = image_pixel(image, max_i(x - 1, 0) >> picture->doublings,
                                           max_i(y - 1, 0) >> picture->doublings);
            const Colour in = palette_shift(atlas->palette, finished(own, picture->finish, mean));
            pixels[y * box.w + x] =
                (Uint32)in.a << 24 | (Uint32)in.r << 16 | (Uint32)in.g << 8 | in.b;
        }
    SDL_UpdateTexture(atlas->texture, &box, pixels, box.w * (int)sizeof(Uint32));
    picture->region =
        (Region){(float)(box.x + 1) / ATLAS_SIDE, (float)(box.y + 1) / ATLAS_SIDE,
                 (float)(box.x + box.w - 1) / ATLAS_SIDE, (float)(box.y + box.h - 1) / ATLAS_SIDE};
    picture->generation = atlas->generation;
    return true;
}
