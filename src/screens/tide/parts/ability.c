#include "screens/tide/parts/ability.h"

#include "screens/parts/trigger_text.h"

bool ability_is_held(const Devices *devices, Device device) {
    return devices_held(devices, device, CONTROL_ABILITY) ||
           devices_held(devices, device, CONTROL_BOMB);
}

/* Returns the first trigger that the ability button sets off, or NULL. */
static const Trigger *trigger_of(const HeroRow *hero) {
    for (int i = 0; i < hero->triggers.count; i++)
        if (hero->triggers.rows[i].on == ON_ABILITY || hero->triggers.rows[i].on == ON_RELEASE)
            return &hero->triggers.rows[i];
    return NULL;
}

FilledText ability_description(const Ui *ui, const TideTables *tables, const HeroRow *hero,
                               const FormulaScope *scope) {
    const Glossary glossary = readout_glossary(ui, tables);
    const Trigger *trigger = trigger_of(hero);
    return *hero->ability_description || !trigger
               ? ui_fill_quotes(ui, glossary.tables, hero, hero->ability_description, scope)
               : triggers_summary(&glossary, (Triggers){.rows = trigger, .count = 1});
}

ShortString ability_cooldown(const Ui *ui, const HeroRow *hero, const FormulaScope *scope) {
    const Trigger *trigger = trigger_of(hero);
    if (!trigger || !number_is_set(trigger->cooldown)) return (ShortString){{0}};
    const Formula *formula = trigger->cooldown.formula;
    if (formula && !formula_has_present_value(formula, scope)) return (ShortString){{0}};
    return format_styled(ui, formula ? formula_evaluate(formula, scope) : trigger->cooldown.value,
                         AS_SECONDS);
}

void ability_draw_panel(const Ui *ui, const TideTables *tables, const HeroRow *hero, Box box) {
    if (!*hero->ability_name) return;
    Canvas *canvas = ui->canvas;
    const Vec2 icon = {box.x + 33, box_centre(box).y};
    const float left = box.x + 66, right = box.x + box.width - 12;
    draw_pill(canvas, box, 6, rgba(GOLD, 0.08f));
    draw_mask(canvas, LAYER_PAINT, MASK_DISC, icon, 26, 1, rgb(0x5A3A24));
    draw_ring(canvas, LAYER_PAINT, icon, 26, 2, rgb(GOLD));
    draw_icon(canvas, ui_sprite(ui, hero_ability_icon(hero)), icon, 42);
    const float cooldown_width =
        draw_text(canvas, vec2(right, box.y + 17),
                  ability_cooldown(ui, hero, &(FormulaScope){.level = 1}).text,
                  (TextStyle){.size = 14, .colour = rgb(PAPER), .align = ALIGN_RIGHT, .room = 60});
    draw_text(canvas, vec2(left, box.y + 17), hero->ability_name,
              (TextStyle){.size = 16,
                          .colour = rgb(GOLD),
                          .face = FACE_BLACK,
                          .room = right - left - cooldown_width - 8});
    draw_paragraph(
        canvas, vec2(left, box.y + 48), ability_description(ui, tables, hero, NULL).text,
        (TextStyle){.size = 13, .colour = rgb(MIST), .face = FACE_MEDIUM, .room = right - left + 6},
        2);
}
