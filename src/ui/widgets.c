#include "ui/widgets.h"

void widget_dim(const Ui *ui, float share) {
    canvas_flush(ui->canvas);
    draw_over_window(ui->canvas, LAYER_PAINT, MASK_SOLID, rgba(0x080A1C, 0.8f * share));
    canvas_flush(ui->canvas);
}

static Panel plate(const Ui *ui, float corner, bool focused, uint32_t accent) {
    Panel panel = {.corner = corner,
                   .cut = true,
                   .top = rgb(0x222C4A),
                   .bottom = rgb(0x11162A),
                   .edge = rgb(SLATE),
                   .edge_width = 1.5f};
    if (!focused) return panel;
    panel.top = colour_mix(rgb(0x261E2C), rgb(accent), 0.17f);
    panel.edge = colour_mix(rgb(accent), rgb(CREAM), 0.4f);
    panel.edge_width = corner / 8 + 1;
    panel.halo = rgba(accent, 0.75f + 0.15f * sine(ui->time * 3));
    panel.halo_width = corner * 2.6f;
    return panel;
}

void widget_card(const Ui *ui, Box box, bool focused, uint32_t accent) {
    draw_panel(ui->canvas, box_grown(box, 3),
               (Panel){.corner = 18, .cut = true, .top = rgb(INK), .bottom = rgb(INK)});
    draw_panel(ui->canvas, box, plate(ui, 16, focused, accent));
}

void widget_button(const Ui *ui, Box box, const char *label, bool focused, uint32_t accent) {
    draw_panel(ui->canvas, box, plate(ui, 10, focused, accent));
    TextStyle style = {
        .size = 18, .colour = rgb(focused ? WHITE : 0xDCE4EE), .align = ALIGN_CENTRE};
    /* A label that would have to shrink far takes two lines, where there is room for them. */
    const bool wraps =
        box.height >= 38 && 0.78f * text_width(ui->canvas, label, style) > box.width - 20;
    style.room = box.width - 20;
    if (wraps) style.size = 14;
    if (wraps)
        draw_paragraph(ui->canvas, box_centre(box), label, style, 2);
    else
        draw_text(ui->canvas, box_centre(box), label, style);
}

void widget_tile(const Ui *ui, Box box, bool focused, bool chosen, uint32_t accent) {
    Panel panel = plate(ui, 9, focused || chosen, accent);
    panel.halo_width = focused ? 14 : 0;
    if (focused) panel.edge = rgb(CREAM);
    draw_panel(ui->canvas, box, panel);
}

void widget_name(const Ui *ui, Vec2 centre, const char *text, float size, float room) {
    draw_text(ui->canvas, centre, text,
              (TextStyle){.size = size,
                          .colour = rgb(WHITE),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .outline = 2,
                          .room = room});
}

void widget_prose(const Ui *ui, Vec2 centre, const char *text, uint32_t colour, float room,
                  int max_lines) {
    draw_paragraph(ui->canvas, centre, text,
                   (TextStyle){.size = 15,
                               .colour = rgb(colour),
                               .face = FACE_MEDIUM,
                               .align = ALIGN_CENTRE,
                               .room = room},
                   max_lines);
}

void widget_heading(const Ui *ui, Vec2 centre, const char *title, const char *subtitle,
                    uint32_t accent) {
    Canvas *canvas = ui->canvas;
    draw_mask(canvas, LAYER_HALO, MASK_GLOW, centre, 340, 0.25f, rgba(accent, 0.3f));
    const TextStyle style = {.size = 46,
                             .colour = rgb(accent),
                             .face = FACE_BLACK,
                             .align = ALIGN_CENTRE,
                             .outline = 4,
                             .tracking = 3,
                             .room = 560};
    const float half = draw_text(canvas, centre, title, style) / 2 + 26;
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 end = {centre.x + (float)side * half, centre.y};
        draw_streak(canvas, LAYER_PAINT, vec2(end.x + (float)side * 170, end.y), end, 3,
                    rgb(accent));
        draw_panel(canvas, box_around(end, 12, 12),
                   (Panel){.corner = 6, .cut = true, .top = rgb(CREAM), .bottom = rgb(accent)});
    }
    draw_text(canvas, vec2(centre.x, centre.y + 42), subtitle,
              (TextStyle){.size = 16,
                          .colour = rgb(0xC9D6E2),
                          .face = FACE_MEDIUM,
                          .align = ALIGN_CENTRE,
                          .room = 760});
}

void widget_caption(const Ui *ui, Vec2 left, const char *text, uint32_t colour) {
    draw_text(
        ui->canvas, left, text,
        (TextStyle){
            .size = 12, .colour = rgb(colour), .face = FACE_BLACK, .tracking = 1.5f, .room = 200});
}

void widget_row(const Ui *ui, Box box, const char *label, const char *value, uint32_t value_colour,
                bool striped) {
    const float middle = box_centre(box).y;
    if (striped) draw_pill(ui->canvas, box, 5, rgba(WHITE, 0.045f));
    const float used = draw_text(ui->canvas, vec2(box.x + box.width - 10, middle), value,
                                 (TextStyle){.size = 15,
                                             .colour = rgb(value_colour),
                                             .align = ALIGN_RIGHT,
                                             .room = box.width * 0.6f});
    draw_text(
        ui->canvas, vec2(box.x + 10, middle), label,
        (TextStyle){
            .size = 15, .colour = rgb(MIST), .face = FACE_MEDIUM, .room = box.width - used - 28});
}

void widget_bar(const Ui *ui, Box box, float share, uint32_t top, uint32_t bottom) {
    box.width *= saturate(share);
    draw_panel(ui->canvas, box,
               (Panel){.corner = box.height / 3, .top = rgb(top), .bottom = rgb(bottom)});
}

void widget_progress(const Ui *ui, Box track, float corner, float share) {
    draw_pill(ui->canvas, track, corner, rgb(0x080B18));
    widget_bar(ui, track, share, 0x7FE6FF, 0x1F7FE0);
}

void widget_spinner(const Ui *ui, Vec2 centre, float radius, uint32_t colour) {
    draw_ring(ui->canvas, LAYER_PAINT, centre, radius, radius / 8, rgba(colour, 0.2f));
    draw_band(ui->canvas, LAYER_PAINT,
              (Band){centre,
                     radius,
                     fmodf(ui->time * 4, TAU),
                     0.6f * TAU,
                     {radius / 10, radius / 4},
                     {rgba(colour, 0), rgb(colour)}});
}

void widget_tab(const Ui *ui, Box box, const char *label, bool chosen, bool focused,
                uint32_t accent) {
    widget_tile(ui, box, chosen && focused, chosen, accent);
    draw_text(ui->canvas, box_centre(box), label,
              (TextStyle){.size = 17,
                          .colour = rgb(chosen ? WHITE : 0x9AA8C2),
                          .align = ALIGN_CENTRE,
                          .room = box.width - 16});
}

void widget_stepper(const Ui *ui, Box box, const char *value, bool focused, Action less,
                    Action more) {
    TextStyle style = {.size = min_f(17, box.height * 0.48f),
                       .colour = rgb(PAPER),
                       .align = ALIGN_CENTRE,
                       .room = box.width - 2 * box.height};
    draw_pill(ui->canvas, box, 8, rgba(0x080B18, 0.7f));
    draw_text(ui->canvas, box_centre(box), value, style);
    for (int right = 0; right <= 1; right++) {
        const Box arrow = {right ? box.x + box.width - box.height : box.x, box.y, box.height,
                           box.height};
        style.colour = rgb(!focused ? SLATE : ui_points_at(ui, arrow) ? WHITE : MINT);
        draw_text(ui->canvas, box_centre(arrow), right ? "▶" : "◀", style);
        if (focused) ui_add_hotspot(ui, arrow, right ? more : less);
    }
}

void widget_empty_state(const Ui *ui, const char *icon, const char *title, const char *line,
                        const char *folder) {
    widget_sheet(ui, (Box){260, 200, 760, *folder ? 340 : 300});
    draw_icon(ui->canvas, ui_sprite(ui, icon), vec2(640, 286), 110);
    widget_name(ui, vec2(640, 384), title, 26, 700);
    widget_prose(ui, vec2(640, 432), line, MIST, 700, 2);
    widget_prose(ui, vec2(640, 486), folder, MIST, 700, 2);
}

void widget_sheet(const Ui *ui, Box box) {
    draw_panel(ui->canvas, box,
               (Panel){.corner = 14,
                       .cut = true,
                       .top = rgba(0x1B2440, 0.96f),
                       .bottom = rgba(0x0E1326, 0.96f),
                       .edge = rgb(0x3D4B6E),
                       .edge_width = 1.5f});
}

void widget_score(const Ui *ui, Box box, int64_t score, const Fact *facts, int count) {
    widget_sheet(ui, box);
    widget_caption(ui, vec2(box.x + 24, box.y + 28), "SCORE", GOLD);
    draw_icon(ui->canvas, ui_sprite(ui, "icon-star"), vec2(box.x + 48, box.y + 72), 50);
    draw_text(ui->canvas, vec2(box.x + 84, box.y + 73), format_grouped(score).text,
              (TextStyle){.size = min_f(44, box.width / 9),
                          .colour = rgb(WHITE),
                          .face = FACE_BLACK,
                          .outline = 3,
                          .room = box.width - 100});
    for (int i = 0, shown = 0; i < count; i++) {
        if (!*facts[i].value.text) continue;
        widget_row(ui, (Box){box.x + 14, box.y + 114 + 31 * (float)shown, box.width - 28, 31},
                   facts[i].label, facts[i].value.text, PAPER, shown % 2 == 0);
        shown++;
    }
}

Vec2 widget_notch(const Ui *ui, Box track, double share) {
    const float x = track.x + track.width * (float)share;
    draw_fill(ui->canvas, LAYER_PAINT, (Box){x - 1, track.y, 1.5f, track.height}, rgba(INK, 0.6f),
              rgba(INK, 0.6f));
    return vec2(x, track.y - 18);
}
