/* Finds sprites, sounds, music and fonts by name, in the mods and then among the shipped files.
 * Whoever asks decodes the bytes. */
#pragma once

#include "base/short_string.h"
#include "content/package.h"
#include "platform/paths.h"

/* Borrows the packages, which are in the order of loading. */
typedef struct Assets {
    Path folder, fonts;
    Package *packages;
    int package_count;
} Assets;

/* With no mods. */
Assets assets_locate(void);

/* Appends the file FOLDER/NAME.EXTENSION, if there is one. A name may have a variant, as in
 * "hero.step" or "hit.2". A mod that replaces an asset hides its earlier variants too, so that a
 * new sprite never wears the old one's eyes. */
bool assets_read(const Assets *assets, const char *folder, const char *name, const char *extension,
                 Bytes *contents);
/* Whether there is such an asset. If not, it fills in the suggestion. The context is an Assets. */
bool assets_have(const void *context, const char *folder, const char *name, Suggestion *suggestion);

/* Appends Inter in a weight such as "Bold", or a collection that holds it, or failing that one of
 * the system's own fonts. Mods cannot bring fonts, since stb_truetype trusts what it reads. */
bool assets_read_font(const Assets *assets, const char *weight, Bytes *contents);
/* Appends the nth of the system's fonts that are worth trying for another script. Returns false
 * past the last; one that is not installed appends nothing. */
bool assets_read_fallback_font(int nth, Bytes *contents);
