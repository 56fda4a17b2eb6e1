/* Validates a mod's sprites, sounds and music without decoding them. */
#pragma once

#include "tables/source.h"

enum { IMAGE_LONGEST_SIDE = 4096 };

/* The optional settings in sprites/NAME.json for the image sprites/NAME.png. */
typedef struct SpriteSheet {
    int frames; /* The number of animation frames, laid out side by side. */
    float rate, scale;
    float pivot_x, pivot_y; /* From 0 to 1 across a frame; negative if not set. */
} SpriteSheet;

/* Checks the PNG's chunks and dimensions, and stores its width. The dimensions come from the
 * header, since a small file can decompress to a huge image. */
bool media_check_png(const Source *source, int *width, Problems *problems);
/* Checks one of a sprite's images together with its settings file. `sheet` may be NULL. */
void media_check_sprite(const Source *image, const Source *sheet, Problems *problems);
void media_check_sound(const Source *source, bool is_music, Problems *problems);
/* Returns the default settings if `source` is NULL, or after reporting an error. */
SpriteSheet media_read_sheet(const Source *source, Problems *problems);
