/* The Feats screen: each feat's goal, the player's progress towards it, and its reward. */
#include "screens/storm/front.h"

#include "screens/storm/feat_line.h"
#include "ui/list.h"
#include "views/storm/neon.h"

typedef struct Feats {
    Front front;
    List tiles;
    int *rows;
} Feats;

static void enter(Scene *scene) {
    Feats *screen = (Feats *)scene;
    front_open(scene);
    screen->rows = front_rows_in_order(&screen->front, "feats");
    screen->tiles =
        (List){{40, 120, 1200, 534}, 89, 3, .count = screen->front.progress.tables->feats.count};
}

static void act(Scene *scene, Action action) {
    if (action == ACTION_BACK)
        front_go_back(scene);
    else
        list_act(&((Feats *)scene)->tiles, front_ui((Front *)scene), action);
}

static void draw_tile(const Feats *screen, int row, Box box, bool focused) {
    const Ui *ui = front_ui(&screen->front);
    const StormProgress progress = screen->front.progress;
    const StormFeatRow *feat = &progress.tables->feats.rows[row];
    const bool earned = account_has_feat(progress.account, feat->id);
    const float left = box.x + 74, room = box.width - 86;
    const Box track = {left, box.y + box.height - 13, room, 5};
    widget_tile(ui, box, focused, earned, GOLD);
    neon_draw(ui->canvas, neon_load(ui, feat->icon),
              (SpritePlacement){.at = {box.x + 38, box_centre(box).y}, .width = 54},
              earned ? rgb(GOLD) : rgba(0x8FA4D8, 0.7f));
    draw_text(ui->canvas, vec2(left, box.y + 18), NAME_OF(feat),
              (TextStyle){.size = 15,
                          .colour = rgb(earned ? GOLD : PAPER),
                          .face = FACE_BLACK,
                          .room = room / 2});
    draw_text(
        ui->canvas, vec2(left + room, box.y + 18),
        storm_feat_reward(ui, progress.tables, feat).text,
        (TextStyle){.size = 12, .colour = rgb(0x7FE6FF), .align = ALIGN_RIGHT, .room = room / 2});
    draw_paragraph(ui->canvas, vec2(left, box.y + 45),
                   DESCRIPTION_OF(ui, STORM_SCHEMA, progress.tables, feat, NULL).text,
                   (TextStyle){.size = 13, .colour = rgb(MIST), .face = FACE_MEDIUM, .room = room},
                   2);
    if (earned) return;
    draw_pill(ui->canvas, track, 2, rgb(0x080B18));
    widget_bar(ui, track, (float)account_feat_share(progress.account, GOAL_OF(feat)), 0xBFF2FF,
               STORM_UI.accent);
}

static void render(Scene *scene) {
    const Feats *screen = (Feats *)scene;
    const Ui *ui = front_ui(&screen->front);
    const StormProgress progress = screen->front.progress;
    int earned = 0;
    for (int row = 0; row < screen->tiles.count; row++)
        earned += account_has_feat(progress.account, progress.tables->feats.rows[row].id);
    front_draw(
        &screen->front, "FEATS",
        say(ui, "{count} of {most} earned", NUMBER_TEXT(earned), NUMBER_TEXT(screen->tiles.count))
            .text);
    for (int i = screen->tiles.first; i < list_end(&screen->tiles); i++)
        draw_tile(screen, screen->rows[i], box_grown(list_box(&screen->tiles, i), -4),
                  i == screen->tiles.focus);
    list_draw_scrollbar(&screen->tiles, ui);
    WIDGET_PROMPTS(ui, vec2(PAGE_WIDTH / 2.0f, 684), {ACTION_BACK, "Back"});
}

const SceneType STORM_FEATS_SCREEN = {.name = "feats",
                                      .size = sizeof(Feats),
                                      .enter = enter,
                                      .act = act,
                                      .update = front_update,
                                      .render = render,
                                      .exit = front_close};
