/* Tells the player when a run's tables came with mods that are not loaded here, as those of a
 * friend's replay or of an online host may. */
#pragma once

#include "app/app.h"

/* Posts a notice that names them, unless every one is loaded in the same version. */
void tell_of_missing_mods(App *app, Tables tables);
