#include "screens/parts/menu_backdrop.h"

#include "screens/registry.h"
#include "ui/widgets.h"

void *menu_backdrop_create(App *app) {
    return GAME_UIS[0]->backdrop->create(app);
}

void menu_backdrop_destroy(void *backdrop) {
    GAME_UIS[0]->backdrop->destroy(backdrop);
}

void menu_backdrop_draw(void *backdrop, const Ui *ui) {
    GAME_UIS[0]->backdrop->draw(backdrop, canvas_visible(ui->canvas).x, PAGE_WIDTH / 2.0f);
    widget_dim(ui, 1.1f);
}
