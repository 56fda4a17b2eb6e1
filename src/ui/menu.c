#include "ui/menu.h"

#include <assert.h>

void menu_add(Menu *menu, Box box) {
    assert(menu->count < MENU_MOST_ITEMS);
    menu->boxes[menu->count++] = box;
}

/* Straying sideways counts for more than distance. Past the last box, it wraps to the farthest
 * one in line the other way. */
static int neighbour(const Menu *menu, Vec2 way) {
    const float wrap = 100 * PAGE_WIDTH;
    int best = menu->focus;
    float least = INFINITY;
    for (int i = 0; i < menu->count; i++) {
        const Vec2 offset =
            vec2_sub(box_centre(menu->boxes[i]), box_centre(menu->boxes[menu->focus]));
        const float ahead = vec2_dot(offset, way), aside = fabsf(vec2_cross(offset, way));
        if (fabsf(ahead) < 1 || (ahead < 0 && aside >= 1)) continue;
        const float cost = (ahead > 0 ? ahead : wrap + ahead) + 8 * aside;
        if (cost >= least) continue;
        least = cost;
        best = i;
    }
    return best;
}

static int under_pointer(const Menu *menu, Vec2 pointer) {
    for (int i = 0; i < menu->count; i++)
        if (box_holds(menu->boxes[i], pointer)) return i;
    return NOTHING_CHOSEN;
}

int focus_on(int *focus, int item, const Ui *ui, Action action) {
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
    return focus_on(&menu->focus, item, ui, action);
}
