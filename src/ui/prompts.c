#include "ui/prompts.h"

#include "render/panel.h"
#include "render/text.h"

enum { KEY_GAP = 10, PROMPT_GAP = 26 };

static const TextStyle ON_KEY = {.size = 12,
                                 .colour = {11, 14, 26, 255},
                                 .face = FACE_BLACK,
                                 .align = ALIGN_CENTRE},
                       BESIDE_KEY = {.size = 14, .face = FACE_MEDIUM, .outline = 1.5f, .room = 420};

float key_cap_width(const Ui *ui, const char *label) {
    return *label ? max_f(24, text_width(ui->canvas, label, ON_KEY) + 14) : 0;
}

static void draw_cap(const Ui *ui, Box cap, const char *label, bool lit) {
    const float corner = ui->devices->active_pad ? 11 : 5;
    draw_pill(ui->canvas, (Box){cap.x, cap.y + 1, cap.width, 25}, corner, rgb(0x070912));
    draw_pill(ui->canvas, cap, corner, rgb(lit ? WHITE : 0xC9D6E2));
    draw_text(ui->canvas, box_centre(cap), label, ON_KEY);
}

void draw_key_cap(const Ui *ui, Vec2 left, const char *label) {
    draw_cap(ui, (Box){left.x, left.y - 12, key_cap_width(ui, label), 22}, label, false);
}

static float key_width(const Ui *ui, Action action) {
    return key_cap_width(ui, key_name_of_action(ui->devices, action).text);
}

static float prompt_width(const Ui *ui, Action action, const char *label) {
    return key_width(ui, action) + KEY_GAP + text_width(ui->canvas, label, BESIDE_KEY);
}

float widget_key(const Ui *ui, Vec2 left, Action action) {
    const float width = key_width(ui, action);
    const Box cap = {left.x, left.y - 12, width, 22};
    if (width == 0) return 0;
    ui_add_hotspot(ui, cap, action);
    draw_cap(ui, cap, key_name_of_action(ui->devices, action).text, ui_points_at(ui, cap));
    return width;
}

float widget_prompt(const Ui *ui, Vec2 left, Action action, const char *label) {
    const float width = prompt_width(ui, action, label);
    const Box reach = box_grown((Box){left.x, left.y - 12, width, 24}, 7);
    TextStyle style = BESIDE_KEY;
    style.colour = rgb(ui_points_at(ui, reach) ? WHITE : 0xA9B6CC);
    if (ui_points_at(ui, reach)) draw_pill(ui->canvas, reach, 9, rgba(WHITE, 0.1f));
    ui_add_hotspot(ui, reach, action);
    draw_text(ui->canvas, vec2(left.x + widget_key(ui, left, action) + KEY_GAP, left.y - 1), label,
              style);
    return width + PROMPT_GAP;
}

void widget_prompts(const Ui *ui, Vec2 centre, const Prompt *prompts, int count) {
    Vec2 at = {centre.x + PROMPT_GAP / 2.0f, centre.y};
    for (const Prompt *prompt = prompts; prompt < prompts + count; prompt++)
        if (prompt->label)
            at.x -= (prompt_width(ui, prompt->action, prompt->label) + PROMPT_GAP) / 2;
    for (const Prompt *prompt = prompts; prompt < prompts + count; prompt++)
        if (prompt->label) at.x += widget_prompt(ui, at, prompt->action, prompt->label);
}
