#include "screens/tide/parts/build.h"

#include "screens/parts/status_item.h"
#include "screens/tide/parts/ability.h"
#include "screens/tide/parts/readouts.h"
#include "screens/tide/parts/recipes.h"

enum { WEAPON_COLOUR = 0xFFB870 };

/* Lists the numbers that a formula, or a stat for one of the weapon's tags, has a part in. */
static void add_weapon_figures(const Ui *ui, Figures *figures, const TideSnapshot *seen, int player,
                               Held held) {
    const WeaponRow *weapon = &seen->tables->weapons.rows[held.row];
    const Stats *stats = &seen->heroes[player].stats;
    const Preview preview = preview_of(&seen->mechanics, player, held.level);
    const Power power = snapshot_weapon_power(seen, player, held, *stats),
                untagged = weapon_power(seen->tables, held.row, &preview.scope, stats);
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        if (kind == POWER_ANGLE || (!weapon->formulas[kind] && power.of[kind] == untagged.of[kind]))
            continue;
        const Fact fact = readout_power(ui, weapon, kind, &power);
        figures_add(figures, (Figure){short_string("%s", fact.label), .value = fact.value});
    }
}

/* Empty for a weapon that neither has evolved nor can. */
static ShortString evolution_note(const Ui *ui, const TideSnapshot *seen, int player, Held held) {
    int ways;
    const EvolutionRow *recipe = recipe_nearest(seen, player, held.row, &ways);
    if (!recipe) return held.row != held.origin ? say(ui, "Evolved") : (ShortString){{0}};
    const BannedPart part = recipe_banned_part(seen, player, recipe);
    if (part.ban != BAN_NONE)
        return say(ui,
                   part.ban == BAN_LOCKED ? "Evolves with {item}, which is locked"
                                          : "Evolves with {item}, which is banished",
                   part.name);
    const ShortString lacking = recipe_list(ui, seen->tables, recipe, seen, player);
    const int top = weapon_top_level(&seen->tables->weapons.rows[held.row]);
    return *lacking.text      ? say(ui, "Evolves with {charm}", lacking.text)
           : held.level < top ? say(ui, "Evolves after level {level}", NUMBER_TEXT(top))
                              : say(ui, "Ready to evolve");
}

static void set_level(InventoryItem *item, int level, int top_level) {
    if (top_level > 1)
        item->badge = top_level == MAX_ITEM_LEVEL ? short_string("×%d", level)
                                                  : short_string("%d/%d", level, top_level);
    item->is_at_top_level = level == top_level;
}

/* What a weapon evolves with takes the place of a description that quotes no number. */
static void describe_weapon(InventoryItem *item, const Glossary *glossary, const TideSnapshot *seen,
                            int player, Held held) {
    const WeaponRow *weapon = &seen->tables->weapons.rows[held.row];
    const Preview preview = preview_of(&seen->mechanics, player, held.level);
    size_t length;
    item->name = NAME_OF(weapon);
    item->icon = weapon->icon;
    item->colour = WEAPON_COLOUR;
    item->note = evolution_note(glossary->ui, seen, player, held);
    set_level(item, held.level, weapon_top_level(weapon));
    add_weapon_figures(glossary->ui, &item->figures, seen, player, held);
    inventory_explain(item, glossary, weapon, weapon->description, weapon->triggers, &preview.scope,
                      1);
    if (*item->note.text && *weapon->description && !quote_find(weapon->description, &length))
        item->description.text[0] = 0;
}

/* A charm that only adds plain stats gets no description, since its figures say the same. */
static void describe_charm(InventoryItem *item, const Glossary *glossary, const CharmRow *charm,
                           const FormulaScope *scope) {
    item->name = NAME_OF(charm);
    item->icon = charm->icon;
    set_level(item, scope->level, charm->max_level);
    figures_add_bonus(&item->figures, glossary, &charm->stats, scope, scope->level);
    if (!item->figures.count || charm->triggers.count || !bonus_is_plain(&charm->stats))
        inventory_explain(item, glossary, charm, charm->description, charm->triggers, scope,
                          scope->level);
}

static void describe_ability(InventoryItem *item, const Ui *ui, const TideSnapshot *seen,
                             int player) {
    const HeroRow *hero = &seen->tables->heroes.rows[seen->heroes[player].hand.hero];
    const Preview preview = preview_of(&seen->mechanics, player, seen->level);
    if (!*hero->ability_name) return;
    item->section = "ABILITY";
    item->section_colour = item->colour = GOLD;
    item->name = hero->ability_name;
    item->icon = hero_ability_icon(hero);
    item->badge = ability_cooldown(ui, hero, &preview.scope);
    item->description = ability_description(ui, seen->tables, hero, &preview.scope);
}

/* Describes the nth of the items that are not weapons. */
static void describe_other(InventoryItem *item, const Glossary *glossary, const TideSnapshot *seen,
                           int player, int nth) {
    const TideTables *tables = seen->tables;
    const Hand *hand = &seen->heroes[player].hand;
    const struct Section {
        const char *caption;
        uint32_t caption_colour, colour;
        const Slots *slots;
        const CharmRow *rows;
    } sections[] = {{"THE BUILD", GOLD, MINT, &hand->charms, tables->charms.rows},
                    {"RELICS", RELIC_COLOUR, RELIC_COLOUR, &hand->relics, tables->relics.rows},
                    {"PAIRINGS", GOLD, GOLD, &hand->pairings, tables->pairings.rows},
                    {"PERKS", MIST, MIST, &hand->perks, tables->perks.rows}},
      *section = sections;
    for (; nth >= section->slots->count; section++) nth -= section->slots->count;
    const Held held = section->slots->held[nth];
    const Preview preview = preview_of(&seen->mechanics, player, held.level);
    item->section = section->caption;
    item->section_colour = section->caption_colour;
    item->colour = section->colour;
    describe_charm(item, glossary, &section->rows[held.row], &preview.scope);
}

/* The statuses come first, then the ability, the weapons and the other items. */
static void describe(const Inventory *inventory, int nth, InventoryItem *item) {
    const TideSnapshot *seen = inventory->snapshot;
    const Glossary glossary = readout_glossary(inventory->ui, seen->tables);
    const int player = inventory->player, statuses = seen->mechanics.players[player].status_count;
    const Hand *hand = &seen->heroes[player].hand;
    if (nth < statuses) {
        status_item(item, &glossary, &seen->mechanics, player, nth, false);
        return;
    }
    if (nth == statuses) {
        describe_ability(item, inventory->ui, seen, player);
        return;
    }
    const int weapon = nth - statuses - 1;
    if (weapon >= hand->weapons.count) {
        describe_other(item, &glossary, seen, player, weapon - hand->weapons.count);
        return;
    }
    item->section = "THE BUILD";
    item->section_colour = GOLD;
    describe_weapon(item, &glossary, seen, player, hand->weapons.held[weapon]);
}

void build_draw(const Ui *ui, const TideSnapshot *seen, int player, int page) {
    const Hand *hand = &seen->heroes[player].hand;
    const int count = seen->mechanics.players[player].status_count + 1 + hand->weapons.count +
                      hand->charms.count + hand->relics.count + hand->pairings.count +
                      hand->perks.count;
    inventory_draw(&(Inventory){ui, seen, player, count, describe}, page);
}
