/* The one place that names the games. No other shared code asks which game it is running. */
#pragma once

#include "app/game_ui.h"
#include "content/content.h"

enum { GAME_COUNT = 2 };

/* Both in the order of the title screen. */
extern const Game *const GAMES[GAME_COUNT];
extern const Front *const FRONTS[GAME_COUNT];

/* Every game, with these mods. */
Recipe recipe_of(const Mod *mods, int mod_count);
const Front *front_of(const Game *game);
