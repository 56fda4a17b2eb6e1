#include "screens/parts/run_row.h"

#include "driver/replay_format.h"
#include "screens/registry.h"
#include "tables/dump.h"
#include "ui/widgets.h"

const GameUi *game_ui_of_run(const RunInfo *info) {
    return game_ui_with_id(info->game.text);
}

const char *run_row_heading(const RunInfo *info) {
    return *info->name.text    ? info->name.text
           : *info->place.text ? info->place.text
                               : info->id.text;
}

static void append_phrase(const Ui *ui, ShortString *line, const char *phrase) {
    line_append(line, canvas_translate(ui->canvas, phrase));
}

/* Draws the sprite only if it exists, since the mod that provided it may have been removed. */
static void draw_sprite_if_present(const Ui *ui, const GameUi *game_ui, const char *name, Vec2 at,
                                   float size) {
    const Sprite *sprite = sprites_variant(&ui->canvas->sprites, name, "");
    if (sprite)
        draw_sprite(
            ui->canvas, LAYER_PAINT, sprite,
            (SpritePlacement){.at = at, .width = size / max_f(sprite->aspect, 1), .centred = true},
            rgb(game_ui && game_ui->tints_sprites ? game_ui->accent : WHITE));
}

void run_row_draw_kind(const Ui *ui, const RunInfo *info, bool by_name, Box row) {
    const GameUi *game_ui = game_ui_of_run(info);
    const float y = box_centre(row).y, left = row.x + row.height + 4,
                room = row.x + row.width - left - 8;
    ShortString terms = {{0}};
    if (by_name) append_phrase(ui, &terms, info->place.text);
    if (info->is_imported) line_append(&terms, info->player.text);
    if (game_ui && info->rules < RULES_VERSION_LATEST)
        append_phrase(ui, &terms,
                      say(ui, "{version} rules", rules_version_release((int)info->rules)).text);
    for (const char *list = info->terms.text; *list;)
        append_phrase(ui, &terms, text_list_take(&list).text);
    if (info->players > 1)
        append_phrase(ui, &terms, say(ui, "{count} players", NUMBER_TEXT(info->players)).text);
    if (*info->tables.text)
        append_phrase(ui, &terms,
                      say(ui, "Modded {hash}", short_string("%.4s", info->tables.text).text).text);
    draw_sprite_if_present(ui, game_ui, info->emblem.text, vec2(row.x + row.height / 2 + 2, y),
                           row.height - 14);
    draw_text(ui->canvas, vec2(left, y - 9),
              by_name             ? info->name.text
              : *info->place.text ? info->place.text
                                  : info->id.text,
              (TextStyle){.size = 17, .colour = rgb(WHITE), .room = room});
    draw_text(ui->canvas, vec2(left, y + 12),
              *terms.text || !game_ui ? terms.text : game_ui->game->name,
              (TextStyle){.size = 13, .colour = rgb(MIST), .face = FACE_MEDIUM, .room = room});
}

void run_row_draw_build(const Ui *ui, const RunInfo *info, Box row) {
    const char *list = info->icons.text;
    for (int i = 0; *list && (float)(i + 1) * row.height <= row.width; i++)
        draw_sprite_if_present(ui, game_ui_of_run(info), text_list_take(&list).text,
                               vec2(row.x + ((float)i + 0.5f) * row.height, box_centre(row).y),
                               row.height - 2);
}

ShortString run_row_remarks(const Ui *ui, const RunInfo *info) {
    ShortString remarks = {{0}};
    if (info->outcome == OUTCOME_WON) append_phrase(ui, &remarks, "Won");
    if (info->flags & REPLAY_ASSIST)
        append_phrase(
            ui, &remarks,
            info->speed == 0 || info->speed >= 100
                ? "Slowed"
                : say(ui, "{share} speed", short_string("%d%%", (int)info->speed).text).text);
    if (info->flags & REPLAY_PILOT) append_phrase(ui, &remarks, "Pilot");
    if (info->flags & REPLAY_PRACTICE) append_phrase(ui, &remarks, "Practice");
    if (info->flags & REPLAY_RESUMED) append_phrase(ui, &remarks, "Resumed");
    return remarks;
}

/* The marks come first, so that a long title cannot push them out of sight. */
ShortString run_row_caption(const Ui *ui, const Replay *replay) {
    const bool is_standard = tables_are_standard(replay->game, tables_hash(replay->tables));
    const ShortString marks = run_row_remarks(ui, &(RunInfo){.flags = replay->flags});
    ShortString line =
        say(ui, *marks.text ? "Replay  ·  {tables}  ·  {marks}" : "Replay  ·  {tables}",
            is_standard ? "Standard tables" : "Modded tables", marks.text);
    line_append(&line, replay->label.title.text);
    line_append(&line, replay->label.name.text);
    return line;
}

ShortString run_row_file_title(const Ui *ui, const RunInfo *info) {
    return short_string("%s - %s%s%s",
                        *info->name.text    ? info->name.text
                        : *info->place.text ? canvas_translate(ui->canvas, info->place.text)
                                            : info->id.text,
                        NUMBER_TEXT(info->score), *info->player.text ? " - " : "",
                        info->player.text);
}
