/* The one place that names the games. No other shared code asks which game it is running. */
#pragma once

#include "app/game_ui.h"
#include "content/content.h"

enum { GAME_COUNT = 2 };

/* Both arrays are in the order of the title screen. */
extern const Game *const GAMES[GAME_COUNT];
extern const GameUi *const GAME_UIS[GAME_COUNT];

/* Returns a recipe that loads every game's tables with these mods. */
Recipe recipe_of(const Mod *mods, int mod_count);
const GameUi *game_ui_of(const Game *game);
/* Returns NULL if this build has no game with that id. */
const GameUi *game_ui_with_id(const char *id);
