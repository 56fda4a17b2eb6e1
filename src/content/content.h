/* Loads the shipped tables and assets, and applies mods on top. A mod with any error is skipped
 * entirely. Fill in a Recipe, call content_load, check `usable`, and get each game's tables with
 * content_tables. */
#pragma once

#include "content/assets.h"
#include "content/relations.h"
#include "tables/document.h"

enum { CONTENT_MAX_GAMES = 4 };

/* What to load: the games and the list of mods. */
typedef struct Recipe {
    const Schema *schemas[CONTENT_MAX_GAMES];
    int schema_count;
    const Mod *mods;
    int mod_count;
    /* A file that holds every game's tables, to load in place of data/. NULL for data/. */
    const char *base;
} Recipe;

/* The result of loading. It owns everything that it points to. */
typedef struct Content {
    Recipe recipe;
    /* False if there were errors in the shipped tables, or in a mod that was asked for explicitly
     * (one whose Mod.installed is false). */
    bool usable;
    Tables games[CONTENT_MAX_GAMES]; /* In the order of Recipe.schemas. */
    RowSet strays; /* The rows that patches made by mistake (see tables/strays.h). */
    Assets assets;
    LoadedMod *mods;        /* In the order of Recipe.mods. */
    const char *conversion; /* The id of the last mod that replaces whole tables, or "". */
    const char *report;     /* Every error and warning, formatted for printing. */
    const char *notes; /* Every note, such as on which of two mods won where both set a field. */
    Arena arena, tables_arena;
} Content;

Content *content_load(const Recipe *recipe);
void content_destroy(Content *content);

static inline ModList content_mods(const Content *content) {
    return (ModList){content->mods, content->recipe.mod_count};
}

static inline Schemas recipe_games(const Recipe *recipe) {
    return (Schemas){recipe->schemas, recipe->schema_count};
}

Tables content_tables(const Content *content, const Schema *schema);
/* Returns a fingerprint that changes whenever one of the files that the recipe loads is saved. */
uint64_t recipe_fingerprint(const Recipe *recipe);
/* Returns a copy whose mod list and strings live in the arena. */
Recipe recipe_copy(const Recipe *recipe, Arena *arena);
