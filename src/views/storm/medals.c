#include "views/storm/medals.h"

#include "ui/widgets.h"

static const struct {
    const char *name, *art;
    uint32_t colour;
} MEDALS[] = {
    [MEDAL_NONE] = {"No medal", "storm-medal-1", SLATE},
    [MEDAL_BRONZE] = {"Bronze", "storm-medal-1", 0xF0935A},
    [MEDAL_SILVER] = {"Silver", "storm-medal-2", 0xD5E4F5},
    [MEDAL_GOLD] = {"Gold", "storm-medal-3", 0xFFD23F},
};

uint32_t storm_medal_colour(Medal medal) {
    return MEDALS[medal].colour;
}

Neon storm_medal_art(const Ui *ui, Medal medal) {
    return neon_load(ui, MEDALS[medal].art);
}

const char *storm_medal_name(Medal medal) {
    return MEDALS[medal].name;
}

void storm_medal_draw(const Ui *ui, Medal medal, Vec2 centre, float width, bool earned) {
    if (earned)
        draw_glow(ui->canvas, LAYER_LIGHT, centre, 0.8f * width, rgba(MEDALS[medal].colour, 0.3f));
    neon_draw(ui->canvas, storm_medal_art(ui, medal),
              (SpritePlacement){.at = centre, .width = width},
              earned ? rgb(MEDALS[medal].colour) : rgba(SLATE, 0.45f));
}

void storm_medals_draw_list(const Ui *ui, const ModeRow *level, Medal earned, Box box) {
    const float height = box.height / MEDAL_GOLD;
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        const Box row = {box.x + height, box.y + height * ((float)medal - 1), box.width - height,
                         height};
        const int64_t score = truncate_i64(medal_score(level, medal));
        storm_medal_draw(ui, medal, vec2(box.x + height / 2 + 4, box_centre(row).y), height - 4,
                         medal <= earned);
        widget_row(ui, row, MEDALS[medal].name, score > 0 ? NUMBER_TEXT(score) : "Any win",
                   medal <= earned ? MEDALS[medal].colour : PAPER, false);
    }
}

ShortString storm_goal_text(const Ui *ui, const ModeRow *level) {
    switch (level->goal) {
    case GOAL_SCORE:
        return say(
            ui, level->gun == NO_ROW ? "Reach {count} points with no gun" : "Reach {count} points",
            NUMBER_TEXT(truncate_i64(level->medals.bronze)));
    case GOAL_SURVIVE: return say(ui, level->gun == NO_ROW ? "Survive with no gun" : "Survive");
    case GOAL_CLEAR: return say(ui, "Destroy every foe in time");
    case GOAL_ESCORT: return say(ui, "Keep the barge afloat");
    case GOAL_NONE: break;
    }
    return (ShortString){{0}};
}

void storm_goal_draw(const Ui *ui, const ModeRow *level, Box box) {
    static const char *const ICONS[] = {[GOAL_SCORE] = "storm-goal-score",
                                        [GOAL_SURVIVE] = "storm-goal-survive",
                                        [GOAL_CLEAR] = "storm-goal-clear",
                                        [GOAL_ESCORT] = "storm-goal-escort"};
    if (level->goal == GOAL_NONE) return;
    const float y = box_centre(box).y;
    draw_pill(ui->canvas, box, 6, rgba(0x080B18, 0.6f));
    neon_draw(ui->canvas,
              neon_load(ui, level->gun == NO_ROW ? "storm-goal-unarmed" : ICONS[level->goal]),
              (SpritePlacement){.at = {box.x + 22, y}, .width = box.height - 6}, rgb(0x7FE6FF));
    draw_text(
        ui->canvas, vec2(box_centre(box).x + 14, y), storm_goal_text(ui, level).text,
        (TextStyle){
            .size = 15, .colour = rgb(0x7FE6FF), .align = ALIGN_CENTRE, .room = box.width - 56});
}
