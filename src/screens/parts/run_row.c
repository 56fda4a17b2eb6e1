#include "screens/parts/run_row.h"

#include "driver/replay_format.h"
#include "screens/registry.h"
#include "ui/widgets.h"

const Front *label_front(const Label *label) {
    for (int game = 0; game < GAME_COUNT; game++)
        if (strcmp(GAMES[game]->schema->id, label->game.text) == 0) return FRONTS[game];
    return NULL;
}

static void add(const Ui *ui, Words *line, const char *phrase) {
    *line = words("%s%s%s", line->text, *line->text ? "  ·  " : "",
                  canvas_translate(ui->canvas, phrase));
}

/* The mod that a sprite came with may be gone. */
static void draw_if_there(const Ui *ui, const Front *front, const char *name, Vec2 at, float size) {
    const Sprite *sprite = sprites_variant(&ui->canvas->sprites, name, "");
    if (sprite)
        draw_sprite(ui->canvas, LAYER_PAINT, sprite,
                    (Placing){.at = at, .width = size / max_f(sprite->aspect, 1), .centred = true},
                    rgb(front && front->tints_sprites ? front->accent : WHITE));
}

void label_draw_kind(const Ui *ui, const Label *label, bool by_name, Box row) {
    const Front *front = label_front(label);
    const float y = box_centre(row).y, left = row.x + row.height + 4,
                room = row.x + row.width - left - 8;
    Words terms = {{0}};
    if (by_name) add(ui, &terms, label->place.text);
    if (front && label->rules < RULES_VERSION_LATEST)
        add(ui, &terms, say(ui, "{version} rules", rules_version_release((int)label->rules)).text);
    for (const char *list = label->terms.text; *list;) add(ui, &terms, label_take(&list).text);
    if (label->players > 1)
        add(ui, &terms, say(ui, "{count} players", FIGURE(label->players)).text);
    if (*label->tables.text)
        add(ui, &terms, say(ui, "Modded {hash}", words("%.4s", label->tables.text).text).text);
    draw_if_there(ui, front, label->emblem.text, vec2(row.x + row.height / 2 + 2, y),
                  row.height - 14);
    draw_text(ui->canvas, vec2(left, y - 9),
              by_name              ? label->name.text
              : *label->place.text ? label->place.text
                                   : label->id.text,
              (TextStyle){.size = 17, .colour = rgb(WHITE), .room = room});
    draw_text(ui->canvas, vec2(left, y + 12),
              *terms.text || !front ? terms.text : front->game->name,
              (TextStyle){.size = 13, .colour = rgb(MIST), .face = FACE_MEDIUM, .room = room});
}

void label_draw_build(const Ui *ui, const Label *label, Box row) {
    const char *list = label->icons.text;
    for (int i = 0; *list && (float)(i + 1) * row.height <= row.width; i++)
        draw_if_there(ui, label_front(label), label_take(&list).text,
                      vec2(row.x + ((float)i + 0.5f) * row.height, box_centre(row).y),
                      row.height - 2);
}

Words label_remarks(const Ui *ui, const Label *label) {
    Words remarks = {{0}};
    if (label->outcome == OUTCOME_WON) add(ui, &remarks, "Won");
    if (label->marks & MARK_ASSIST)
        add(ui, &remarks,
            label->speed == 0 || label->speed >= 100
                ? "Slowed"
                : say(ui, "{share} speed", words("%d%%", (int)label->speed).text).text);
    if (label->marks & MARK_PILOT) add(ui, &remarks, "Pilot");
    if (label->marks & MARK_PRACTICE) add(ui, &remarks, "Practice");
    if (label->marks & MARK_RESUMED) add(ui, &remarks, "Resumed");
    return remarks;
}
