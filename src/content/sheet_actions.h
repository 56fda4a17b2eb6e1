/* Reads which frames of a sheet show which action, from its `actions` and from Aseprite's tags. */
#pragma once

#include "content/sheet.h"
#include "tables/report.h"

/* `root` is the whole file. The sheet must have its frames and its rate already. This sets its
 * `clips`, which live in the arena. */
void sheet_read_actions(const JsonPath *root, SpriteSheet *sheet, Arena *arena);
