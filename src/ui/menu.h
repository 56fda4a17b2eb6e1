/* The focus among some boxes on the page. Keys and pads move it to the nearest box that way, and
 * the pointer to the box beneath it. */
#pragma once

#include "ui/scenes.h"
#include "ui/ui.h"

enum { MENU_MAX_ITEMS = 48, NOTHING_CHOSEN = -1 };

/* One row of a screen's table of buttons. Only the first two members are required. */
typedef struct Button {
    const char *label;
    void (*press)(Scene *scene);
    Action shortcut;                            /* This action presses it wherever the focus is. */
    ShortString (*relabel)(const Scene *scene); /* It gives the label, if that changes. */
    bool (*is_enabled)(
        const Scene *scene); /* While this is false, it is dimmed and cannot be pressed. */
    uint32_t accent;         /* Its colour, if that is not the menu's. */
} Button;

/* Buttons of one size, evenly spaced in a row or a column. */
typedef struct ButtonLayout {
    Vec2 centre; /* The middle of them all. */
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
/* The same, and a button that is chosen is pressed. Only an item that is no button is returned. */
int menu_press(Menu *menu, Scene *scene, const Ui *ui, Action action);
/* Presses the button that has this action as its shortcut. Returns whether there was one. */
bool menu_press_shortcut(const Menu *menu, Scene *scene, const Ui *ui, Action action);
/* `has_focus` is false while the screen's focus is somewhere else. */
void menu_draw_buttons(const Menu *menu, const Scene *scene, const Ui *ui, uint32_t accent,
                       bool has_focus);
/* The same, for whoever has found the item that the action is about. */
int focus_on(int *focus, int item, const Ui *ui, Action action);
