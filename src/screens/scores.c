/* The High Scores screen: the non-empty leaderboards on the left, and the selected one's runs on
 * the right. */
#include "screens/screens.h"

#include "base/sort.h"
#include "platform/wall_clock.h"
#include "profile/leaderboard.h"
#include "screens/parts/run_row.h"
#include "ui/list.h"
#include "ui/widgets.h"

static const Box SHEET = {412, 130, 836, 500};

typedef struct Board {
    const RunInfo *best[LEADERBOARD_LENGTH];
    int count;
} Board;

typedef struct Scores {
    Scene scene;
    Board *boards;
    List board_list, run_list;
    bool on_runs;
    Arena arena;
} Scores;

static int by_kind(const void *left, const void *right) {
    const RunInfo *a = ((const Board *)left)->best[0], *b = ((const Board *)right)->best[0];
    const int games = strcmp(b->game.text, a->game.text),
              tables = strcmp(a->tables.text, b->tables.text),
              kinds = strcmp(a->kind.text, b->kind.text);
    if (a->rules != b->rules) return a->rules > b->rules ? -1 : 1;
    return tables  ? tables
           : games ? games
           : kinds ? kinds
                   : (a->players > b->players) - (a->players < b->players);
}

static const Board *selected_board(const Scores *screen) {
    return &screen->boards[screen->board_list.focus];
}

static void show_board(Scores *screen) {
    screen->run_list = (List){.box = {SHEET.x + 12, SHEET.y + 40, SHEET.width - 24, 450},
                              .row_height = 45,
                              .count = selected_board(screen)->count};
}

/* Builds the list of leaderboards, and selects the one that the latest ranked run belongs to. */
static void enter(Scene *scene) {
    Scores *screen = (Scores *)scene;
    const Archive *archive = &((App *)scene->context)->profile.archive;
    List *list = &screen->board_list;
    *list = (List){.box = {32, 126, 364, 508}, .row_height = 63.5f};
    screen->boards = ARENA_ARRAY(&screen->arena, Board, archive->count + 1);
    const RunInfo *latest = NULL;
    for (int i = 0; i < archive->count; i++) {
        const RunInfo *run = &archive->runs[i];
        Board *board = &screen->boards[list->count];
        if (!run->ranked) continue;
        board->count = leaderboard_list(archive, run, board->best);
        if (!latest) latest = board->best[0];
        list->count += board->best[0] == run;
    }
    sort_stable(screen->boards, list->count, sizeof(Board), by_kind);
    for (int i = 0; i < list->count; i++)
        if (screen->boards[i].best[0] == latest) list_focus(list, i);
    show_board(screen);
}

static void leave(Scene *scene) {
    arena_release(&((Scores *)scene)->arena);
}

static void act(Scene *scene, Action action) {
    Scores *screen = (Scores *)scene;
    App *app = scene->context;
    const int board = screen->board_list.focus;
    if (action == ACTION_BACK) {
        ui_back(&app->ui);
        scenes_pop(&app->scenes);
    }
    if (screen->board_list.count == 0) return;
    if (action == ACTION_POINT || action == ACTION_CLICK)
        screen->on_runs = app->ui.pointer.x > SHEET.x;
    if (action == ACTION_EXTRA) {
        choose_rival(app, replay_of_run(app, selected_board(screen)->best[screen->run_list.focus]));
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        ui_sound(&app->ui, "ui-move");
        screen->on_runs = action == ACTION_RIGHT;
    } else if (!screen->on_runs) {
        screen->on_runs = list_act(&screen->board_list, &app->ui, action) != NOTHING_CHOSEN;
        if (screen->board_list.focus != board) show_board(screen);
    } else if (list_act(&screen->run_list, &app->ui, action) != NOTHING_CHOSEN) {
        const RunInfo *run = selected_board(screen)->best[screen->run_list.focus];
        watch_replay(app, archive_replay_path(&app->profile.archive, run->id.text).text,
                     &SCORES_SCREEN);
    }
}

static void draw_run(const Ui *ui, const RunInfo *run, int place, Box row, bool focused) {
    const float y = box_centre(row).y;
    const ShortString remarks = run_row_remarks(ui, run);
    TextStyle style = {.size = 20,
                       .colour = rgb(place == 0 ? GOLD : WHITE),
                       .face = FACE_BLACK,
                       .align = ALIGN_RIGHT,
                       .room = 166};
    if (focused)
        widget_tile(ui, row, true, false, GOLD);
    else if (place % 2 == 0)
        draw_pill(ui->canvas, row, 6, rgba(WHITE, 0.045f));
    draw_text(ui->canvas, vec2(row.x + 40, y), NUMBER_TEXT(place + 1), style);
    draw_text(ui->canvas, vec2(row.x + 220, y), NUMBER_TEXT(run->score), style);
    style = (TextStyle){.size = 15, .colour = rgb(MIST), .align = ALIGN_RIGHT, .room = 230};
    draw_text(ui->canvas, vec2(row.x + 296, y), format_clock((double)run->seconds).text, style);
    run_row_draw_build(ui, run, (Box){row.x + 322, y - 17, 240, 34});
    style.size = 13;
    style.face = FACE_MEDIUM;
    draw_text(ui->canvas, vec2(row.x + row.width - 14, y + (*remarks.text ? 9.0f : 0)),
              format_wall_time(run->time).text, style);
    style.colour = rgb(GOLD);
    draw_text(ui->canvas, vec2(row.x + row.width - 14, y - 9), remarks.text, style);
}

static void draw_boards(const Scores *screen, const Ui *ui) {
    const List *list = &screen->board_list;
    for (int i = list->first; i < list_end(list); i++) {
        const Box box = box_grown(list_box(list, i), -4);
        widget_tile(ui, box, i == list->focus && !screen->on_runs, i == list->focus, GOLD);
        run_row_draw_kind(ui, screen->boards[i].best[0], false, box);
    }
    list_draw_scrollbar(list, ui);
    widget_sheet(ui, SHEET);
    widget_caption(ui, vec2(SHEET.x + 184, SHEET.y + 24), "SCORE", GOLD);
    widget_caption(ui, vec2(SHEET.x + 272, SHEET.y + 24), "TIME", GOLD);
    for (int i = 0; i < screen->run_list.count; i++)
        draw_run(ui, selected_board(screen)->best[i], i, list_box(&screen->run_list, i),
                 screen->on_runs && i == screen->run_list.focus);
}

static void render(Scene *scene) {
    if (scene->covered) return;
    const Scores *screen = (Scores *)scene;
    const App *app = scene->context;
    const Ui *ui = &app->ui;
    const Vec2 foot = {PAGE_WIDTH / 2.0f, 668};
    widget_dim(ui, 1);
    widget_heading(ui, vec2(foot.x, 58), "HIGH SCORES", "The ten best of each kind of run", GOLD);
    if (screen->board_list.count > 0)
        draw_boards(screen, ui);
    else
        widget_empty_state(ui, "icon-trophy", "No scores yet",
                           "Finish a run of either game, and it is listed here with its replay.",
                           "");
    WIDGET_PROMPTS(ui, foot,
                   {ACTION_CONFIRM, screen->board_list.count == 0 ? NULL
                                    : screen->on_runs             ? "Watch the replay"
                                                                  : "Select"},
                   {ACTION_EXTRA, screen->board_list.count ? "Race" : NULL}, {ACTION_BACK, "Back"});
}

const SceneType SCORES_SCREEN = {.name = "scores",
                                 .size = sizeof(Scores),
                                 .overlay = true,
                                 .enter = enter,
                                 .act = act,
                                 .render = render,
                                 .exit = leave};
