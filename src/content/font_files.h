/* Finds the font files: the game's own, and then the system's. Mods cannot supply fonts, since
 * stb_truetype is not safe on untrusted input. */
#pragma once

#include "content/assets.h"

/* Returns the nth file to try for the main font, or an empty path past the last. First comes Inter
 * in a weight such as "Bold", then a collection that contains it, and then the system's fonts. */
Path assets_font_path(const Assets *assets, const char *weight, int nth);
/* Appends one of those files. Returns false if it is not there. */
bool assets_read_font(const char *path, Bytes *contents);
/* Appends the nth font to try for characters that the main font lacks. The first is the game's own,
 * in `folder`, and the rest are the system's. Returns false past the end of the list. A font that
 * is not installed appends nothing. */
bool assets_read_fallback_font(const char *folder, int nth, Bytes *contents);
