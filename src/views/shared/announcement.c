#include "views/shared/announcement.h"

#include "render/draw.h"
#include "render/text.h"

enum { MAX_ANNOUNCEMENT_LINES = 4 };
static const float ANNOUNCEMENT_SECONDS = 3.5f;

void announcement_draw(const MechanicsHud *hud, const Ui *ui, const MechanicsSnapshot *seen,
                       GameTime now, Vec2 at) {
    const float age = (float)time_to_seconds(now - seen->announced_at);
    if (!seen->announcement || !*seen->announcement) return;
    /* A long text stays for as long as it takes to read. */
    const float seconds = clamp_f((float)strlen(seen->announcement) / 18, ANNOUNCEMENT_SECONDS, 10);
    if (age >= seconds) return;
    const float arrived = ease_out(age + 0.05f, 0.35f),
                opacity = min_f(arrived, 2 * (seconds - age));
    const TextStyle style = {.size = 24,
                             .colour = rgba(hud->is_neon ? WHITE : CREAM, opacity),
                             .face = FACE_BLACK,
                             .align = ALIGN_CENTRE,
                             .outline = 3,
                             .tracking = hud->is_neon ? 3 : 1,
                             .room = min_f(canvas_visible(ui->canvas).width - 160, 900)};
    const Vec2 size = paragraph_size(ui->canvas, seen->announcement, style, MAX_ANNOUNCEMENT_LINES);
    const float half = size.x / 2;
    at.y += max_f(size.y / 2 - 0.65f * style.size, 0);
    /* In Prism Storm a dark backing would hide foes, and one touch of them kills. */
    if (!hud->is_neon)
        draw_mask(ui->canvas, LAYER_PAINT, MASK_SOFT, at, half + 220, (20 + size.y) / (half + 220),
                  rgba(INK, 0.85f * opacity));
    draw_paragraph(ui->canvas, at, seen->announcement, style, MAX_ANNOUNCEMENT_LINES);
    for (int side = -1; side <= 1; side += 2)
        draw_streak(ui->canvas, LAYER_PAINT,
                    vec2(at.x + (float)side * (half + 16 + 110 * arrived), at.y),
                    vec2(at.x + (float)side * (half + 16), at.y), 3, rgba(hud->accent, opacity));
}
