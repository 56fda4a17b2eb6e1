/* The layout shared by Ember Tide's screens between runs. All of them show the backdrop and the
 * coin count. The shop, feats and codex also have a grid of tiles on the left, a details panel (the
 * "sheet") for the focused tile on the right, and buttons below.
 *
 * A screen calls browser_open and browser_list on entering, calls browser_act and browser_draw from
 * its own functions, and uses browser_close as its exit function. */
#pragma once

#include "screens/tide/game_ui.h"
#include "ui/list.h"
#include "ui/widgets.h"

/* The first member of a screen's own struct. The scene's context is the App. */
typedef struct Browser {
    Scene scene;
    Progress progress;
    void *backdrop;
    List tiles;
    int *rows; /* The table's row for each tile. */
    Menu buttons;
    bool on_buttons;
    /* A screen with chapters has a button for each, in their order, before its other buttons. */
    int chapter, chapter_count;
    void (*list_chapter)(struct Browser *browser);
    Arena arena;
} Browser;

void browser_open(Browser *browser, int columns, float row_height, const Button *buttons,
                  int button_count);
/* The Back button, which ends each browser's array of buttons. */
#define BROWSER_BACK_BUTTON                                                                        \
    { "Back", browser_go_back, .shortcut = ACTION_BACK }
void browser_go_back(Scene *scene);
/* Opens the first chapter. `list_chapter` makes the tiles of `browser->chapter`. */
void browser_add_chapters(Browser *browser, int count, void (*list_chapter)(Browser *browser));
/* What a chapter's button does. */
void browser_open_chosen_chapter(Scene *scene);
/* Makes a tile for each row of the table, in menu order. `is_listed` filters the rows, or is
 * NULL. */
void browser_list(Browser *browser, const char *table,
                  bool (*is_listed)(const TideTables *tables, int row));
/* Moves the focus and presses buttons. Returns the row whose tile was chosen, or NOTHING_CHOSEN. */
int browser_act(Browser *browser, Action action);
void browser_close(Scene *scene);

typedef void DrawRow(const Browser *browser, int row, Box box);
void browser_draw(const Browser *browser, const char *title, const char *subtitle,
                  DrawRow *draw_tile, DrawRow *draw_sheet);
/* Draws the top of the details panel: a sprite and a name. `sprite` may be NULL, and is drawn as a
 * silhouette unless `known`. */
void browser_draw_portrait(const Ui *ui, Box sheet, const char *sprite, bool known,
                           const char *name);
/* Draws a description under the portrait, in room for that many lines. */
void browser_draw_description(const Ui *ui, Box sheet, const char *description, int lines);
/* Draws a sprite, or only its silhouette unless `known`. */
void browser_draw_sprite(const Ui *ui, const char *sprite, bool known, Vec2 centre, float width);
void browser_draw_backdrop(const Browser *browser, const char *title, const char *subtitle);

static inline const Ui *browser_ui(const Browser *browser) {
    return &((App *)browser->scene.context)->ui;
}
