/* Focus navigation among boxes on the page. Keys and gamepads move the focus to the nearest box in
 * the pressed direction, and the mouse moves it to the box under the pointer. */
#pragma once

#include "ui/scenes.h"
#include "ui/ui.h"

enum { MENU_MAX_ITEMS = 48, NOTHING_CHOSEN = -1 };

/* One row of a screen's table of buttons. Only the first two members are required. */
typedef struct Button {
    const char *label;
    void (*press)(Scene *scene);
    Action shortcut; /* This action presses the button wherever the focus is. */
    ShortString (*relabel)(const Scene *scene); /* Returns the label, if that can change. */
    /* While this returns false, the button is dimmed and cannot be pressed. */
    bool (*is_enabled)(const Scene *scene);
    uint32_t accent; /* Overrides the menu's accent colour, unless 0. */
} Button;

/* Buttons of one size, evenly spaced in a row or a column. */
typedef struct ButtonLayout {
    Vec2 centre; /* The centre of the whole group. */
    Vec2 step;   /* From one button's centre to the next. */
    Vec2 size;
} ButtonLayout;

typedef struct Menu {
    Box boxes[MENU_MAX_ITEMS];
    const Button *buttons[MENU_MAX_ITEMS]; /* NULL for an item that its screen draws and handles. */
    int count, focus;
} Menu;

void menu_add(Menu *menu, Box box);
/* Adds a table of buttons, which must outlive the menu. */
void menu_add_buttons(Menu *menu, const Button *buttons, int count, ButtonLayout layout);

/* Moves the focus. Returns the item that the action chooses, or NOTHING_CHOSEN. */
int menu_act(Menu *menu, const Ui *ui, Action action);
/* Like menu_act, but it also handles shortcuts and presses a chosen button. Returns the chosen item
 * only if that is not a button. */
int menu_press(Menu *menu, Scene *scene, const Ui *ui, Action action);
/* Presses the button that has this action as its shortcut. Returns whether there was one. */
bool menu_press_shortcut(const Menu *menu, Scene *scene, const Ui *ui, Action action);
/* `has_focus` is false while the screen's focus is somewhere else. */
void menu_draw_buttons(const Menu *menu, const Scene *scene, const Ui *ui, uint32_t accent,
                       bool has_focus);
/* The last step of menu_act, for a caller that has already found the action's target item. Focuses
 * it and plays the UI sound. Returns the item on a confirm or click, or else NOTHING_CHOSEN. */
int menu_focus_item(int *focus, int item, const Ui *ui, Action action);
