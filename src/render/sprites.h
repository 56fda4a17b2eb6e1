/* A cache of sprites by name. Each is loaded on first use, unless sprites_preload has had it
 * decoded by then.
 *
 * A large sheet with actions, such as a boss's, takes megabytes, and most runs never show it. It is
 * therefore abridged to one resting frame, which is all that a menu needs. Only
 * sprites_find_poses and sprites_preload_poses load the whole of it. */
#pragma once

#include "base/arena.h"
#include "base/map.h"
#include "content/assets.h"
#include "render/masks.h"
#include "render/sprite.h"
#include "render/stand_in.h"

/* Owns its sprites until sprites_release, and borrows the rest. */
typedef struct Sprites {
    const Assets *assets;
    Sprite masks[MASK_COUNT];
    Map by_name;
    Map stand_ins;  /* The StandIn that was assigned to each name. */
    Map miniatures; /* The pictures that render/miniature.c has made of these sprites. */
    struct SpriteEntry *newest; /* The head of a list of all that `by_name` holds. */
    struct JobQueue *decoder;   /* NULL unless they are preloaded. */
    int decoded_late;           /* How many images a caller has had to decode for itself. */
    Arena arena;
} Sprites;

void sprites_init(Sprites *sprites, const Assets *assets);
void sprites_release(Sprites *sprites);
/* Starts to decode every sprite on a background thread. Call it at most once after sprites_init. */
void sprites_preload(Sprites *sprites);
/* Has that thread decode what sprites_find_poses will need for this sprite and its glow. Without
 * sprites_preload it does nothing. */
void sprites_preload_poses(Sprites *sprites, const char *name);
bool sprites_are_preloading(const Sprites *sprites);

/* Returns the sprite, or if there is none, the stand-in assigned to its name, or else the icon's.
 */
const Sprite *sprites_get(Sprites *sprites, const char *name);
/* Returns the sprite NAME.VARIANT, or NULL if there is none. Variants include "glow" and "step". */
const Sprite *sprites_variant(Sprites *sprites, const char *name, const char *variant);
/* Like sprites_get, but gives the shape in white. */
const Sprite *sprites_silhouette(Sprites *sprites, const char *name);

/* Says what a name shows, for screens that know only the name. It reads no file. The first
 * assignment to a name lasts. */
void sprites_assign_stand_in(Sprites *sprites, const char *name, StandIn stand_in);
StandIn sprites_stand_in(const Sprites *sprites, const char *name, StandIn otherwise);
/* Returns that variant of the sprite, or of the stand-in if the sprite itself is missing. The
 * result is NULL only for a variant other than "". */
const Sprite *sprites_find(Sprites *sprites, const char *name, const char *variant, SpriteUse use,
                           StandIn stand_in);

/* Like sprites_find, but the result is never abridged. */
const Sprite *sprites_find_poses(Sprites *sprites, const char *name, const char *variant,
                                 SpriteUse use, StandIn stand_in);

/* Decodes the PNG of that name, without caching it. The caller owns the image. */
bool sprites_read_image(const Assets *assets, const char *name, Image *image);
