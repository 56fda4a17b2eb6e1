/* Accounts for every file of a mod: the game either uses it, or says why not. */
#pragma once

#include "content/assets.h"
#include "tables/document.h"

/* Validates the mod's files other than its tables, and reports those that lie where the game does
 * not look. Fills `patches`, which needs room for every file, and returns how many there are. */
int mod_files_sort(const Package *package, Schemas games, TablePatch *patches, Arena *arena,
                   Problems *problems);
/* Reports the files of the last package in `assets` that are well named, but have no effect. An
 * example is a sound's third variant where there is no second. */
void mod_files_check_variants(const Assets *assets, Problems *problems);

/* Adds to `named` the asset_key of each asset that a row of the tables names. */
void find_named_assets(Tables tables, Map *named);
/* Reports the package's assets that are not in `named`, and replace none of the game's own. */
void mod_files_check_use(const Package *package, const Map *named, Problems *problems);
