/* Measures and rasterises glyphs with stb_truetype. The game's font is Inter, and a character that
 * it lacks falls back to WenQuanYi Micro Hei, for Chinese, Japanese and Korean, and then to the
 * system's fonts. A size is the height of an em. */
#pragma once

#include "base/vec2.h"
#include "content/assets.h"
#include "render/image.h"

typedef enum Face { FACE_BOLD, FACE_MEDIUM, FACE_BLACK, FACE_COUNT } Face;

typedef struct Fonts Fonts;

/* Returns NULL if the system has no font at all. */
Fonts *fonts_create(const Assets *assets, Error *error);
void fonts_destroy(Fonts *fonts);
/* Says which file of the main font was damaged and passed over, or is "" if none was. */
const char *fonts_problem(const Fonts *fonts);

/* Whether the game's own fonts have the character, so that it looks the same on every system. */
bool fonts_ship_glyph(Fonts *fonts, uint32_t character);

/* Returns how far the pen advances from this character to the next, in ems, including kerning. */
float fonts_advance(Fonts *fonts, Face face, uint32_t character, uint32_t next);

/* Returns the glyph in white, thickened by `outline` pixels. Sets `offset` to the vector from the
 * pen position on the baseline to the image's top left corner. */
Image fonts_rasterise(Fonts *fonts, Face face, uint32_t character, float pixels, float outline,
                      Vec2 *offset);
