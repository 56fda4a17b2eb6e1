/* Applies the player's settings to the window, renderer, audio and input devices.
 * profile/settings.h defines and stores the settings. */
#pragma once

#include "app/app.h"
#include "profile/settings.h"

/* Applies every setting. Call it after the profile or the mods have changed. */
void preferences_apply(App *app);

/* Each of these changes a setting, saves it and applies it. `way` is 1 for the next value or -1 for
 * the previous one. */
void preferences_set(App *app, Setting setting, int value);
void preferences_step(App *app, Setting setting, int way);
void preferences_bind(App *app, const Bindings *bindings);
/* Switches to the next or previous language, in the order of their codes. */
void preferences_step_language(App *app, int way);
/* The name that new replays carry, or "". */
const char *preferences_player_name(const App *app);
/* If the quality is `auto`, reports a frame to its controller, and applies any change of level. */
void preferences_adapt_quality(App *app, FrameCost frame);
