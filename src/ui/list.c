#include "ui/list.h"

#include "render/panel.h"

static int columns_of(const List *list) {
    return max_i(list->columns, 1);
}

static int rows_in_view(const List *list) {
    return (int)(list->box.height / list->row_height);
}

void list_focus(List *list, int item) {
    const int columns = columns_of(list);
    list->focus = max_i(min_i(item, list->count - 1), 0);
    const int row = list->focus / columns;
    list->first =
        columns * clamp_i(list->first / columns, max_i(row - rows_in_view(list) + 1, 0), row);
}

int list_end(const List *list) {
    return min_i(list->first + rows_in_view(list) * columns_of(list), list->count);
}

Box list_box(const List *list, int item) {
    const int columns = columns_of(list), row = (item - list->first) / columns;
    const float width = list->box.width / (float)columns;
    return (Box){list->box.x + width * (float)(item % columns),
                 list->box.y + list->row_height * (float)row, width, list->row_height};
}

/* Returns the item that a direction action moves the focus to. It wraps at both ends. */
static int moved_focus(const List *list, Action action) {
    const int columns = columns_of(list), last = list->count - 1, focus = list->focus;
    switch (action) {
    case ACTION_UP:
        return focus >= columns ? focus - columns : min_i(last - last % columns + focus, last);
    case ACTION_DOWN:
        return focus / columns < last / columns ? min_i(focus + columns, last) : focus % columns;
    case ACTION_LEFT: return columns == 1 ? focus : (focus + last) % list->count;
    default: return columns == 1 ? focus : (focus + 1) % list->count;
    }
}

int list_act(List *list, const Ui *ui, Action action) {
    if (list->count == 0) return NOTHING_CHOSEN;
    if (action >= ACTION_UP && action <= ACTION_RIGHT) {
        const int focus = moved_focus(list, action);
        if (focus != list->focus) ui_sound(ui, "ui-move");
        list_focus(list, focus);
        return NOTHING_CHOSEN;
    }
    int item = action == ACTION_CONFIRM ? list->focus : NOTHING_CHOSEN;
    for (int i = list->first;
         (action == ACTION_POINT || action == ACTION_CLICK) && i < list_end(list); i++)
        if (box_holds(list_box(list, i), ui->pointer)) item = i;
    return menu_focus_item(&list->focus, item, ui, action);
}

void list_draw_scrollbar(const List *list, const Ui *ui) {
    const int columns = columns_of(list), rows = (list->count + columns - 1) / columns,
              first_row = list->first / columns;
    if (rows <= rows_in_view(list)) return;
    const float per_row = list->box.height / (float)rows;
    draw_pill(ui->canvas,
              (Box){list->box.x + list->box.width + 3, list->box.y + per_row * (float)first_row, 4,
                    max_f(per_row * (float)rows_in_view(list), 8)},
              2, rgb(SLATE));
}
