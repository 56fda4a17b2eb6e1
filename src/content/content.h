/* Loads the shipped tables and assets, and applies mods on top. A mod with any error is skipped
 * entirely. Fill in a Recipe, call content_load, check `usable`, and get each game's tables with
 * content_tables. */
#pragma once

#include "content/assets.h"
#include "content/mods.h"

enum { CONTENT_MAX_GAMES = 4 };

/* What to load: the games and the list of mods. */
typedef struct Recipe {
    const Schema *schemas[CONTENT_MAX_GAMES];
    int schema_count;
    const Mod *mods;
    int mod_count;
} Recipe;

/* The result of loading. It owns everything that it points to. */
typedef struct Content {
    Recipe recipe;
    /* False if there were errors in the shipped tables, or in a mod that was asked for explicitly
     * (one whose Mod.installed is false). */
    bool usable;
    Tables games[CONTENT_MAX_GAMES]; /* In the order of Recipe.schemas. */
    Assets assets;
    LoadedMod *mods;        /* In the order of Recipe.mods. */
    const char *conversion; /* The id of the last mod that replaces whole tables, or "". */
    const char *report;     /* Every error and warning, formatted for printing. */
    const char *overrides;  /* Notes on which mod won wherever two set the same field. */
    Arena arena, tables_arena;
} Content;

Content *content_load(const Recipe *recipe);
void content_destroy(Content *content);

Tables content_tables(const Content *content, const Schema *schema);
/* Returns a fingerprint that changes whenever one of the files that the recipe loads is saved. */
uint64_t recipe_fingerprint(const Recipe *recipe);
/* Returns a copy whose mod list and strings live in the arena. */
Recipe recipe_copy(const Recipe *recipe, Arena *arena);
