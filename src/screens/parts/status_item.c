#include "screens/parts/status_item.h"

#include "sight/shapes.h"
#include "views/shared/mechanics_hud.h"

/* A built-in status has no row in the tables, and so no words of its own. */
static void describe_built_in(InventoryItem *item, const StatusRow *row) {
    const bool burns = row->damage.value > 0;
    item->name = status_look(row).name;
    item->note = short_string("%s", row->stuns ? "You can neither move nor attack."
                                    : burns    ? "You are losing health."
                                               : "You move more slowly.");
}

static void add_number(InventoryItem *item, const Ui *ui, Caption caption, Number number,
                       const FormulaScope *scope, double times) {
    if (number_is_set(number))
        figures_add(&item->figures, figure_of_number(ui, caption, number, scope, times));
}

static void describe_row(InventoryItem *item, const Glossary *glossary,
                         const StatusSnapshot *status, const FormulaScope *scope) {
    const StatusRow *row = status->row;
    const Ui *ui = glossary->ui;
    const bool heals = !row->damage.formula && row->damage.value < 0;
    const double times = (double)status->strength * status->stacks;
    item->name = NAME_OF(row);
    add_number(item, ui, (Caption){heals ? "Healing" : "Damage", AS_A_SECOND}, row->damage, scope,
               heals ? -times : times);
    add_number(item, ui, (Caption){"Move speed", AS_MORE}, row->speed, scope, times);
    add_number(item, ui, (Caption){"Damage taken", AS_MORE}, row->damage_taken, scope, times);
    figures_add_bonus(&item->figures, glossary, &row->stats, scope, times);
    inventory_explain(item, glossary, row, row->description, row->triggers, scope, 1);
    if (row->stuns && !*row->description)
        item->note = short_string("You can neither move nor attack.");
}

void status_item(InventoryItem *item, const Glossary *glossary, const MechanicsSnapshot *seen,
                 int player, int nth, bool is_line_art) {
    const StatusSnapshot *status = &seen->players[player].statuses[nth];
    const StatusRow *row = status->row;
    const bool has_icon = row->icon && *row->icon, is_harmful = status_is_harmful(row);
    if (row->name && !*row->name && !has_icon) return;
    Preview preview = preview_of(seen, player, status->level);
    preview.strength = status->strength;
    item->section = "STATUSES";
    item->section_colour = 0x9AD5FF;
    item->colour = is_harmful ? 0xFF9CB0 : MINT;
    item->icon = has_icon ? row->icon : is_harmful ? "mark-bane" : "mark-boon";
    if (is_line_art || !has_icon) item->icon_tint = row->tint != WHITE ? row->tint : item->colour;
    const ShortString stacks = short_string("×%s", NUMBER_TEXT(status->stacks));
    const bool ends = status->seconds_left < INFINITY;
    item->badge = short_string(
        "%.40s%s%.40s", status->stacks > 1 ? stacks.text : "",
        status->stacks > 1 && ends ? "  " : "",
        ends ? format_styled(glossary->ui, ceilf(status->seconds_left), AS_SECONDS).text : "");
    if (row->name)
        describe_row(item, glossary, status, &preview.scope);
    else
        describe_built_in(item, row);
}
