/* The steps in loading mods: opening each one, sorting them by dependency, and merging their
 * files. */
#pragma once

#include "content/package.h"
#include "tables/document.h"
#include "tables/manifest.h"

/* A mod to load. It is read from `path`, unless `text` holds its JSON, in which case `path` is only
 * a name for messages. */
typedef struct Mod {
    const char *path, *text;
    /* The mod comes from the player's mods folder. If it has errors, the game starts without it. */
    bool installed;
    bool disabled;
} Mod;

typedef struct LoadedMod {
    Mod request;
    Package package;
    Manifest manifest; /* A missing id or name defaults to the file's name. */
    bool broken, applied;
    const char *report; /* Its errors and warnings, formatted for printing. */
} LoadedMod;

LoadedMod mod_open(Mod request, Arena *arena, Problems *problems);
/* Fills `order` with the mods' indices in load order. This is the given order, except that each mod
 * comes after those that it requires. */
void mods_order(const LoadedMod *mods, int count, int *order);
void mod_check_requirements(const LoadedMod *mod, const LoadedMod *mods, int count,
                            Problems *problems);
/* Merges the mod's tables into the document, and validates its other files. */
void mod_merge(const LoadedMod *mod, Document *document, const Schema *const *schemas,
               int schema_count, Problems *problems);

/* Returns the length of a trailing ".json" or ".zip" in any letter case, or 0 if there is none. */
size_t mod_extension_length(const char *path);
