#include "ui/menu.h"

#include <assert.h>

#include "ui/widgets.h"

void menu_add(Menu *menu, Box box) {
    assert(menu->count < MENU_MAX_ITEMS);
    menu->boxes[menu->count++] = box;
}

void menu_add_buttons(Menu *menu, const Button *buttons, int count, ButtonLayout layout) {
    for (int i = 0; i < count; i++) {
        const Vec2 centre =
            vec2_along(layout.centre, layout.step, (float)i - (float)(count - 1) / 2);
        menu_add(menu, box_around(centre, layout.size.x, layout.size.y));
        menu->buttons[menu->count - 1] = &buttons[i];
    }
}

/* Returns the nearest item in the direction `way`. Sideways offset costs more than distance ahead.
 * Past the last box, the focus wraps to the farthest aligned box in the opposite direction. */
static int neighbour(const Menu *menu, Vec2 way) {
    const float wrap = 100 * PAGE_WIDTH;
    int best = menu->focus;
    float best_cost = INFINITY;
    for (int i = 0; i < menu->count; i++) {
        const Vec2 offset =
            vec2_sub(box_centre(menu->boxes[i]), box_centre(menu->boxes[menu->focus]));
        const float ahead = vec2_dot(offset, way), aside = fabsf(vec2_cross(offset, way));
        if (fabsf(ahead) < 1 || (ahead < 0 && aside >= 1)) continue;
        const float cost = (ahead > 0 ? ahead : wrap + ahead) + 8 * aside;
        if (cost >= best_cost) continue;
        best_cost = cost;
        best = i;
    }
    return best;
}

static int under_pointer(const Menu *menu, Vec2 pointer) {
    for (int i = 0; i < menu->count; i++)
        if (box_holds(menu->boxes[i], pointer)) return i;
    return NOTHING_CHOSEN;
}

int menu_focus_item(int *focus, int item, const Ui *ui, Action action) {
    if (item == NOTHING_CHOSEN) return NOTHING_CHOSEN;
    const bool chosen = action == ACTION_CONFIRM || action == ACTION_CLICK;
    if (chosen || item != *focus) ui_sound(ui, chosen ? "ui-confirm" : "ui-move");
    *focus = item;
    return chosen ? item : NOTHING_CHOSEN;
}

int menu_act(Menu *menu, const Ui *ui, Action action) {
    int item = NOTHING_CHOSEN;
    switch (action) {
    case ACTION_UP: item = neighbour(menu, vec2(0, -1)); break;
    case ACTION_DOWN: item = neighbour(menu, vec2(0, 1)); break;
    case ACTION_LEFT: item = neighbour(menu, vec2(-1, 0)); break;
    case ACTION_RIGHT: item = neighbour(menu, vec2(1, 0)); break;
    case ACTION_POINT:
    case ACTION_CLICK: item = under_pointer(menu, ui->pointer); break;
    case ACTION_CONFIRM: item = menu->focus; break;
    default: break;
    }
    return menu_focus_item(&menu->focus, item, ui, action);
}

static bool is_enabled(const Button *button, const Scene *scene) {
    return !button->is_enabled || button->is_enabled(scene);
}

static void press(const Button *button, Scene *scene, const Ui *ui) {
    if (is_enabled(button, scene))
        button->press(scene);
    else
        ui_sound(ui, "ui-denied");
}

bool menu_press_shortcut(const Menu *menu, Scene *scene, const Ui *ui, Action action) {
    for (int i = 0; action != ACTION_NONE && i < menu->count; i++) {
        if (!menu->buttons[i] || menu->buttons[i]->shortcut != action) continue;
        if (action == ACTION_BACK) ui_back(ui);
        press(menu->buttons[i], scene, ui);
        return true;
    }
    return false;
}

int menu_press(Menu *menu, Scene *scene, const Ui *ui, Action action) {
    if (menu_press_shortcut(menu, scene, ui, action)) return NOTHING_CHOSEN;
    const int item = menu_act(menu, ui, action);
    if (item == NOTHING_CHOSEN || !menu->buttons[item]) return item;
    press(menu->buttons[item], scene, ui);
    return NOTHING_CHOSEN;
}

void menu_draw_buttons(const Menu *menu, const Scene *scene, const Ui *ui, uint32_t accent,
                       bool has_focus) {
    for (int i = 0; i < menu->count; i++) {
        const Button *button = menu->buttons[i];
        if (!button) continue;
        const PoolPosition position = pool_position(&ui->canvas->pool);
        widget_button(ui, menu->boxes[i],
                      button->relabel ? button->relabel(scene).text : button->label,
                      has_focus && i == menu->focus, button->accent ? button->accent : accent);
        if (!is_enabled(button, scene)) pool_fade_since(&ui->canvas->pool, position, 0.35f);
    }
}
