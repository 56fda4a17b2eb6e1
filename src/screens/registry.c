#include "screens/registry.h"

#include "screens/storm/game_ui.h"
#include "screens/tide/game_ui.h"
#include "storm/storm.h"
#include "tide/tide.h"

const Game *const GAMES[GAME_COUNT] = {&TIDE_GAME, &STORM_GAME};
const GameUi *const GAME_UIS[GAME_COUNT] = {&TIDE_UI, &STORM_UI};

Recipe recipe_of(const Mod *mods, int mod_count) {
    Recipe recipe = {.schema_count = GAME_COUNT, .mods = mods, .mod_count = mod_count};
    for (int i = 0; i < GAME_COUNT; i++) recipe.schemas[i] = GAMES[i]->schema;
    return recipe;
}

const GameUi *game_ui_of(const Game *game) {
    int index = 0;
    while (index + 1 < GAME_COUNT && GAMES[index] != game) index++;
    return GAME_UIS[index];
}

const GameUi *game_ui_with_id(const char *id) {
    for (int game = 0; game < GAME_COUNT; game++)
        if (strcmp(GAMES[game]->schema->id, id) == 0) return GAME_UIS[game];
    return NULL;
}
