/* A cache of sprites by name. Each is loaded on first use, so a screen should request its sprites
 * when it opens, to keep disk reads out of later frames. */
#pragma once

#include "base/arena.h"
#include "base/map.h"
#include "content/assets.h"
#include "content/media.h"
#include "render/atlas.h"

enum { SPRITE_LEVELS = 4 };

/* SDL has no mipmaps, so each sprite is stored again at a half, a quarter and an eighth of its
 * size. Without them a small sprite shimmers as it moves. */
typedef struct Sprite {
    Picture *levels; /* SPRITE_LEVELS for each frame */
    SpriteSheet sheet;
    int level_count;

    float aspect; /* height over width */
} Sprite;

/* White shapes that are generated in code and tinted when drawn. */
typedef enum Mask {
    MASK_SOLID,
    MASK_GLOW, /* a bright core with a long falloff */
    MASK_SOFT, /* an even falloff */
    MASK_DISC,
    MASK_SHADOW, /* a disc with a blurred edge */
    MASK_RIM,    /* brightest just inside a sharp edge */
    MASK_VIGNETTE,
    MASK_LINE,    /* runs left to right, with soft sides */
    MASK_STREAK,  /* a line that swells and brightens towards the right */
    MASK_UNKNOWN, /* stands in for a sprite that is missing */
    MASK_COUNT,
} Mask;

/* Owns its sprites until sprites_release, and borrows the rest. */
typedef struct Sprites {
    const Assets *assets;
    Sprite masks[MASK_COUNT];
    Map by_name;
    Arena arena;
} Sprites;

void sprites_init(Sprites *sprites, const Assets *assets);
void sprites_release(Sprites *sprites);

/* Returns the MASK_UNKNOWN placeholder if there is no such sprite. */
const Sprite *sprites_get(Sprites *sprites, const char *name);
/* Returns the sprite NAME.VARIANT, or NULL if there is none. Variants include "glow" and "step". */
const Sprite *sprites_variant(Sprites *sprites, const char *name, const char *variant);
/* Returns the sprite's shape in white, for hit flashes and outlines. `variant` may be "". */
const Sprite *sprites_silhouette(Sprites *sprites, const char *name, const char *variant);

bool sprites_read_image(const Assets *assets, const char *name, Image *image);

/* Returns the animation frame for that time, at the smallest mip level that is not blurry at that
 * width. */
static inline Picture *sprite_level(const Sprite *sprite, float pixels_wide, float seconds) {
    const int frame =
        sprite->sheet.frames > 1 ? floor_i(seconds * sprite->sheet.rate) % sprite->sheet.frames : 0;
    int level = 0;
    while (level + 1 < sprite->level_count &&
           (float)sprite->levels[level + 1].whole_width >= pixels_wide * 0.9f)
        level++;
    return &sprite->levels[frame * SPRITE_LEVELS + level];
}
