/* The focus among some boxes on the page. Keys and pads move it to the nearest box that way, and
 * the pointer to the box beneath it. */
#pragma once

#include "ui/ui.h"

enum { MENU_MOST_ITEMS = 48, NOTHING_CHOSEN = -1 };

typedef struct Menu {
    Box boxes[MENU_MOST_ITEMS];
    int count, focus;
} Menu;

void menu_add(Menu *menu, Box box);
/* Returns the item that the action chooses, or NOTHING_CHOSEN. */
int menu_act(Menu *menu, const Ui *ui, Action action);
/* The same, for whoever has found the item that the action is about. */
int focus_on(int *focus, int item, const Ui *ui, Action action);
