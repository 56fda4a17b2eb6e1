/* A scrolling list or grid that keeps the focused item in view. The screen draws the items from
 * `first` up to list_end, each in its list_box. */
#pragma once

#include "ui/menu.h"

typedef struct List {
    Box box;
    float row_height;
    int columns; /* 0 counts as 1. */
    int count, focus;
    int first; /* The first visible item. */
} List;

/* Focuses the item, clamped to the valid range, and scrolls it into view. */
void list_focus(List *list, int item);
/* Returns the item that the action chooses, or NOTHING_CHOSEN. */
int list_act(List *list, const Ui *ui, Action action);

/* Returns the index one past the last visible item. */
int list_end(const List *list);
Box list_box(const List *list, int item);
void list_draw_scrollbar(const List *list, const Ui *ui);
