/* What the screens between runs share: the backdrop and the purse; and for the shop, the feats and
 * the codex, tiles at the left, a sheet about the one in focus at the right, and buttons below. */
#pragma once

#include "screens/tide/game_ui.h"
#include "ui/list.h"
#include "ui/widgets.h"

/* A screen's own struct begins with this. Its context is the App. */
typedef struct Browser {
    Scene scene;
    Progress progress;
    void *backdrop;
    List tiles;
    int *rows; /* The table's row for each tile. */
    Menu buttons;
    bool on_buttons;
    Arena arena;
} Browser;

extern const Box BROWSER_SHEET;

void browser_open(Browser *browser, int columns, float row_height, const Button *buttons,
                  int button_count);
/* The last row of each browser's table of buttons. */
#define BROWSER_BACK_BUTTON                                                                        \
    { "Back", browser_go_back, .shortcut = ACTION_BACK }
void browser_go_back(Scene *scene);
/* Lists a table in its menu order, or those of its rows that `is_listed` lets through. */
void browser_list(Browser *browser, const char *table,
                  bool (*is_listed)(const TideTables *tables, int row));
/* Moves the focus and presses buttons. Returns the row whose tile was chosen, or NOTHING_CHOSEN. */
int browser_act(Browser *browser, Action action);
void browser_close(Scene *scene);

typedef void DrawRow(const Browser *browser, int row, Box box);
void browser_draw(const Browser *browser, const char *title, const char *subtitle,
                  DrawRow *draw_tile, DrawRow *draw_sheet);
/* The top of a sheet: a picture, or unless it is `known` its outline, and then a name and a
 * description. */
void browser_draw_portrait(const Ui *ui, Box sheet, const char *sprite, bool known,
                           const char *name, const char *description);
/* A sprite, or unless it is `known` its outline. */
void browser_draw_sprite(const Ui *ui, const char *sprite, bool known, Vec2 centre, float width);
void browser_draw_backdrop(const Browser *browser, const char *title, const char *subtitle);

static inline const Ui *browser_ui(const Browser *browser) {
    return &((App *)browser->scene.context)->ui;
}
