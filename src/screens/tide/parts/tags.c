#include "screens/tide/parts/tags.h"

#include "ui/widgets.h"

static const float PADDING = 16, GAP = 4, HEIGHT = 18;
static const TextStyle STYLE = {
    .size = 10.5f, .face = FACE_BLACK, .align = ALIGN_CENTRE, .tracking = 1, .room = 100};

typedef struct Label {
    ShortString text;
    uint32_t colour;
    bool is_lit; /* The hand has others of its kind. */
} Label;

/* Returns how many items set off the family's mastery, or 0 if it has none. */
static int mastery_needs(const TideTables *tables, int family) {
    for (int row = 0; row < tables->pairings.count; row++) {
        const Weights needs = tables->pairings.rows[row].needs;
        if (needs.count == 1 && needs.rows[0].row == family) return (int)ceilf(needs.rows[0].value);
    }
    return 0;
}

/* The label after the `shown` tags counts the rest. */
static Label label_of(const Ui *ui, TagLine line, int shown, int nth) {
    if (nth == shown)
        return (Label){short_string("+%d", line.tags.count - shown), line.colour, false};
    const Symbol tag = line.tags.rows[nth];
    const int row = table_find(TIDE_SCHEMA.desc, line.tables, "families", tag.name),
              count = line.hand ? hand_count_tagged(line.tables, line.hand, tag.key) : 0;
    const FamilyRow *family = row == NO_ROW ? NULL : &line.tables->families.rows[row];
    const ShortString name = say_in_capitals(ui, family ? NAME_OF(family) : tag.name);
    const int needs = mastery_needs(line.tables, row);
    return (Label){count <= 1      ? name
                   : count < needs ? short_string("%.200s %d/%d", name.text, count, needs)
                                   : short_string("%.200s ×%d", name.text, count),
                   family ? family->colour : line.colour, count > 1};
}

static float width_of(const Ui *ui, TagLine line, int shown) {
    float width = -GAP;
    for (int i = 0; i < min_i(shown + 1, line.tags.count); i++)
        width +=
            text_width(ui->canvas, label_of(ui, line, shown, i).text.text, STYLE) + PADDING + GAP;
    return width;
}

void tags_draw(const Ui *ui, TagLine line, Vec2 centre, float room) {
    int shown = line.tags.count;
    while (shown > 0 && width_of(ui, line, shown) > room) shown--;
    float x = centre.x - width_of(ui, line, shown) / 2;
    for (int i = 0; i < min_i(shown + 1, line.tags.count); i++) {
        const Label label = label_of(ui, line, shown, i);
        const Colour fill = rgb(label.is_lit ? label.colour : INK);
        TextStyle style = STYLE;
        style.colour = rgb(label.is_lit ? INK : PAPER);
        const Box box = {x, centre.y - HEIGHT / 2,
                         text_width(ui->canvas, label.text.text, style) + PADDING, HEIGHT};
        draw_panel(ui->canvas, box,
                   (Panel){.corner = HEIGHT / 2,
                           .top = fill,
                           .bottom = fill,
                           .edge = rgb(label.colour),
                           .edge_width = 1.2f});
        draw_text(ui->canvas, box_centre(box), label.text.text, style);
        x += box.width + GAP;
    }
}
