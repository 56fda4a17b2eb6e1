/* Sprites by name, each read the first time it is asked for. A screen asks
 * for its sprites as it opens, so that no frame waits for the disk. */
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

/* Shapes that the program draws itself, in white. */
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

/* The stand-in, if there is no such sprite. */
const Sprite *sprites_get(Sprites *sprites, const char *name);
/* The sprite NAME.VARIANT, such as "glow" or "step"; or NULL. */
const Sprite *sprites_variant(Sprites *sprites, const char *name, const char *variant);
/* The sprite's shape in white, for flashes and rims. `variant` may be "". */
const Sprite *sprites_silhouette(Sprites *sprites, const char *name, const char *variant);

bool sprites_read_image(const Assets *assets, const char *name, Image *image);

/* The smallest level that is not blurry at this width, of the frame for that time. */
static inline Picture *sprite_level(const Sprite *sprite, float pixels_wide, float seconds) {
    const int frame =
        sprite->sheet.frames > 1 ? floor_i(seconds * sprite->sheet.rate) % sprite->sheet.frames : 0;
    int level = 0;
    while (level + 1 < sprite->level_count &&
           (float)sprite->levels[level + 1].whole_width >= pixels_wide * 0.9f)
        level++;
    return &sprite->levels[frame * SPRITE_LEVELS + level];
}
