#include "screens/tide/parts/medals.h"

#include "screens/tide/parts/readouts.h"
#include "ui/widgets.h"

int medal_prizes(const Ui *ui, const TideTables *tables, const FeatRow *feat,
                 Prize prizes[MAX_PRIZES]) {
    const Rewards *won = &feat->unlocks;
    int count = 0;
#define ADD(table, row, picture)                                                                   \
    if ((row) != NO_ROW)                                                                           \
    prizes[count++] = (Prize){tables->table.rows[row].picture,                                     \
                              short_string("%s", NAME_OF(&tables->table.rows[row]))}
    ADD(heroes, won->hero, sprite);
    ADD(stages, won->stage, icon);
    ADD(weapons, won->weapon, icon);
    ADD(charms, won->charm, icon);
    ADD(relics, won->relic, icon);
#undef ADD
    if (won->danger != NO_ROW)
        prizes[count++] = (Prize){tables->dangers.rows[won->danger].icon,
                                  say(ui, "Danger {level}", tables->dangers.rows[won->danger].id)};
    if (won->endless) prizes[count++] = (Prize){"icon-endless", say(ui, "Endless")};
    if (won->coins)
        prizes[count++] = (Prize){"coin", say(ui, "{count} coins", NUMBER_TEXT(won->coins))};
    return count;
}

ShortString medal_amount(const FeatRow *feat, double count) {
    return feat->measure == MEASURE_SECONDS || feat->measure == MEASURE_UNHURT
               ? format_clock(count)
               : format_grouped(truncate_i64(count));
}

FilledText medal_task(const Ui *ui, const TideTables *tables, const FeatRow *feat) {
    return ui_fill_quotes(ui, (Tables){.schema = &TIDE_SCHEMA, .rows = tables}, feat,
                          feat_is_secret(feat) ? feat->hint : feat->description, NULL);
}

void medal_draw(const Ui *ui, const FeatRow *feat, Vec2 centre, float width, bool earned) {
    const Sprite *emblem =
        ui_sprite(ui, feat_is_secret(feat) && !earned ? "icon-secret" : feat->icon);
    draw_sprite(ui->canvas, LAYER_PAINT, ui_sprite(ui, "icon-medal"),
                (SpritePlacement){.at = centre, .width = width}, rgb(earned ? WHITE : 0x46506E));
    draw_sprite(ui->canvas, LAYER_PAINT, emblem,
                (SpritePlacement){.at = centre,
                                  .width = width * 0.58f / max_f(emblem->aspect, 1),
                                  .centred = true},
                rgb(earned ? WHITE : 0x8088A8));
}

void medal_draw_line(const Ui *ui, const TideTables *tables, int feat, Box box) {
    const FeatRow *row = &tables->feats.rows[feat];
    const float middle = box_centre(box).y, left = box.x + box.height + 8,
                right = box.x + box.width;
    medal_draw(ui, row, vec2(box.x + box.height / 2, middle), box.height, true);
    draw_text(
        ui->canvas, vec2(left, middle - 11), NAME_OF(row),
        (TextStyle){.size = 16, .colour = rgb(GOLD), .face = FACE_BLACK, .room = right - left});
    Prize prizes[MAX_PRIZES];
    float x = left;
    for (int i = 0, count = medal_prizes(ui, tables, row, prizes); i < count && x < right - 60;
         i++) {
        draw_icon(ui->canvas, ui_sprite(ui, prizes[i].icon), vec2(x + 11, middle + 12), 22);
        x += 36 + draw_text(ui->canvas, vec2(x + 26, middle + 12), prizes[i].name.text,
                            (TextStyle){.size = 13,
                                        .colour = rgb(PAPER),
                                        .face = FACE_MEDIUM,
                                        .room = right - x - 26});
    }
}

void medal_draw_progress(const Ui *ui, Progress progress, int feat, Box track) {
    widget_progress(ui, track, 2, (float)progress_feat_share(progress, feat));
}

void medal_draw_near(const Ui *ui, Progress progress, int feat, Box box) {
    const FeatRow *row = &progress.tables->feats.rows[feat];
    const float middle = box_centre(box).y, left = box.x + box.height + 8,
                right = box.x + box.width;
    medal_draw(ui, row, vec2(box.x + box.height / 2, middle), box.height - 6, false);
    draw_text(
        ui->canvas, vec2(left, middle - 10), medal_task(ui, progress.tables, row).text,
        (TextStyle){.size = 13, .colour = rgb(PAPER), .face = FACE_MEDIUM, .room = right - left});
    medal_draw_progress(ui, progress, feat, (Box){left, middle + 8, right - left - 76, 7});
    draw_text(ui->canvas, vec2(right - 32, middle + 11),
              short_string("%d%%", (int)(100 * progress_feat_share(progress, feat))).text,
              (TextStyle){.size = 13, .colour = rgb(0x7FE6FF), .align = ALIGN_RIGHT});
    Prize prizes[MAX_PRIZES];
    if (medal_prizes(ui, progress.tables, row, prizes))
        draw_icon(ui->canvas, ui_sprite(ui, prizes[0].icon), vec2(right - 13, middle + 12), 24);
}
