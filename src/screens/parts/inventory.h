/* The panel at the right of the pause screen, in both games. It lists what a player has, with its
 * present numbers and its description. What does not fit goes on further pages. */
#pragma once

#include "screens/parts/trigger_text.h"

typedef struct InventoryItem {
    /* The caption of its part of the list. An item with none is left out. */
    const char *section;
    uint32_t section_colour, colour;
    const char *name, *icon;
    uint32_t icon_tint; /* For line art. It is 0 for a picture with its own colours. */
    ShortString badge;  /* At the right of the name, such as the level. */
    bool is_at_top_level;
    Figures figures;
    FilledText description;
    ShortString note; /* A further line, such as what a weapon evolves with. */
} InventoryItem;

typedef struct Inventory {
    const Ui *ui;
    const void *snapshot;
    int player, count;
    /* Fills in the nth item, which is zeroed. */
    void (*describe)(const struct Inventory *inventory, int nth, InventoryItem *item);
} Inventory;

/* Sets the item's description, and adds its triggers' figures. `row` is a row of the tables. One
 * with no description gets a summary of its triggers. */
void inventory_explain(InventoryItem *item, const Glossary *glossary, const void *row,
                       const char *description, Triggers triggers, const FormulaScope *scope,
                       int times);
/* `page` counts from 0, and wraps round. Nothing is drawn if there is no item. */
void inventory_draw(const Inventory *inventory, int page);
