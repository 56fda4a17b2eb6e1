/* Finds sprites, sounds and music by name, first in the mods and then among the shipped
 * files. It returns raw bytes, which the caller decodes. */
#pragma once

#include "base/map.h"
#include "base/short_string.h"
#include "base/suggestion.h"
#include "content/package.h"
#include "platform/paths.h"

enum { ASSET_MAX_BYTES = 64 << 20 };

/* A sound may have this many numbered variants, from NAME.1 up. */
enum { SOUND_MAX_VARIANTS = 8 };

/* The variants that a sprite may have, as in NAME.step.png, separated by spaces. */
#define SPRITE_VARIANTS "step glow open open.glow"

/* The packages are borrowed, and are in load order: a later one overrides an earlier one. */
typedef struct Assets {
    Path folder, fonts;
    Package *packages;
    int package_count;
    /* For each asset that a mod has, the main file of the last such mod, by asset_key. */
    Map main_files;
} Assets;

/* Returns the shipped assets, with no mods. */
Assets assets_locate(void);
/* Adds a mod's files, and reports a note for each asset of an earlier mod that it replaces. There
 * must be room in `packages`. */
void assets_add(Assets *assets, Package package, Arena *arena, Problems *problems);
void assets_release(Assets *assets);
/* Identifies an asset, whichever of its files or variants `name` is. */
uint64_t asset_key(const char *folder, const char *name);

/* Appends the file FOLDER/NAME.EXTENSION to `contents`, or returns false if there is none. A name
 * may include a variant, as in "hero.step" or "hit.2". A mod that replaces an asset also hides the
 * variants of the original, so that a new sprite is never drawn with the old one's layers, such as
 * its glow. */
bool assets_read(const Assets *assets, const char *folder, const char *name, const char *extension,
                 Bytes *contents);
/* Appends FOLDER/NAME.ogg or else FOLDER/NAME.wav, or returns false if there is neither. */
bool assets_read_sound(const Assets *assets, const char *folder, const char *name, Bytes *contents);
/* Returns whether assets_read would find the file. */
bool assets_have_file(const Assets *assets, const char *folder, const char *name,
                      const char *extension);
/* Returns false while assets_read would have to wait for the network, which only a page does. */
bool assets_have_fetched(const Assets *assets, const char *folder, const char *name,
                         const char *extension);
/* Returns whether assets_read_sound would find a file. */
bool assets_have_sound(const Assets *assets, const char *folder, const char *name);
/* Returns whether the asset exists, and fills in the "did you mean" suggestion if not. `context` is
 * an Assets, so that this can serve as AssetIndex.has. */
bool assets_have(const void *context, const char *folder, const char *name, Suggestion *suggestion);

/* Calls `visit` with the name of each file in the folder, such as "hero.step.png": first the mods'
 * files, and then the shipped ones. A name may come more than once. */
void assets_list(const Assets *assets, const char *folder,
                 void (*visit)(void *context, const char *file_name), void *context);
