/* The campaign's map: a row of levels for each chapter, and a sheet about the one in focus. */
#include "screens/storm/front.h"

#include "ui/list.h"
#include "views/storm/medals.h"
#include "views/storm/neon.h"

enum { COLUMNS = 6, ROW_HEIGHT = 106 };

static const Box SHEET = {906, 124, 338, 526};

typedef struct Campaign {
    Front front;
    int mode;
    List tiles;
    int *levels; /* The row for each tile. A chapter's last line is filled up with NO_ROW. */
    int64_t *best_scores; /* By row. */
} Campaign;

static const ModeRow *level_at(const Campaign *screen, int tile) {
    return &screen->front.progress.tables->levels.rows[screen->levels[tile]];
}

static void add_chapter(Campaign *screen, const int *order, int chapter) {
    const StormTables *tables = screen->front.progress.tables;
    for (int i = 0; i < tables->levels.count; i++)
        if (tables->levels.rows[order[i]].chapter == chapter)
            screen->levels[screen->tiles.count++] = order[i];
    while (screen->tiles.count % COLUMNS) screen->levels[screen->tiles.count++] = NO_ROW;
}

static int lock_of(const Campaign *screen, int tile) {
    return storm_chapter_lock(screen->front.progress, level_at(screen, tile)->chapter);
}

/* The focus begins on the first open level that has no medal. */
static void focus_next_level(Campaign *screen) {
    for (int tile = screen->tiles.count - 1; tile >= 0; tile--)
        if (screen->levels[tile] != NO_ROW && lock_of(screen, tile) == NO_ROW &&
            storm_level_medal(screen->front.progress, screen->levels[tile]) == MEDAL_NONE)
            list_focus(&screen->tiles, tile);
}

/* The mode is the one that was chosen, or else the first that has levels. */
static int find_mode(const Front *front) {
    const StormTables *tables = front->progress.tables;
    int mode = front_last_choice(front, "modes");
    for (int row = 0; row < tables->modes.count; row++)
        if (mode == NO_ROW || !tables->modes.rows[mode].levels) mode = row;
    return mode;
}

static void enter(Scene *scene) {
    Campaign *screen = (Campaign *)scene;
    Front *front = &screen->front;
    front_open(scene);
    const StormTables *tables = front->progress.tables;
    const int *levels = front_rows_in_order(front, "levels"),
              *chapters = front_rows_in_order(front, "chapters");
    screen->mode = find_mode(front);
    screen->tiles = (List){{206, 122, 684, 5 * ROW_HEIGHT}, ROW_HEIGHT, .columns = COLUMNS};
    screen->levels = ARENA_ARRAY(&front->arena, int,
                                 tables->levels.count + COLUMNS * (tables->chapters.count + 1));
    for (int i = 0; i < tables->chapters.count; i++) add_chapter(screen, levels, chapters[i]);
    add_chapter(screen, levels, NO_ROW);
    screen->best_scores = ARENA_ARRAY(&front->arena, int64_t, tables->levels.count);
    for (int level = 0; level < tables->levels.count; level++)
        screen->best_scores[level] = front_best(front, (Course){screen->mode, level}, "score");
    focus_next_level(screen);
}

static void act(Scene *scene, Action action) {
    Campaign *screen = (Campaign *)scene;
    const Ui *ui = front_ui(&screen->front);
    const bool coop = action == ACTION_PANEL;
    const int tile = list_act(&screen->tiles, ui, coop ? ACTION_CONFIRM : action);
    if (action == ACTION_BACK) front_go_back(scene);
    if (tile == NOTHING_CHOSEN) return;
    if (screen->levels[tile] == NO_ROW || lock_of(screen, tile) != NO_ROW)
        ui_sound(ui, "ui-denied");
    else
        front_start(&screen->front, (Course){screen->mode, screen->levels[tile]}, 0, coop);
}

static void draw_tile(const Campaign *screen, int tile) {
    const Ui *ui = front_ui(&screen->front);
    const Box box = box_grown(list_box(&screen->tiles, tile), -5);
    const bool focused = tile == screen->tiles.focus;
    if (screen->levels[tile] == NO_ROW) {
        if (focused) widget_tile(ui, box, true, false, SLATE);
        return;
    }
    const ModeRow *level = level_at(screen, tile);
    const bool is_open = lock_of(screen, tile) == NO_ROW;
    const Medal medal = storm_level_medal(screen->front.progress, screen->levels[tile]);
    const Vec2 centre = {box_centre(box).x, box.y + 38};
    widget_tile(ui, box, focused, medal == MEDAL_GOLD, medal == MEDAL_GOLD ? GOLD : level->colour);
    if (is_open)
        front_draw_emblem(ui, level->art, centre, 58, level->colour, focused ? 0.5f : 0.2f);
    else
        neon_draw(ui->canvas, neon_load(ui, "storm-lock"),
                  (SpritePlacement){.at = {centre.x, centre.y + 10}, .width = 36},
                  rgba(SLATE, 0.8f));
    draw_text(ui->canvas, vec2(box.x + 8, box.y + 13), level->id,
              (TextStyle){.size = 12, .colour = rgb(MIST), .room = 24});
    for (Medal each = MEDAL_BRONZE; is_open && each <= MEDAL_GOLD; each++)
        storm_medal_draw(ui, each, vec2(centre.x + 26 * ((float)each - 2), box.y + box.height - 16),
                         24, each <= medal);
}

static void draw_chapter(const Campaign *screen, int tile) {
    const Ui *ui = front_ui(&screen->front);
    const StormTables *tables = screen->front.progress.tables;
    const int row = level_at(screen, tile)->chapter, lock = lock_of(screen, tile);
    if (row == NO_ROW) return;
    const ChapterRow *chapter = &tables->chapters.rows[row];
    const float y = box_centre(list_box(&screen->tiles, tile)).y;
    draw_text(ui->canvas, vec2(36, lock == NO_ROW ? y : y - 18), NAME_OF(chapter),
              (TextStyle){.size = 20,
                          .colour = rgb(lock == NO_ROW ? chapter->colour : SLATE),
                          .face = FACE_BLACK,
                          .outline = 2,
                          .room = 162});
    if (lock != NO_ROW)
        draw_paragraph(
            ui->canvas, vec2(36, y + 14),
            DESCRIPTION_OF(ui, STORM_SCHEMA, tables, &tables->feats.rows[lock], NULL).text,
            (TextStyle){.size = 13, .colour = rgb(MIST), .face = FACE_MEDIUM, .room = 162}, 2);
}

static void draw_sheet(const Campaign *screen, int tile) {
    const Ui *ui = front_ui(&screen->front);
    const StormTables *tables = screen->front.progress.tables;
    const ModeRow *level = level_at(screen, tile);
    const float x = box_centre(SHEET).x, room = SHEET.width - 40;
    const int row = screen->levels[tile];
    front_draw_emblem(ui, level->art, vec2(x, SHEET.y + 84), 116, level->colour, 0.4f);
    widget_name(ui, vec2(x, SHEET.y + 170), NAME_OF(level), 26, room);
    widget_prose(ui, vec2(x, SHEET.y + 224),
                 DESCRIPTION_OF(ui, STORM_SCHEMA, tables, level, NULL).text, PAPER, room, 3);
    storm_goal_draw(ui, level, box_around(vec2(x, SHEET.y + 286), room, 34));
    widget_prose(ui, vec2(x, SHEET.y + 322), front_terms(ui, level).text, MIST, room, 1);
    widget_prose(ui, vec2(x, SHEET.y + 344),
                 level->death_rewinds ? "A death restarts the wave, and resets the multiplier."
                 : level->death_resets_multiplier ? "A death resets the multiplier."
                                                  : "",
                 MIST, room, 1);
    storm_medals_draw_list(ui, level, storm_level_medal(screen->front.progress, row),
                           (Box){SHEET.x + 16, SHEET.y + 364, SHEET.width - 32, 108});
    widget_row(ui, (Box){SHEET.x + 16, SHEET.y + 478, SHEET.width - 32, 32}, "Best score",
               NUMBER_TEXT(screen->best_scores[row]), 0x8FB8FF, true);
}

static void render(Scene *scene) {
    const Campaign *screen = (Campaign *)scene;
    const Ui *ui = front_ui(&screen->front);
    const StormProgress progress = screen->front.progress;
    front_draw(&screen->front, "CAMPAIGN",
               say(ui, "{count} of {most} medals", NUMBER_TEXT(storm_medal_count(progress)),
                   NUMBER_TEXT((int64_t)MEDAL_GOLD * progress.tables->levels.count))
                   .text);
    for (int tile = screen->tiles.first; tile < list_end(&screen->tiles); tile++) {
        if (tile % COLUMNS == 0) draw_chapter(screen, tile);
        draw_tile(screen, tile);
    }
    list_draw_scrollbar(&screen->tiles, ui);
    widget_sheet(ui, SHEET);
    if (screen->tiles.count && screen->levels[screen->tiles.focus] != NO_ROW)
        draw_sheet(screen, screen->tiles.focus);
    WIDGET_PROMPTS(ui, vec2(PAGE_WIDTH / 2.0f, 684), {ACTION_CONFIRM, "Play"},
                   {ACTION_PANEL, "Co-op"}, {ACTION_BACK, "Back"});
}

const SceneType STORM_CAMPAIGN_SCREEN = {.name = "campaign",
                                         .size = sizeof(Campaign),
                                         .enter = enter,
                                         .act = act,
                                         .update = front_update,
                                         .render = render,
                                         .exit = front_close};
