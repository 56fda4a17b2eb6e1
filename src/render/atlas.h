/* The texture atlas that everything is drawn from. It is a cache: a picture is uploaded when it is
 * first drawn, and a full atlas is emptied and refilled on demand. It therefore holds only the
 * sizes that the current window needs, however much art there is. */
#pragma once

#include "render/image.h"
#include "render/palette.h"

enum { ATLAS_SIDE = 4096, ATLAS_LARGEST_PICTURE = 2048 };

/* A rectangle, usually in texture coordinates from 0 to 1. */
typedef struct Region {
    float left, top, right, bottom;
} Region;

/* How a picture's colours are changed as it is uploaded. Neither change touches its alpha. */
typedef enum Finish {
    FINISH_PLAIN,
    FINISH_WHITE,
    FINISH_RELIEF, /* Light greys, with dark outlines. */
} Finish;

/* An image and its place in the atlas. `region` is valid only while `generation` equals the
 * atlas's. */
typedef struct Picture {
    Image image;
    /* For a sprite: the part of the original (0 to 1) left after trimming transparent margins. */
    Region part;
    int whole_width; /* In the atlas's pixels, before trimming. */
    int doublings; /* How many times the image is doubled in size, unfiltered, as it is uploaded. */
    Finish finish;
    Region region;
    unsigned generation;
} Picture;

/* Owns its texture until atlas_release. */
typedef struct Atlas {
    SDL_Texture *texture;
    unsigned generation; /* Starts at 1, and rises each time the atlas is emptied. */
    Palette palette;     /* Applied to each picture as it is uploaded. */
    struct Packer *packer;
    Bytes staging;
} Atlas;

/* Creates the texture, replacing any existing one. The Atlas must be zeroed before the first
 * call. */
bool atlas_open(Atlas *atlas, SDL_Renderer *renderer, Error *error);
void atlas_release(Atlas *atlas);

/* Uploads the picture and sets its `region` and `generation`. Returns false if there is no room. */
bool atlas_add(Atlas *atlas, Picture *picture);
void atlas_empty(Atlas *atlas);
