#include "screens/storm/feat_line.h"

#include "render/text.h"
#include "ui/description.h"
#include "views/storm/neon.h"

ShortString storm_feat_reward(const Ui *ui, const StormTables *tables, const StormFeatRow *feat) {
    if (feat->unlocks.ship != NO_ROW)
        return say(ui, "New ship: {name}", NAME_OF(&tables->ships.rows[feat->unlocks.ship]));
    if (feat->unlocks.chapter != NO_ROW)
        return say(ui, "New chapter: {name}",
                   NAME_OF(&tables->chapters.rows[feat->unlocks.chapter]));
    return (ShortString){{0}};
}

void storm_feat_draw_line(const Ui *ui, const StormTables *tables, int feat, Box box) {
    const StormFeatRow *row = &tables->feats.rows[feat];
    const float middle = box_centre(box).y, left = box.x + box.height + 8,
                room = box.x + box.width - left;
    const ShortString reward = storm_feat_reward(ui, tables, row);
    neon_draw(ui->canvas, neon_load(ui, row->icon),
              (SpritePlacement){.at = {box.x + box.height / 2, middle}, .width = box.height - 6},
              rgb(GOLD));
    draw_text(ui->canvas, vec2(left, middle - 10), NAME_OF(row),
              (TextStyle){.size = 15, .colour = rgb(GOLD), .face = FACE_BLACK, .room = room});
    draw_text(ui->canvas, vec2(left, middle + 10),
              *reward.text ? reward.text : DESCRIPTION_OF(ui, STORM_SCHEMA, tables, row, NULL).text,
              (TextStyle){.size = 13, .colour = rgb(PAPER), .face = FACE_MEDIUM, .room = room});
}
