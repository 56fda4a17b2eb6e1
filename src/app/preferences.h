/* Puts the player's settings into force in the window. profile/settings.h defines and stores them.
 */
#pragma once

#include "app/app.h"
#include "profile/settings.h"

/* Applies every setting. Call it after the profile or the mods have changed. */
void preferences_apply(App *app);

/* Each of these changes a setting, saves it and applies it. */
void preferences_set(App *app, Setting setting, int value);
void preferences_step(App *app, Setting setting, int way);
void preferences_bind(App *app, const Bindings *bindings);
/* Moves to the next or the previous of English and the mods' languages. */
void preferences_step_language(App *app, int way);
