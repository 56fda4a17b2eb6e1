/* Tells the player when a run's tables came with mods that are not loaded here, as those of a
 * friend's replay or of an online host may. */
#pragma once

#include "app/app.h"

/* Returns a sentence that names them, which is empty if every one is loaded in the same version. */
ShortString describe_missing_mods(const Ui *ui, const Content *content, Tables tables);
