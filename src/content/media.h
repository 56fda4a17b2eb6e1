/* Checks a mod's sprites, sounds and music with the decoders that the game uses. It needs no window
 * or audio device, and any thread may call it. A file that is not of its format at all is an error.
 * One that only fails to decode is a warning, since Tidestorm 1.0 loaded such mods. */
#pragma once

#include "tables/source.h"

/* Checks one of a sprite's images together with its settings file. `sheet` may be NULL. */
void media_check_sprite(const Source *image, const Source *sheet, Problems *problems);
/* Warns if a variant, such as NAME.step.png, would not line up with `base`, which is NAME.png.
 * `base` and `sheet` may be NULL. */
void media_check_variant(const Source *image, const Source *base, const Source *sheet,
                         Problems *problems);
void media_check_sound(const Source *source, bool is_music, Problems *problems);
