/* Puts an evolution's recipe into words. Besides its weapon at the top level, a recipe may need
 * other weapons, which it uses up, any number of charms, and a condition. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

typedef struct Ingredient {
    Offer item; /* A weapon or a charm. */
    int level;
    const char *name, *icon;
} Ingredient;

/* These list what a recipe needs besides its own weapon: first the weapons, and then the charms. */
int recipe_ingredient_count(const EvolutionRow *recipe);
Ingredient recipe_ingredient(const TideTables *tables, const EvolutionRow *recipe, int nth);
bool recipe_needs(const TideTables *tables, const EvolutionRow *recipe, Offer item);
bool recipe_has_condition(const EvolutionRow *recipe);

/* Lists the ingredients and the condition, as in "Lamp Oil + Sickle 3". Unless `seen` is NULL, it
 * leaves out what the player already has. It may be empty. */
ShortString recipe_list(const Ui *ui, const TideTables *tables, const EvolutionRow *recipe,
                        const TideSnapshot *seen, int player);

typedef struct BannedPart {
    Ban ban; /* BAN_NONE if the drafts may offer every part. */
    const char *name;
} BannedPart;

/* Returns the first part of the recipe that the player lacks and will never be offered. */
BannedPart recipe_banned_part(const TideSnapshot *seen, int player, const EvolutionRow *recipe);

/* Returns the weapon's recipe for which the player lacks least, or NULL if the weapon has none. A
 * recipe with a banned part comes last. `count` is set to the number of the weapon's recipes. */
const EvolutionRow *recipe_nearest(const TideSnapshot *seen, int player, int weapon, int *count);

/* The note at the foot of a card. `icon` is NULL if the offer is part of no recipe. */
typedef struct RecipeNote {
    const char *icon;
    ShortString title, detail;
    bool is_locked; /* The detail names a part that is locked. */
} RecipeNote;

RecipeNote recipe_note(const Ui *ui, const TideSnapshot *seen, int player, Offer offer);
