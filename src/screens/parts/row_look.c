#include "screens/parts/row_look.h"

#include "render/draw.h"

static const char *text_of(const StructDesc *desc, const void *row, const char *name) {
    const Field *field = desc_field(desc, name);
    return field ? field_text(field, row) : "";
}

RowLook row_look(Tables tables, const char *table, int row) {
    const Field *field = desc_field(tables.schema->desc, table),
                *colour = desc_field(field->desc, "colour");
    const void *found = field_row(field, tables.rows, row);
    const char *name = text_of(field->desc, found, "name"),
               *icon = text_of(field->desc, found, "icon"),
               *art = text_of(field->desc, found, "art");
    return (RowLook){row_id(found), *name ? name : row_id(found),
                     *icon  ? icon
                     : *art ? art
                            : text_of(field->desc, found, "sprite"),
                     *art && colour ? (uint32_t)field_number(colour, found) : WHITE};
}

RowLook row_look_of_id(Tables tables, const char *table, const char *id) {
    const int row = desc_field(tables.schema->desc, table)
                        ? table_find(tables.schema->desc, tables.rows, table, id)
                        : NO_ROW;
    return row == NO_ROW ? (RowLook){id, id, "", WHITE} : row_look(tables, table, row);
}

void row_look_draw(const Ui *ui, RowLook look, Vec2 centre, float width) {
    if (!*look.sprite)
        draw_ring(ui->canvas, LAYER_PAINT, centre, width * 0.2f, 2, rgb(SLATE));
    else if (look.tint == WHITE)
        draw_icon(ui->canvas, ui_sprite(ui, look.sprite), centre, width);
    else
        draw_sprite(ui->canvas, LAYER_PAINT, ui_sprite(ui, look.sprite),
                    (SpritePlacement){.at = centre, .width = width}, rgb(look.tint));
}
