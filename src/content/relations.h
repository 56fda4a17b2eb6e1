/* What mods say of each other: which of two versions loads, and the requirements and conflicts that
 * refuse a mod. */
#pragma once

#include "content/mods.h"

typedef struct ModList {
    LoadedMod *mods;
    int count;
} ModList;

/* Returns the mod that the relation names, whatever its version, or NULL. Of several with that id,
 * it prefers one that is loaded or about to be. */
const LoadedMod *relation_target(ModList list, const Relation *relation);
/* Whether that mod's version is in the relation's range. */
bool relation_admits(const Relation *relation, const LoadedMod *target);

/* Refuses a mod that needs a later game. Call it first, so that such a mod does not supersede an
 * older version that can load. */
void mod_check_game_version(LoadedMod *mod, Problems *problems);
/* If another version of the mod is in the list, it reports a warning. If that one is newer, it also
 * marks this one as superseded. */
void mod_check_duplicates(LoadedMod *mod, ModList list, Problems *problems);
/* Call it when the mod's turn has come. If a requirement is unmet or there is a conflict with a
 * loaded mod, it reports an error and sets the mod's state. */
void mod_check_relations(LoadedMod *mod, ModList list, Problems *problems);
