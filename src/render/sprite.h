/* One sprite: its animation frames, each at several sizes. sprites.h finds them by name. */
#pragma once

#include "content/sheet.h"
#include "render/atlas.h"

/* SDL has no mipmaps, so each frame is stored again at a half, a quarter and an eighth of its size.
 * Without them a small sprite shimmers as it moves. A sharp sprite also has levels larger than its
 * image. Filtering then softens only the edges of its pixels, however large it is drawn. */
typedef struct Sprite {
    Picture *levels; /* `level_count` for each frame, largest first */
    int level_count;
    SpriteSheet sheet;
    const float *frame_ends; /* In seconds, if the frames have their own durations; or NULL. */
    ImageSize size;          /* Of a frame, in the pixels of the file. */
    float aspect;            /* height over width */
    bool sharp;
    /* If the sheet has actions, each frame as a sprite of its own, which does not move; or NULL. */
    const struct Sprite *stills;
} Sprite;

typedef enum SpriteUse {
    SPRITE_PLAIN,
    SPRITE_SILHOUETTE, /* White, in the image's shape. */
    SPRITE_RELIEF,     /* Light greys that keep the image's detail, and can be tinted any colour. */
    SPRITE_TILE,       /* Drawn edge to edge. A tiny image is repeated, which adds to `size`. */
} SpriteUse;

/* Makes a plain sprite or a tile, which lives in the arena. It consumes the image. */
Sprite sprite_make(Image image, SpriteSheet sheet, SpriteUse use, Arena *arena);
/* Makes the silhouette or the relief of a plain sprite. It lives in the arena, and borrows the
 * other's pixels. */
Sprite sprite_refinished(const Sprite *plain, Finish finish, Arena *arena);
/* The memory that its pixels take. */
size_t sprite_bytes(const Sprite *sprite);

/* Whether making this sprite again as a SPRITE_TILE would change nothing. */
bool sprite_serves_as_tile(const Sprite *plain);

/* Returns one frame of a sheet with actions. Any other sprite, or NULL, is returned as it is. */
static inline const Sprite *sprite_still(const Sprite *sprite, int frame) {
    return sprite && sprite->stills && frame < sprite->sheet.frames ? &sprite->stills[frame]
                                                                    : sprite;
}

/* Returns the index of the frame that is shown at that time. A sheet with actions plays its
 * resting clip. */
int sprite_frame(const Sprite *sprite, float seconds);

/* Returns the animation frame for that time, at the smallest mip level that is not blurry at that
 * width. */
static inline Picture *sprite_level(const Sprite *sprite, float pixels_wide, float seconds) {
    const int frame = sprite->sheet.frames > 1 ? sprite_frame(sprite, seconds) : 0;
    int level = 0;
    while (level + 1 < sprite->level_count &&
           (float)sprite->levels[level + 1].whole_width >= pixels_wide * 0.9f)
        level++;
    return &sprite->levels[frame * sprite->level_count + level];
}
