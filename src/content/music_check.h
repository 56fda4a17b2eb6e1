/* Checks that a mod's layers of music and their settings fit the piece that they belong to. Any of
 * the piece's other files may come from an earlier mod or from the game, so these look in the
 * assets, and give only warnings. */
#pragma once

#include "content/assets.h"
#include "content/file_name.h"

void music_check_settings(const Assets *assets, const Source *file, const char *piece,
                          Problems *problems);
void music_check_layer(const Assets *assets, const Source *file, const FileName *name,
                       Problems *problems);
