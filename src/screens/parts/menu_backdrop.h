/* The backdrop of a screen that belongs to neither game: the first game's, dimmed. */
#pragma once

#include "app/app.h"

void *menu_backdrop_create(App *app);
void menu_backdrop_destroy(void *backdrop);
void menu_backdrop_draw(void *backdrop, const Ui *ui);
