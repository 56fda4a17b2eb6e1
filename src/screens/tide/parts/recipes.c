#include "screens/tide/parts/recipes.h"

int recipe_ingredient_count(const EvolutionRow *recipe) {
    return recipe->extra_weapons.count + (recipe->charm != NO_ROW) + recipe->charms.count;
}

Ingredient recipe_ingredient(const TideTables *tables, const EvolutionRow *recipe, int nth) {
    if (nth < recipe->extra_weapons.count) {
        const Weight needed = recipe->extra_weapons.rows[nth];
        const WeaponRow *weapon = &tables->weapons.rows[needed.row];
        return (Ingredient){{OFFER_WEAPON, needed.row},
                            min_i((int)needed.value, weapon_top_level(weapon)),
                            NAME_OF(weapon),
                            weapon->icon};
    }
    nth -= recipe->extra_weapons.count + (recipe->charm != NO_ROW);
    const Weight needed = nth < 0 ? (Weight){recipe->charm, 1} : recipe->charms.rows[nth];
    const CharmRow *charm = &tables->charms.rows[needed.row];
    return (Ingredient){{OFFER_CHARM, needed.row},
                        min_i((int)needed.value, charm->max_level),
                        NAME_OF(charm),
                        charm->icon};
}

bool recipe_needs(const TideTables *tables, const EvolutionRow *recipe, Offer item) {
    for (int i = 0; i < recipe_ingredient_count(recipe); i++) {
        const Offer needed = recipe_ingredient(tables, recipe, i).item;
        if (needed.kind == item.kind && needed.row == item.row) return true;
    }
    return false;
}

bool recipe_has_condition(const EvolutionRow *recipe) {
    return recipe->condition.formula || recipe->condition.value == 0;
}

static bool holds(const TideSnapshot *seen, int player, Ingredient needed) {
    return hand_level(&seen->heroes[player].hand, needed.item) >= needed.level;
}

static BannedPart part_of(const TideSnapshot *seen, int player, Offer item, const char *name) {
    const HeroSnapshot *hero = &seen->heroes[player];
    return (BannedPart){
        hand_level(&hero->hand, item) ? BAN_NONE : hero->bans[item_of(seen->tables, item)], name};
}

BannedPart recipe_banned_part(const TideSnapshot *seen, int player, const EvolutionRow *recipe) {
    BannedPart part = part_of(seen, player, (Offer){OFFER_WEAPON, recipe->weapon},
                              NAME_OF(&seen->tables->weapons.rows[recipe->weapon]));
    for (int i = 0; part.ban == BAN_NONE && i < recipe_ingredient_count(recipe); i++) {
        const Ingredient needed = recipe_ingredient(seen->tables, recipe, i);
        part = part_of(seen, player, needed.item, needed.name);
    }
    return part;
}

static bool meets_condition(const TideSnapshot *seen, int player, const EvolutionRow *recipe) {
    const Preview preview = preview_of(&seen->mechanics, player, seen->level);
    return number_evaluate(recipe->condition, &preview.scope) != 0;
}

static void add_to_list(const Ui *ui, ShortString *list, const char *name, int level) {
    *list = short_string("%s%s%s", list->text, *list->text ? " + " : "",
                         canvas_translate(ui->canvas, name));
    if (level > 1) *list = short_string("%s %d", list->text, level);
}

ShortString recipe_list(const Ui *ui, const TideTables *tables, const EvolutionRow *recipe,
                        const TideSnapshot *seen, int player) {
    ShortString list = {{0}};
    for (int i = 0; i < recipe_ingredient_count(recipe); i++) {
        const Ingredient needed = recipe_ingredient(tables, recipe, i);
        if (!seen || !holds(seen, player, needed))
            add_to_list(ui, &list, needed.name, needed.level);
    }
    if (recipe_has_condition(recipe) && !(seen && meets_condition(seen, player, recipe)))
        add_to_list(ui, &list, "a secret", 1);
    return list;
}

static int count_lacking(const TideSnapshot *seen, int player, const EvolutionRow *recipe) {
    int count = !meets_condition(seen, player, recipe);
    for (int i = 0; i < recipe_ingredient_count(recipe); i++)
        count += !holds(seen, player, recipe_ingredient(seen->tables, recipe, i));
    return count;
}

static int distance_to(const TideSnapshot *seen, int player, const EvolutionRow *recipe) {
    return recipe_banned_part(seen, player, recipe).ban != BAN_NONE
               ? INT32_MAX
               : count_lacking(seen, player, recipe);
}

const EvolutionRow *recipe_nearest(const TideSnapshot *seen, int player, int weapon, int *count) {
    const EvolutionRow *nearest = NULL;
    *count = 0;
    for (int i = 0; i < seen->tables->evolutions.count; i++) {
        const EvolutionRow *recipe = &seen->tables->evolutions.rows[i];
        if (recipe->weapon != weapon) continue;
        ++*count;
        if (!nearest || distance_to(seen, player, recipe) < distance_to(seen, player, nearest))
            nearest = recipe;
    }
    return nearest;
}

static RecipeNote with_lock(RecipeNote note, const Ui *ui, const TideSnapshot *seen, int player,
                            const EvolutionRow *recipe) {
    const BannedPart part = recipe_banned_part(seen, player, recipe);
    if (part.ban == BAN_NONE) return note;
    return (RecipeNote){
        note.icon, note.title,
        say(ui, part.ban == BAN_LOCKED ? "{item} is locked" : "{item} is banished", part.name),
        true};
}

static RecipeNote note_for_weapon(const Ui *ui, const TideSnapshot *seen, int player,
                                  const EvolutionRow *recipe, int ways) {
    const TideTables *tables = seen->tables;
    const WeaponRow *into = &tables->weapons.rows[recipe->into];
    const ShortString list = recipe_list(ui, tables, recipe, NULL, 0),
                      level =
                          format_grouped(weapon_top_level(&tables->weapons.rows[recipe->weapon]));
    return (RecipeNote){
        recipe_ingredient_count(recipe) ? recipe_ingredient(tables, recipe, 0).icon : into->icon,
        ways > 1 ? say(ui, "Evolves in {count} ways", NUMBER_TEXT(ways))
                 : say(ui, "Evolves: {weapon}", NAME_OF(into)),
        !*list.text ? say(ui, "Evolves after level {level}", level.text)
                    : say(ui,
                          count_lacking(seen, player, recipe) ? "Level {level} + {charm}"
                                                              : "Level {level} + {charm} (held)",
                          level.text, list.text),
        false};
}

static RecipeNote note_for_evolution(const Ui *ui, const TideTables *tables,
                                     const EvolutionRow *recipe) {
    const WeaponRow *weapon = &tables->weapons.rows[recipe->weapon];
    ShortString used_up = {{0}}, kept = {{0}};
    add_to_list(ui, &used_up, NAME_OF(weapon), 1);
    for (int i = 0; i < recipe_ingredient_count(recipe); i++) {
        const Ingredient needed = recipe_ingredient(tables, recipe, i);
        add_to_list(ui, needed.item.kind == OFFER_WEAPON ? &used_up : &kept, needed.name, 1);
    }
    if (recipe->extra_weapons.count)
        return (RecipeNote){
            weapon->icon,
            say(ui, "Joins {count} weapons", NUMBER_TEXT(1 + recipe->extra_weapons.count)), used_up,
            false};
    return (RecipeNote){
        weapon->icon, say(ui, "Replaces {weapon}", used_up.text),
        *kept.text ? say(ui, "Earned with {charm}", kept.text)
                   : say(ui, "Earned at level {level}", NUMBER_TEXT(weapon_top_level(weapon))),
        false};
}

RecipeNote recipe_note(const Ui *ui, const TideSnapshot *seen, int player, Offer offer) {
    const TideTables *tables = seen->tables;
    const Slots *weapons = &seen->heroes[player].hand.weapons;
    if (offer.kind == OFFER_EVOLUTION)
        return note_for_evolution(ui, tables, &tables->evolutions.rows[offer.row]);
    int ways = 0;
    const EvolutionRow *own =
        offer.kind == OFFER_WEAPON ? recipe_nearest(seen, player, offer.row, &ways) : NULL;
    if (own) return with_lock(note_for_weapon(ui, seen, player, own, ways), ui, seen, player, own);
    /* Of the recipes that need it, one for a weapon in the hand matters most, and then one with
     * nothing locked. */
    RecipeNote note = {0};
    for (int i = 0; i < tables->evolutions.count; i++) {
        const EvolutionRow *recipe = &tables->evolutions.rows[i];
        const WeaponRow *weapon = &tables->weapons.rows[recipe->weapon];
        const bool is_held = slots_level(weapons, recipe->weapon);
        if (!recipe_needs(tables, recipe, offer) || slots_level(weapons, recipe->into) ||
            (note.icon && !note.is_locked && !is_held))
            continue;
        note = (RecipeNote){
            weapon->icon,
            say(ui, "Unlocks: {weapon}", NAME_OF(&tables->weapons.rows[recipe->into])),
            say(ui, is_held ? "Pairs with your {weapon}" : "Pairs with {weapon}", NAME_OF(weapon)),
            false};
        note = with_lock(note, ui, seen, player, recipe);
        if (is_held) break;
    }
    return note;
}
