/* Any number of items, in one column or in several, which scroll to keep the focus in view. */
#pragma once

#include "ui/menu.h"

typedef struct List {
    Box box;
    float row_height;
    int columns; /* 0 counts as 1. */
    int count, focus;
    int first; /* in view */
} List;

/* Keeps the focus within the items there are. */
void list_focus(List *list, int item);
/* Returns the item that the action chooses, or NOTHING_CHOSEN. */
int list_act(List *list, const Ui *ui, Action action);

/* The item after the last one in view. */
int list_end(const List *list);
Box list_box(const List *list, int item);
void list_draw_scrollbar(const List *list, const Ui *ui);
