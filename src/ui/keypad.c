#include "ui/keypad.h"

#include "base/utf8.h"
#include "ui/widgets.h"

static const float CENTRE = PAGE_WIDTH / 2.0f;

static int letter_count(const Keypad *keypad) {
    return (int)strlen(keypad->letters);
}

void keypad_lay_out(Keypad *keypad, int letters_a_row) {
    for (int key = 0; key < letter_count(keypad); key++) {
        const int row = key / letters_a_row;
        const float across = (float)(key % letters_a_row) - (float)(letters_a_row - 1) / 2;
        menu_add(&keypad->menu,
                 box_around(vec2(CENTRE + 74 * across, 316 + 64 * (float)row), 66, 56));
    }
    menu_add_buttons(&keypad->menu, keypad->buttons, keypad->button_count,
                     (ButtonLayout){{CENTRE, 590}, .step = {148, 0}, .size = {140, 50}});
    keypad_focus_first_button(keypad);
}

void keypad_focus_first_button(Keypad *keypad) {
    keypad->menu.focus = letter_count(keypad);
}

ShortString keypad_act(Keypad *keypad, Scene *scene, const Ui *ui, Action action) {
    const int letter = menu_press(&keypad->menu, scene, ui, action);
    return letter == NOTHING_CHOSEN ? (ShortString){{0}}
                                    : short_string("%c", keypad->letters[letter]);
}

void keypad_edit(ShortString *field, const char *text, int longest) {
    if (!*field->text) text += strspn(text, " ");
    while (*text) {
        const char *start = text;
        const uint32_t character = utf8_next(&text);
        char *end = field->text + strlen(field->text);
        if (character == '\b') {
            while (end > field->text && (*--end & 0xC0) == 0x80) continue;
            *end = 0;
        } else if (character != UTF8_INVALID && !is_control(character) &&
                   end - field->text < longest) {
            *field = short_string("%s%.*s", field->text, (int)(text - start), start);
        }
    }
}

/* Draws the text, followed by what an IME is composing, which is underlined. */
static void draw_field(const Ui *ui, const char *text) {
    const Box field = box_around(vec2(CENTRE, 190), 1000, 64);
    const TextStyle style = {.size = 26,
                             .colour = rgb(CREAM),
                             .align = ALIGN_CENTRE,
                             .tracking = 2,
                             .room = field.width - 40,
                             .verbatim = true};
    const char *composition = ui->text_entry->composition.text;
    widget_sheet(ui, field);
    Bytes shown = {0};
    bytes_print(&shown, "%s%s", text, composition);
    const float width = draw_text(ui->canvas, box_centre(field), bytes_as_text(&shown), style),
                end = CENTRE + width / 2,
                composed =
                    *composition ? min_f(text_width(ui->canvas, composition, style), width) : 0;
    bytes_release(&shown);
    if (*composition) draw_pill(ui->canvas, (Box){end - composed, 208, composed, 2}, 1, rgb(MINT));
    draw_pill(ui->canvas, box_around(vec2(end + 6, 190), 2.5f, 30), 1,
              rgba(CREAM, 0.6f + 0.4f * sine(ui->time * 5)));
    ui_place_caret(ui, (Box){end - composed, field.y, composed + 8, field.height});
}

void keypad_draw(const Keypad *keypad, const Scene *scene, const Ui *ui, const char *text) {
    draw_field(ui, text);
    for (int item = 0; item < letter_count(keypad); item++)
        widget_button(ui, keypad->menu.boxes[item],
                      keypad->letters[item] == ' ' ? "Space" : (char[]){keypad->letters[item], 0},
                      item == keypad->menu.focus, MINT);
    menu_draw_buttons(&keypad->menu, scene, ui, MINT, true);
}
