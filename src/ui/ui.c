#include "ui/ui.h"
#include "content/letters.h"
#include "content/plurals.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_PLACEHOLDERS = 6 };

ShortString say(const Ui *ui, const char *phrase, ...) {
    struct {
        const char *name, *text;
    } fillings[MAX_PLACEHOLDERS];
    int count = 0;
    size_t length;
    va_list texts;
    va_start(texts, phrase);
    for (const char *open = phrase;
         count < MAX_PLACEHOLDERS && (open = phrase_placeholder(open, &length)); open += length) {
        fillings[count].name = open;
        fillings[count++].text = canvas_translate(ui->canvas, va_arg(texts, const char *));
    }
    va_end(texts);

    /* All the plural forms are in it until the end, so it needs more room than the result. */
    char said[4 * sizeof(ShortString)] = "";
    const char *rest = canvas_translate(ui->canvas, phrase);
    for (const char *open; (open = phrase_placeholder(rest, &length)); rest = open + length) {
        int i = 0;
        while (i < count && strncmp(fillings[i].name, open, length) != 0) i++;
        snprintf(said + strlen(said), sizeof said - strlen(said), "%.*s%s", (int)(open - rest),
                 rest, i < count ? fillings[i].text : "");
    }
    snprintf(said + strlen(said), sizeof said - strlen(said), "%s", rest);
    plurals_choose(said, canvas_language(ui->canvas));
    return short_string("%s", said);
}

ShortString say_in_capitals(const Ui *ui, const char *phrase) {
    const char *text = canvas_translate(ui->canvas, phrase);
    ShortString upper;
    letters_upper(text, strlen(text), canvas_language(ui->canvas), upper.text, sizeof upper.text);
    return upper;
}

static const char *translate(const void *phrasebook, const char *phrase) {
    return phrasebook_find(phrasebook, phrase);
}

Translator translator_of(const Phrasebook *phrasebook) {
    return (Translator){translate, phrasebook, phrasebook->language.text,
                        .marks = number_marks_of(phrasebook->language.text)};
}

ShortString player_name(const Ui *ui, int player) {
    return say(ui, "Player {number}", NUMBER_TEXT(player + 1));
}

void line_append(ShortString *line, const char *item) {
    if (*item) *line = short_string("%s%s%s", line->text, *line->text ? "  ·  " : "", item);
}

void ui_place_caret(const Ui *ui, Box box) {
    const ViewTransform *transform = &ui->canvas->transform;
    const Vec2 corner = transform_to_pixels(transform, vec2(box.x, box.y));
    ui->text_entry->caret =
        (Box){corner.x, corner.y, box.width * transform->scale, box.height * transform->scale};
}

void ui_add_hotspot(const Ui *ui, Box box, Action action) {
    Hotspots *hotspots = ui->hotspots;
    if (hotspots->count < MAX_HOTSPOTS)
        hotspots->items[hotspots->count++] =
            (Hotspot){transform_snap(&ui->canvas->transform, box), action};
}

Action ui_clicked(const Ui *ui) {
    for (int i = ui->hotspots->count - 1; i >= 0; i--)
        if (box_holds(ui->hotspots->items[i].pixels, ui->pointer_pixel))
            return ui->hotspots->items[i].action;
    return ACTION_CLICK;
}
