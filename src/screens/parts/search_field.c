#include "screens/parts/search_field.h"

#include "base/utf8.h"
#include "content/letters.h"
#include "ui/keypad.h"
#include "ui/widgets.h"

void search_edit(ShortString *search, const char *typed) {
    keypad_edit(search, typed, ID_MAX_LENGTH);
}

static uint32_t next_folded(const char **text) {
    const uint32_t character = utf8_next(text);
    return character == '_' ? ' ' : letter_fold(character);
}

static bool begins_with(const char *text, const char *start) {
    while (*start)
        if (!*text || next_folded(&text) != next_folded(&start)) return false;
    return true;
}

bool search_finds(const char *search, const char *text) {
    for (; *text; utf8_next(&text))
        if (begins_with(text, search)) return true;
    return !*search;
}

/* What an IME is composing follows the text. */
void search_draw(const Ui *ui, Box box, const char *search) {
    Canvas *canvas = ui->canvas;
    const ShortString shown = short_string("%s%s", search, ui->text_entry->composition.text);
    const Vec2 lens = {box.x + 17, box_centre(box).y - 1.5f},
               start = {box.x + 34, box_centre(box).y};
    TextStyle style = {.size = 15,
                       .colour = rgb(WHITE),
                       .face = FACE_MEDIUM,
                       .room = box.width - 46,
                       .verbatim = true};
    draw_panel(canvas, box,
               (Panel){.corner = 8,
                       .top = rgb(0x080B18),
                       .bottom = rgb(0x080B18),
                       .edge = rgb(*shown.text ? MINT : 0x3A4562),
                       .edge_width = 1.2f});
    draw_ring(canvas, LAYER_PAINT, lens, 5, 1.6f, rgb(MIST));
    draw_line(canvas, LAYER_PAINT, vec2_add(lens, vec2(4, 4)), vec2_add(lens, vec2(8, 8)), 1.8f,
              rgb(MIST));
    const float caret = start.x + draw_text(canvas, start, shown.text, style) + 2;
    style.verbatim = false;
    style.colour = rgb(0x7785A0);
    if (!*shown.text) draw_text(canvas, vec2(start.x + 8, start.y), "Type to search", style);
    draw_pill(canvas, box_around(vec2(caret, start.y), 1.6f, 18), 0.8f,
              rgba(CREAM, 0.6f + 0.4f * sine(ui->time * 5)));
    ui_place_caret(ui, (Box){caret, box.y, 8, box.height});
}
