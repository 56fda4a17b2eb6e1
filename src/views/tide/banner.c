#include "views/tide/banner.h"

#include "ui/description.h"
#include "ui/widgets.h"

static const float SHOWN_SECONDS = 3.5f;

void tide_banner_feed(TideBanner *banner, const TideTables *tables, const Event *event) {
    if (event->kind == TIDE_WAVE_ANNOUNCED) {
        *banner = (TideBanner){tables->waves.rows[event->row].herald, "", PAPER,
                               .seconds_left = SHOWN_SECONDS};
    } else if (event->kind == TIDE_BOSS_CAME) {
        const TideFoeRow *boss = &tables->foes.rows[event->row];
        *banner = (TideBanner){NAME_OF(boss), boss->description, 0xFF8FB8, SHOWN_SECONDS,
                               boss,          NO_PLAYER};
    } else if (event->kind == TIDE_BLESSED) {
        const PickupRow *shrine = &tables->pickups.rows[event->row];
        *banner = (TideBanner){NAME_OF(shrine), shrine->description, shrine->colour, SHOWN_SECONDS,
                               shrine,          event->player};
    }
}

static FilledText filled_line(const TideBanner *banner, const Ui *ui, const TideSnapshot *seen) {
    const Preview preview =
        preview_of(banner->player == NO_PLAYER ? NULL : &seen->mechanics, banner->player, 1);
    return ui_fill_quotes(ui, (Tables){.schema = &TIDE_SCHEMA, .rows = seen->tables}, banner->row,
                          banner->line, &preview.scope);
}

void tide_banner_draw(const TideBanner *banner, const Ui *ui, const TideSnapshot *seen) {
    if (banner->seconds_left <= 0) return;
    const float arrived = ease_out(SHOWN_SECONDS - banner->seconds_left, 0.4f),
                opacity = min_f(arrived, banner->seconds_left * 2);
    const Vec2 at = {PAGE_WIDTH / 2.0f, canvas_visible(ui->canvas).y + 164};
    draw_mask(ui->canvas, LAYER_PAINT, MASK_SOFT, vec2(at.x, at.y + 10), 520, 0.13f,
              rgba(INK, 0.9f * opacity));
    draw_text(ui->canvas, at, banner->title,
              (TextStyle){.size = 28,
                          .colour = rgba(banner->colour, opacity),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .outline = 3,
                          .tracking = 1,
                          .room = 900});
    draw_text(ui->canvas, vec2(at.x, at.y + 30),
              banner->row ? filled_line(banner, ui, seen).text : banner->line,
              (TextStyle){.size = 16,
                          .colour = rgba(PAPER, opacity),
                          .face = FACE_MEDIUM,
                          .align = ALIGN_CENTRE,
                          .outline = 2,
                          .room = 900});
}
