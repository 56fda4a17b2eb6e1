#include "screens/storm/ship_list.h"

#include "screens/parts/status_item.h"
#include "ui/description.h"

enum { SHIP_COLOUR = 0x7FE6FF, PARTS = 3 };

static const Caption STATS[] = {
    [SHIP_MIGHT] = {"Might", AS_MORE},           [SHIP_AREA] = {"Area", AS_MORE},
    [SHIP_SHOT_SPEED] = {"Shot speed", AS_MORE}, [SHIP_HASTE] = {"Cooldown", AS_LESS},
    [SHIP_PIERCE] = {"Pierce", AS_PLAIN},        [SHIP_HEALTH] = {"Health", AS_PLAIN},
    [SHIP_SPEED] = {"Move speed", AS_MORE},      [SHIP_MAGNET] = {"Pickup range", AS_MORE},
};
static const Caption GUN_CAPTIONS[] = {
    [GUN_COOLDOWN] = {"Cooldown", AS_SECONDS},
    [GUN_SPEED] = {"Speed", AS_PLAIN},
    [GUN_SIZE] = {"Size", AS_PLAIN},
    [GUN_DAMAGE] = {"Damage", AS_PLAIN},
    [GUN_PIERCE] = {"Pierce", AS_PLAIN},
    [GUN_INTERVAL] = {"Hits every", AS_SECONDS},
    [GUN_DURATION] = {"Duration", AS_SECONDS},
    [GUN_ANGLE] = {"Angle", AS_DEGREES},
    [GUN_RANGE] = {"Range", AS_PLAIN},
    [GUN_TURN] = {"Turning", AS_DEGREES},
    [GUN_MAX_ALIVE] = {"Most at once", AS_PLAIN},
};

#define X(...) 0,
static_assert(sizeof((char[]){EACH_SHIP_STAT(X)}) == COUNT_OF(STATS) &&
                  GUN_NUMBERS == COUNT_OF(GUN_CAPTIONS),
              "Each needs a caption.");
#undef X

/* What a formula gets for stat.NAME. */
static double present_stat(const Preview *preview, int stat) {
    return preview->scope.read(&preview->scope, &(Instruction){.opcode = OP_STAT, .index = stat},
                               0);
}

/* What a formula gets for ship.level. */
static int gun_level(const Preview *preview) {
    const Instruction name = {
        .opcode = OP_WORD, .word = &(Word){.id = WORD_LEVEL}, .role = ROLE_PLAYER};
    return (int)preview->scope.read(&preview->scope, &name, 0);
}

/* A stat is listed if it is not 0, or if the ship's or the mode's formula may change it. */
static void add_stats(const Ui *ui, Figures *figures, const StormSnapshot *seen, const ShipRow *row,
                      int player) {
    const ShipSnapshot *ship = &seen->ships[player];
    const Preview preview = preview_of(&seen->mechanics, player, 1);
    if (ship->max_health > 1)
        figures_add(figures, (Figure){short_string("Health"),
                                      .value = short_string(
                                          "%.40s / %.40s", format_rounded(ceilf(ship->health)).text,
                                          format_rounded(ceilf(ship->max_health)).text)});
    for (int stat = 0; stat < COUNT_OF(STATS); stat++) {
        const float usual_speed = seen->rules->ship_speed;
        const double value = stat == SHIP_SPEED && usual_speed > 0 ? ship->speed / usual_speed - 1
                                                                   : present_stat(&preview, stat);
        const bool has_formula =
            seen->mode->stats.formulas[stat] || (row && row->stats.formulas[stat]);
        if (stat != SHIP_HEALTH && (value != 0 || has_formula))
            figures_add(figures, (Figure){short_string("%s", STATS[stat].text),
                                          .value = format_styled(ui, value, STATS[stat].style)});
    }
}

static void describe_ship(InventoryItem *item, const Glossary *glossary, const StormSnapshot *seen,
                          int player) {
    const ShipRow *row = seen->ships[player].row == NO_ROW
                             ? NULL
                             : &seen->tables->ships.rows[seen->ships[player].row];
    const Preview preview = preview_of(&seen->mechanics, player, 1);
    item->name = row ? NAME_OF(row) : "Your ship";
    item->icon = row && *row->art ? row->art : seen->rules->ship_art;
    item->icon_tint = player_colour(player);
    add_stats(glossary->ui, &item->figures, seen, row, player);
    if (!row) return;
    if (row->stats.tag.key)
        figures_add_bonus(&item->figures, glossary, &row->stats, &preview.scope, 1);
    item->description = triggers_summary(glossary, row->triggers);
    figures_add_triggers(&item->figures, glossary, row->triggers,
                         (TriggerReading){&preview.scope, .times = 1});
}

/* The gun's formulas are shown as they come out, before the ship's stats. */
static void describe_gun(InventoryItem *item, const Glossary *glossary, const StormSnapshot *seen,
                         int player) {
    if (seen->ships[player].gun == NO_ROW) return;
    const GunRow *gun = &seen->tables->guns.rows[seen->ships[player].gun];
    Preview preview = preview_of(&seen->mechanics, player, 1);
    preview.scope.level = gun_level(&preview);
    item->name = NAME_OF(gun);
    item->icon = gun->art;
    item->icon_tint = gun->colour ? gun->colour : WHITE;
    for (GunNumber kind = 0; kind < GUN_NUMBERS; kind++)
        if (gun->numbers[kind].formula && kind != GUN_ANGLE)
            figures_add(&item->figures, figure_of_number(glossary->ui, GUN_CAPTIONS[kind],
                                                         gun->numbers[kind], &preview.scope, 1));
    item->description = triggers_summary(glossary, gun->triggers);
    figures_add_triggers(&item->figures, glossary, gun->triggers,
                         (TriggerReading){&preview.scope, .times = 1});
}

static void describe_dash(InventoryItem *item, const Glossary *glossary, const StormSnapshot *seen,
                          int player) {
    if (seen->ships[player].dash == NO_ROW) return;
    const DashRow *dash = &seen->tables->dashes.rows[seen->ships[player].dash];
    item->name = NAME_OF(dash);
    item->icon = "storm-dash";
    item->icon_tint = SHIP_COLOUR;
    item->description = DESCRIPTION_OF(glossary->ui, STORM_SCHEMA, seen->tables, dash, NULL);
}

/* The ship comes first, then its gun and its dash, and then its statuses. */
static void describe(const Inventory *inventory, int nth, InventoryItem *item) {
    const StormSnapshot *seen = inventory->snapshot;
    const Glossary glossary = {inventory->ui,
                               {.schema = &STORM_SCHEMA, .rows = seen->tables},
                               "guns",
                               STATS,
                               COUNT_OF(STATS)};
    if (nth >= PARTS) {
        status_item(item, &glossary, &seen->mechanics, inventory->player, nth - PARTS, true);
        return;
    }
    (nth == 0   ? describe_ship
     : nth == 1 ? describe_gun
                : describe_dash)(item, &glossary, seen, inventory->player);
    item->colour = item->section_colour = SHIP_COLOUR;
    if (item->figures.count || *item->description.text) item->section = "THE SHIP";
}

void ship_list_draw(const Ui *ui, const StormSnapshot *seen, int player, int page) {
    inventory_draw(&(Inventory){ui, seen, player,
                                PARTS + seen->mechanics.players[player].status_count, describe},
                   page);
}
