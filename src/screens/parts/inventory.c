#include "screens/parts/inventory.h"

#include <string.h>

#include "ui/widgets.h"

static const Box SHEET = {976, 52, 272, 630}, LIST = {988, 62, 246, 612};
static const float TEXT_LEFT = 50, NAME_HEIGHT = 24, LINE = 16, CAPTION_HEIGHT = 28, FOOT = 34,
                   LEAST_HEIGHT = 44, FIGURE_GAP = 14, LEAST_SCALE = 0.88f;

void inventory_explain(InventoryItem *item, const Glossary *glossary, const void *row,
                       const char *description, Triggers triggers, const FormulaScope *scope,
                       int times) {
    item->description =
        *description ? ui_fill_quotes(glossary->ui, glossary->tables, row, description, scope)
                     : triggers_summary(glossary, triggers);
    figures_add_triggers(&item->figures, glossary, triggers,
                         (TriggerReading){scope, times, !*description, false});
}

/* Where the next text goes. With `draws` false, the same steps only measure. */
typedef struct Pen {
    const Ui *ui;
    float y, scale;
    bool draws;
} Pen;

static TextStyle small_style(const Pen *pen, uint32_t colour) {
    return (TextStyle){.size = 12.5f * pen->scale,
                       .colour = rgb(colour),
                       .face = FACE_MEDIUM,
                       .room = LIST.width - TEXT_LEFT};
}

/* Joins each figure's value to its label, so that a line never breaks between them. */
static void join_figures(const Ui *ui, Figures *figures) {
    for (Figure *figure = figures->list; figure < figures->list + figures->count; figure++)
        figure->label = say(ui, "{stat} {amount}", figure->label.text, figure->value.text);
    if (figures->left_out > 0)
        figures->list[figures->count - 1].label =
            say(ui, "{count} more", NUMBER_TEXT(figures->left_out + 1));
}

static void put_figures(Pen *pen, const InventoryItem *item) {
    const TextStyle style = small_style(pen, item->colour);
    float x = 0;
    for (int i = 0; i < item->figures.count; i++) {
        const char *text = item->figures.list[i].label.text;
        const float width = text_width(pen->ui->canvas, text, style);
        if (x > 0 && x + width > style.room) {
            x = 0;
            pen->y += LINE * pen->scale;
        }
        if (pen->draws)
            draw_text(pen->ui->canvas, vec2(LIST.x + TEXT_LEFT + x, pen->y + LINE * pen->scale / 2),
                      text, style);
        x += width + FIGURE_GAP;
    }
    if (x > 0) pen->y += LINE * pen->scale;
}

static void put_paragraph(Pen *pen, const char *text, uint32_t colour) {
    if (!*text) return;
    const TextStyle style = small_style(pen, colour);
    const int lines = 8;
    const float height = paragraph_size(pen->ui->canvas, text, style, lines).y;
    if (pen->draws)
        draw_paragraph(pen->ui->canvas, vec2(LIST.x + TEXT_LEFT, pen->y + height / 2), text, style,
                       lines);
    pen->y += height;
}

static void draw_heading(const Pen *pen, const InventoryItem *item) {
    Canvas *canvas = pen->ui->canvas;
    const Sprite *icon = ui_sprite(pen->ui, item->icon);
    const Vec2 centre = {LIST.x + 22, pen->y + 22 * pen->scale};
    const float y = pen->y + 13 * pen->scale;
    if (item->icon_tint)
        draw_sprite(canvas, LAYER_PAINT, icon,
                    (SpritePlacement){.at = centre,
                                      .width = 34 * pen->scale / max_f(icon->aspect, 1),
                                      .centred = true},
                    rgb(item->icon_tint));
    else
        draw_icon(canvas, icon, centre, 42 * pen->scale);
    const float used = draw_text(canvas, vec2(LIST.x + LIST.width, y), item->badge.text,
                                 (TextStyle){.size = 14 * pen->scale,
                                             .colour = rgb(item->is_at_top_level ? GOLD : MIST),
                                             .align = ALIGN_RIGHT,
                                             .room = 96});
    draw_text(canvas, vec2(LIST.x + TEXT_LEFT, y), item->name,
              (TextStyle){.size = 15 * pen->scale,
                          .colour = rgb(PAPER),
                          .room = LIST.width - TEXT_LEFT - used - 8});
}

static void put_item(Pen *pen, const InventoryItem *item, bool with_caption) {
    if (with_caption && pen->draws)
        widget_caption(pen->ui, vec2(LIST.x + 4, pen->y + 14), item->section, item->section_colour);
    if (with_caption) pen->y += CAPTION_HEIGHT;
    const float top = pen->y;
    if (pen->draws) draw_heading(pen, item);
    pen->y += NAME_HEIGHT * pen->scale;
    put_figures(pen, item);
    put_paragraph(pen, item->description.text, item->figures.count ? MIST : item->colour);
    put_paragraph(pen, item->note.text,
                  item->figures.count || *item->description.text ? MIST : item->colour);
    pen->y = max_f(pen->y + 4 * pen->scale, top + LEAST_HEIGHT * pen->scale);
}

typedef struct Layout {
    float scale, gap, room;
    int drawn_page; /* With -1, nothing is drawn. */
} Layout;

typedef struct Extent {
    int items, pages;
    float height; /* Of the last page. */
} Extent;

/* Each page begins with the caption of its first item's section. */
static Extent lay_out(const Inventory *inventory, Layout layout) {
    Extent extent = {.pages = 1};
    const char *section = NULL;
    for (int i = 0; i < inventory->count; i++) {
        InventoryItem item = {0};
        inventory->describe(inventory, i, &item);
        if (!item.section) continue;
        join_figures(inventory->ui, &item.figures);
        Pen pen = {inventory->ui, extent.height, layout.scale, false};
        put_item(&pen, &item, !section || strcmp(section, item.section) != 0);
        if (pen.y > layout.room && extent.height > 0) {
            extent.pages++;
            extent.height = 0;
            section = NULL;
        }
        pen = (Pen){inventory->ui, LIST.y + extent.height, layout.scale,
                    extent.pages - 1 == layout.drawn_page};
        put_item(&pen, &item, !section || strcmp(section, item.section) != 0);
        extent.height = pen.y - LIST.y + layout.gap;
        extent.items++;
        section = item.section;
    }
    return extent;
}

/* A list that is a little too long is set smaller, to spare it a second page. */
void inventory_draw(const Inventory *inventory, int page) {
    const Ui *ui = inventory->ui;
    const Extent full = lay_out(inventory, (Layout){1, 0, INFINITY, -1});
    if (full.items == 0) return;
    widget_sheet(ui, SHEET);
    if (full.height <= LIST.height) {
        lay_out(inventory, (Layout){1, min_f((LIST.height - full.height) / (float)full.items, 8),
                                    INFINITY, 0});
        return;
    }
    if (lay_out(inventory, (Layout){LEAST_SCALE, 0, INFINITY, -1}).height <= LIST.height) {
        lay_out(inventory, (Layout){LEAST_SCALE, 0, INFINITY, 0});
        return;
    }
    Layout layout = {1, 3, LIST.height - FOOT, -1};
    const int pages = lay_out(inventory, layout).pages;
    layout.drawn_page = page % pages;
    lay_out(inventory, layout);
    WIDGET_PROMPTS(ui, vec2(box_centre(SHEET).x, LIST.y + LIST.height - 14),
                   {ACTION_PANEL, say(ui, "Page {count} of {most}", NUMBER_TEXT(page % pages + 1),
                                      NUMBER_TEXT(pages))
                                      .text});
}
