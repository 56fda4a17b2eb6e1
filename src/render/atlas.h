/* The one texture that everything is drawn from. It is a cache: a picture goes in when it is first
 * drawn, and when there is no more room the atlas starts afresh. So it holds only the sizes that
 * this window needs, however much art there is. */
#pragma once

#include "render/image.h"
#include "render/palette.h"

enum { ATLAS_SIDE = 4096, ATLAS_LARGEST_PICTURE = 2048 };

/* Texture coordinates. */
typedef struct Region {
    float left, top, right, bottom;
} Region;

/* An image, and where it lies in the atlas for as long as that is in the same `era`. */
typedef struct Picture {
    Image image;
    Region part;     /* Of a sprite: how much of it the image is, once its clear margins are cut. */
    int whole_width; /* With those margins. */
    Region region;
    unsigned era;
} Picture;

/* Owns its texture until atlas_release. */
typedef struct Atlas {
    SDL_Texture *texture;
    unsigned era;    /* from 1 */
    Palette palette; /* Pictures are shifted to it as they go in. */
    struct Packer *packer;
    Bytes staging;
} Atlas;

/* Makes the texture, anew if there was one. Takes a zeroed Atlas at first. */
bool atlas_open(Atlas *atlas, SDL_Renderer *renderer, Error *error);
void atlas_release(Atlas *atlas);

/* Returns false if there is no room. */
bool atlas_add(Atlas *atlas, Picture *picture);
void atlas_empty(Atlas *atlas);
