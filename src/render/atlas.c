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
    for (int y = 0; y < box.h; y++)
        for (int x = 0; x < box.w; x++) {
            const Colour own = image_pixel(image, max_i(x - 1, 0) >> picture->doublings,
                                           max_i(y - 1, 0) >> picture->doublings);
            const Colour in = palette_shift(
                atlas->palette, picture->whitened ? (Colour){255, 255, 255, own.a} : own);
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
