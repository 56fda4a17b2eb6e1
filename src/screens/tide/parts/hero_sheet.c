#include "screens/tide/parts/hero_sheet.h"

#include "screens/tide/parts/ability.h"
#include "screens/tide/parts/browser.h"
#include "screens/tide/parts/tags.h"

static void draw_weapon(const Ui *ui, const WeaponRow *weapon, Box line) {
    draw_icon(ui->canvas, ui_sprite(ui, weapon->icon), vec2(line.x + 33, box_centre(line).y), 34);
    draw_text(ui->canvas, vec2(line.x + 66, box_centre(line).y), NAME_OF(weapon),
              (TextStyle){.size = 16, .colour = rgb(PAPER), .room = line.width - 78});
}

void hero_sheet_draw(const Ui *ui, const TideTables *tables, const HeroRow *hero, Box sheet) {
    const FilledText trait = ui_fill_quotes(ui, (Tables){.schema = &TIDE_SCHEMA, .rows = tables},
                                            hero, hero->trait, NULL);
    const float left = sheet.x + 12, width = sheet.width - 24, half = width / 2 - 2;
    browser_draw_portrait(ui, sheet, hero->sprite, true, NAME_OF(hero));
    tags_draw(ui, (TagLine){tables, hero->tags, SLATE, NULL},
              vec2(box_centre(sheet).x, sheet.y + 172), width);
    widget_prose(ui, vec2(box_centre(sheet).x, sheet.y + 232),
                 TIDE_DESCRIPTION(ui, tables, hero, NULL).text, MIST, width, 2);
    widget_prose(ui, vec2(box_centre(sheet).x, sheet.y + 286), trait.text, GOLD, width, 3);
    widget_row(ui, (Box){left, sheet.y + 324, half, 30}, "Health",
               NUMBER_TEXT(truncate_i64(hero->health)), PAPER, true);
    widget_row(ui, (Box){left + half + 4, sheet.y + 324, half, 30}, "Speed",
               NUMBER_TEXT(round_i(hero->speed)), PAPER, true);
    if (hero->weapon != NO_ROW)
        draw_weapon(ui, &tables->weapons.rows[hero->weapon], (Box){left, sheet.y + 356, width, 40});
    ability_draw_panel(ui, tables, hero, (Box){left, sheet.y + 398, width, ABILITY_PANEL_HEIGHT});
}
