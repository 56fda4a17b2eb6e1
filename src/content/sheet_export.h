/* Reads the list of frames in the JSON that Aseprite and TexturePacker export. */
#pragma once

#include "content/sheet.h"
#include "tables/report.h"

/* `frames` is a list of frames, or an object with one under each key. Sets the sheet's `frames`,
 * `listed` and `listed_size`, which are valid only if no error was reported. */
void sheet_read_export(const JsonPath *frames, SpriteSheet *sheet, Arena *arena);
