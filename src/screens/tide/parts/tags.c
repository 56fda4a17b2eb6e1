#include "screens/tide/parts/tags.h"

#include "ui/widgets.h"

static const float PADDING = 16, GAP = 4, HEIGHT = 18;
static const TextStyle STYLE = {
    .size = 10.5f, .face = FACE_BLACK, .align = ALIGN_CENTRE, .tracking = 1, .room = 100};

/* The label after the `shown` tags counts the rest. */
static ShortString label_of(Tags tags, int shown, int nth) {
    return nth < shown ? ascii_upper(tags.rows[nth].name) : short_string("+%d", tags.count - shown);
}

static float width_of(const Ui *ui, Tags tags, int shown) {
    float width = -GAP;
    for (int i = 0; i < min_i(shown + 1, tags.count); i++)
        width += text_width(ui->canvas, label_of(tags, shown, i).text, STYLE) + PADDING + GAP;
    return width;
}

void tags_draw(const Ui *ui, Tags tags, Vec2 centre, float room, uint32_t colour) {
    int shown = tags.count;
    while (shown > 0 && width_of(ui, tags, shown) > room) shown--;
    TextStyle style = STYLE;
    style.colour = rgb(PAPER);
    float x = centre.x - width_of(ui, tags, shown) / 2;
    for (int i = 0; i < min_i(shown + 1, tags.count); i++) {
        const ShortString label = label_of(tags, shown, i);
        const Box box = {x, centre.y - HEIGHT / 2,
                         text_width(ui->canvas, label.text, style) + PADDING, HEIGHT};
        draw_panel(ui->canvas, box,
                   (Panel){.corner = HEIGHT / 2,
                           .top = rgb(INK),
                           .bottom = rgb(INK),
                           .edge = rgb(colour),
                           .edge_width = 1.2f});
        draw_text(ui->canvas, box_centre(box), label.text, style);
        x += box.width + GAP;
    }
}
