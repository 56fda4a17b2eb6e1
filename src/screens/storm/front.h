/* What Prism Storm's screens between runs share: the backdrop, the player's progress, the choices
 * that are remembered, and starting a run. */
#pragma once

#include "app/app.h"
#include "progress/storm/progress.h"
#include "screens/storm/game_ui.h"
#include "ui/widgets.h"

/* The first member of a screen's own struct. The scene's context is the App. */
typedef struct Front {
    Scene scene;
    StormProgress progress;
    Tables tables;
    void *backdrop;
    Arena arena;
} Front;

/* A screen calls front_open on entering. front_update and front_close are its `update` and `exit`.
 */
void front_open(Scene *scene);
void front_update(Scene *scene, int64_t nanoseconds);
void front_close(Scene *scene);
void front_draw(const Front *front, const char *title, const char *subtitle);
/* Returns to the list of modes. */
void front_go_back(Scene *scene);

/* Returns the table's rows in their menu order. The memory lasts as long as the screen. */
int *front_rows_in_order(Front *front, const char *table);
/* Returns the row of the modes or ships that was last chosen, or NO_ROW. */
int front_last_choice(const Front *front, const char *table);
void front_remember(const Front *front, const char *table, int row);
/* Returns the ship that the player will fly, which is NO_ROW for a plain one. */
int front_ship(const Front *front);

/* Returns a personal best on the course, with the ship that would fly it. See personal_best for
 * `what`. */
int64_t front_best(const Front *front, Course course, const char *what);
/* `wave` is 0 to start from the beginning. */
void front_start(Front *front, Course course, int wave, bool coop);

/* Draws a white sprite as a tinted emblem with a glow. */
void front_draw_emblem(const Ui *ui, const char *art, Vec2 centre, float width, uint32_t colour,
                       float glow);
/* Returns a mode's or a level's time limit, lives and bombs, as far as they fit a line. */
ShortString front_terms(const Ui *ui, const ModeRow *mode);

static inline const Ui *front_ui(const Front *front) {
    return &((App *)front->scene.context)->ui;
}
