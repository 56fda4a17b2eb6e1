#include "views/tide/blow_count.h"

#include "ui/widgets.h"

enum { FEWEST_KILLS = 100 };
static const float HELD_SECONDS = 1.6f, DECAY_SECONDS = 30;

/* Late in a run every blow kills hundreds, so only those that rival the recent best are shown. */
void blow_count_advance(BlowCount *count, const TideSnapshot *seen, float seconds) {
    const BlowSnapshot blow = seen->blow;
    count->age += seconds;
    count->seconds_left -= seconds;
    count->kills_to_beat *= 1 - min_f(seconds / DECAY_SECONDS, 1);
    if (blow.serial != count->blow.serial &&
        (float)blow.kills >= max_f(count->kills_to_beat, FEWEST_KILLS))
        *count = (BlowCount){.blow.serial = blow.serial, .shown_kills = (float)blow.kills / 2};
    if (blow.serial == count->blow.serial && blow.kills > count->blow.kills) {
        count->blow = blow;
        count->kills_to_beat = (float)blow.kills;
        count->seconds_left = HELD_SECONDS;
    }
    count->shown_kills += ((float)count->blow.kills - count->shown_kills) * min_f(14 * seconds, 1);
}

/* The number is set at one of a few sizes, since each new size needs new glyphs. */
void blow_count_draw(const BlowCount *count, const Ui *ui) {
    if (count->seconds_left <= 0) return;
    const Box window = canvas_visible(ui->canvas);
    const float arrived = ease_out(count->age, 0.2f),
                opacity = min_f(arrived, 3 * count->seconds_left);
    const bool is_huge = count->shown_kills >= 1000;
    const Vec2 at = {window.x + window.width - 24 + 40 * (1 - arrived), window.y + 232};
    draw_mask(ui->canvas, LAYER_PAINT, MASK_SOFT, vec2(at.x - 50, at.y + 12), 170, 0.42f,
              rgba(INK, 0.9f * opacity));
    draw_text(ui->canvas, at, format_grouped(round_i(count->shown_kills)).text,
              (TextStyle){.size = is_huge ? 52 : 36,
                          .colour = rgba(is_huge ? GOLD : CREAM, opacity),
                          .face = FACE_BLACK,
                          .align = ALIGN_RIGHT,
                          .outline = 3});
    draw_text(ui->canvas, vec2(at.x, at.y + (is_huge ? 36 : 28)), "IN ONE BLOW",
              (TextStyle){.size = 15,
                          .colour = rgba(WHITE, opacity),
                          .face = FACE_BLACK,
                          .align = ALIGN_RIGHT,
                          .outline = 3,
                          .tracking = 3,
                          .room = 260});
}
