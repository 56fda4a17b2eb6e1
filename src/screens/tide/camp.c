/* The camp: choosing a hero, a stage and a danger, and the way to all else between runs. */
#include "screens/tide/front.h"

#include "platform/wall_clock.h"
#include "profile/records.h"
#include "screens/screens.h"
#include "screens/tide/browser.h"

typedef enum Shelf { HEROES, STAGES, DANGERS, LENGTHS, SHELF_COUNT, BUTTONS = SHELF_COUNT } Shelf;
enum { SET_OUT, DAILY, SHOP, FEATS, CODEX, BACK };

static const struct {
    const char *caption, *table, *option;
    Lockable lockable;
    Box box;
    int columns;
} SHELVES[SHELF_COUNT] = {
    {"HERO", "heroes", "hero", LOCKABLE_HERO, {372, 140, 880, 118}, 8},
    {"STAGE", "stages", "stage", LOCKABLE_STAGE, {372, 290, 880, 168}, 4},
    {"DANGER", "dangers", "danger", LOCKABLE_DANGER, {372, 490, 636, 118}, 6},
    {"LENGTH", NULL, "endless", LOCKABLE_ENDLESS, {1032, 490, 220, 118}, 2},
};

typedef struct Camp {
    Browser browser; /* for its backdrop and its buttons */
    List shelves[SHELF_COUNT];
    int *rows[SHELF_COUNT];
    int chosen[SHELF_COUNT]; /* a place on the shelf */
    Shelf focus;
    Setup daily; /* settled */
} Camp;

/* What a tile and the sheet show. */
typedef struct Option {
    const char *id, *name, *description, *sprite;
    int lock; /* a feat, or NO_ROW */
} Option;

static Option option_at(const Camp *camp, Shelf shelf, int place) {
    const Progress progress = camp->browser.progress;
    const TideTables *tables = progress.tables;
    if (shelf == LENGTHS)
        return place ? (Option){"1", "Endless",
                                "The night never ends. The last boss comes again and again, and "
                                "each time all is harder.",
                                "icon-endless", progress_lock(progress, LOCKABLE_ENDLESS, 0)}
                     : (Option){"0", "Until dawn", "Slay the last boss to win.", "icon-glass",
                                NO_ROW};
    const int row = camp->rows[shelf][place],
              lock = progress_lock(progress, SHELVES[shelf].lockable, row);
#define OPTION(table, picture)                                                                     \
    (Option) {                                                                                     \
        tables->table.rows[row].id, NAME_OF(&tables->table.rows[row]),                             \
            tables->table.rows[row].description, tables->table.rows[row].picture, lock             \
    }
    return shelf == HEROES   ? OPTION(heroes, sprite)
           : shelf == STAGES ? OPTION(stages, icon)
                             : OPTION(dangers, icon);
#undef OPTION
}

static Words last_heading(Shelf shelf) {
    return words("last_%s", SHELVES[shelf].option);
}

/* What was chosen last time; or else the usual row; or else the first that is open. */
static int first_choice(const Camp *camp, Shelf shelf) {
    const TideRules *rules = &camp->browser.progress.tables->rules;
    const char *usual = shelf == HEROES   ? rules->first_hero
                        : shelf == STAGES ? rules->first_stage
                                          : "";
    int best = 0, most = 0;
    for (int place = 0; place < camp->shelves[shelf].count; place++) {
        const Option option = option_at(camp, shelf, place);
        const int claim =
            option.lock != NO_ROW ? 0
            : progress_get(camp->browser.progress, last_heading(shelf).text, option.id)
                ? 3
                : 1 + text_equal_any_case(option.id, usual);
        if (claim <= most) continue;
        most = claim;
        best = place;
    }
    return best;
}

static void enter(Scene *scene) {
    Camp *camp = (Camp *)scene;
    App *app = scene->context;
    browser_open(&camp->browser, 1, 1, BACK);
    const TideTables *tables = camp->browser.progress.tables;
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        const char *table = SHELVES[shelf].table;
        const int count = table ? table_row_count(TIDE_SCHEMA.shape, tables, table) : 2;
        camp->rows[shelf] = ARENA_ARRAY(&camp->browser.arena, int, count);
        if (table) table_in_order(TIDE_SCHEMA.shape, tables, table, camp->rows[shelf]);
        camp->shelves[shelf] = (List){SHELVES[shelf].box, SHELVES[shelf].box.height,
                                      SHELVES[shelf].columns, .count = count};
        list_focus(&camp->shelves[shelf], camp->chosen[shelf] = first_choice(camp, shelf));
    }
    camp->focus = BUTTONS;
    camp->daily = (Setup){.players = 1};
    if (setup_set(&camp->daily, "daily", words("%d", wall_date()).text, &app->trouble))
        TIDE_FRONT.game->settle(content_tables(app->content, &TIDE_SCHEMA), &camp->daily,
                                &app->trouble);
    audio_play_music(app->ui.audio, "title");
}

static void choose(Camp *camp, Shelf shelf) {
    const int place = camp->shelves[shelf].focus;
    if (option_at(camp, shelf, place).lock != NO_ROW) return;
    for (int i = 0; i < camp->shelves[shelf].count; i++)
        progress_set(camp->browser.progress, last_heading(shelf).text, option_at(camp, shelf, i).id,
                     i == place);
    camp->chosen[shelf] = place;
}

static void set_out(Camp *camp, App *app, bool daily) {
    Launch launch = {
        .front = &TIDE_FRONT, .setup.players = 1, .fresh_seed = true, .first_seat = SEAT_PLAYER};
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++)
        if (camp->shelves[shelf].count > 0 && (shelf != LENGTHS || camp->chosen[shelf]))
            setup_set(&launch.setup, SHELVES[shelf].option,
                      option_at(camp, shelf, camp->chosen[shelf]).id, &app->trouble);
    if (daily) launch.setup = camp->daily;
    progress_save(camp->browser.progress);
    open_run(app, &launch, &app->trouble);
}

/* A shelf that is left shows its choice again. */
static void move_focus(Camp *camp, Shelf to) {
    if (to != camp->focus && camp->focus != BUTTONS)
        list_focus(&camp->shelves[camp->focus], camp->chosen[camp->focus]);
    camp->focus = to;
}

/* Over each shelf that holds more than it shows is a strip to click for the next few. */
static Box pager_of(Shelf shelf) {
    const Box box = SHELVES[shelf].box;
    return (Box){box.x + box.width - 150, box.y - 24, 150, 24};
}

static void follow_pointer(Camp *camp, const Ui *ui, Action action) {
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        List *list = &camp->shelves[shelf];
        const bool on_pager =
            list->count > list->columns && box_holds(pager_of(shelf), ui->pointer);
        if (list->count > 0 && (on_pager || box_holds(list->box, ui->pointer)))
            move_focus(camp, shelf);
        if (on_pager && action == ACTION_CLICK) list_act(list, ui, ACTION_DOWN);
    }
    if (ui->pointer.y > camp->browser.buttons.boxes[0].y) move_focus(camp, BUTTONS);
}

static void press(Camp *camp, App *app, int button) {
    static const SceneType *const SCREENS[] = {[SHOP] = &TIDE_SHOP_SCREEN,
                                               [FEATS] = &TIDE_FEATS_SCREEN,
                                               [CODEX] = &TIDE_CODEX_SCREEN,
                                               [BACK] = &TITLE_SCREEN};
    if (button == SET_OUT || button == DAILY)
        set_out(camp, app, button == DAILY);
    else if (button != NOTHING_CHOSEN)
        open_alone(app, SCREENS[button]);
}

static void act(Scene *scene, Action action) {
    Camp *camp = (Camp *)scene;
    App *app = scene->context;
    const Ui *ui = &app->ui;
    if (action == ACTION_POINT || action == ACTION_CLICK) follow_pointer(camp, ui, action);
    if (action == ACTION_BACK) {
        ui_sound(ui, "ui-back");
        press(camp, app, BACK);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        do move_focus(camp, (camp->focus + (action == ACTION_UP ? BUTTONS : 1)) % (BUTTONS + 1));
        while (camp->focus != BUTTONS && camp->shelves[camp->focus].count == 0);
        ui_sound(ui, "ui-move");
    } else if (camp->focus == BUTTONS) {
        press(camp, app, menu_act(&camp->browser.buttons, ui, action));
    } else if (list_act(&camp->shelves[camp->focus], ui, action) != NOTHING_CHOSEN ||
               action == ACTION_LEFT || action == ACTION_RIGHT) {
        choose(camp, camp->focus);
        if (action != ACTION_CONFIRM ||
            camp->chosen[camp->focus] != camp->shelves[camp->focus].focus)
            return;
        move_focus(camp, BUTTONS);
        camp->browser.buttons.focus = SET_OUT;
    }
}

static void draw_stage_ground(const Ui *ui, const StageRow *stage, Box box) {
    const Sprite *ground = sprites_variant(&ui->canvas->sprites, stage->ground, "");
    const Box picture = {box.x + 7, box.y + 7, box.width - 14, 104};
    if (ground)
        draw_sprite(
            ui->canvas, LAYER_PAINT, ground,
            (Placing){.at = box_centre(picture), .width = picture.width, .height = picture.height},
            rgb(WHITE));
}

static void draw_tile(const Camp *camp, Shelf shelf, int place) {
    const Ui *ui = browser_ui(&camp->browser);
    const TideTables *tables = camp->browser.progress.tables;
    const Option option = option_at(camp, shelf, place);
    const Box box = box_grown(list_box(&camp->shelves[shelf], place), -4);
    const bool open = option.lock == NO_ROW;
    Vec2 centre = {box_centre(box).x, box.y + (shelf == STAGES ? 62 : 45)};
    widget_tile(ui, box, camp->focus == shelf && place == camp->shelves[shelf].focus,
                place == camp->chosen[shelf], TIDE_FRONT.accent);
    if (shelf == STAGES) {
        const StageRow *stage = &tables->stages.rows[camp->rows[shelf][place]];
        if (open) draw_stage_ground(ui, stage, box);
        if (stage->boss != NO_ROW)
            browser_draw_sprite(ui, tables->foes.rows[stage->boss].sprite, open,
                                vec2(centre.x + 42, centre.y - 2), 104);
        centre.x -= stage->boss != NO_ROW ? 52.0f : 0;
    }
    browser_draw_sprite(ui, option.sprite, open, centre, shelf == HEROES ? 78 : 68);
    if (!open) draw_icon(ui->canvas, ui_sprite(ui, "icon-lock"), centre, 32);
    draw_text(ui->canvas, vec2(box_centre(box).x, box.y + box.height - (shelf == STAGES ? 25 : 15)),
              option.name,
              (TextStyle){.size = shelf == STAGES ? 17 : 13,
                          .colour = rgb(open ? WHITE : 0x8E9CB6),
                          .align = ALIGN_CENTRE,
                          .room = box.width - 10});
}

static void draw_hero_facts(const Ui *ui, const TideTables *tables, const HeroRow *hero,
                            Box sheet) {
    widget_prose(ui, vec2(box_centre(sheet).x, sheet.y + 310), hero->trait, GOLD, sheet.width - 36,
                 3);
    Box line = {sheet.x + 16, sheet.y + 360, sheet.width - 32, 34};
    widget_row(ui, line, "Health", FIGURE(whole_part(hero->health)), PAPER, true);
    line.y += line.height;
    widget_row(ui, line, "Speed", FIGURE(round_i(hero->speed)), PAPER, false);
    if (hero->weapon == NO_ROW) return;
    const WeaponRow *weapon = &tables->weapons.rows[hero->weapon];
    line.y += line.height;
    draw_pill(ui->canvas, (Box){line.x, line.y, line.width, 44}, 5, rgba(WHITE, 0.045f));
    draw_icon(ui->canvas, ui_sprite(ui, weapon->icon), vec2(line.x + 26, line.y + 22), 38);
    widget_row(ui, (Box){line.x, line.y, line.width, 44}, "", NAME_OF(weapon), PAPER, false);
}

static void draw_stage_facts(const Camp *camp, const StageRow *stage, Box sheet) {
    App *app = camp->browser.scene.context;
    const RecordKey key =
        records_key(TIDE_FRONT.game, content_tables(app->content, &TIDE_SCHEMA), stage->id);
    const Fact facts[] = {
        {"Last boss at", words_clock(stage->seconds)},
        {"Best score", words_grouped(records_best(&app->profile, key, "score"))},
        {"Highest level", words_grouped(records_best(&app->profile, key, "level"))}};
    for (int i = 0; i < COUNT_OF(facts); i++)
        widget_row(&app->ui,
                   (Box){sheet.x + 16, sheet.y + 290 + 34 * (float)i, sheet.width - 32, 34},
                   facts[i].label, facts[i].value.text, PAPER, i % 2 == 0);
}

static void draw_daily(const Camp *camp, Box sheet) {
    const Ui *ui = browser_ui(&camp->browser);
    const TideTables *tables = camp->browser.progress.tables;
    const int hero =
                  table_find(TIDE_SCHEMA.shape, tables, "heroes", setup_get(&camp->daily, "hero")),
              stage =
                  table_find(TIDE_SCHEMA.shape, tables, "stages", setup_get(&camp->daily, "stage"));
    browser_draw_portrait(ui, sheet, "icon-daily", true, "The daily run",
                          "One run for everyone today, with the same hero, upgrades and luck.");
    if (hero == NO_ROW || stage == NO_ROW) return;
    const char *const pictures[] = {tables->heroes.rows[hero].sprite,
                                    tables->stages.rows[stage].icon},
                      *const names[] = {NAME_OF(&tables->heroes.rows[hero]),
                                        NAME_OF(&tables->stages.rows[stage])};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Vec2 at = {box_centre(sheet).x + (i ? 76.0f : -76.0f), sheet.y + 346};
        draw_icon(ui->canvas, ui_sprite(ui, pictures[i]), at, 96);
        widget_prose(ui, vec2(at.x, at.y + 78), names[i], PAPER, 136, 2);
    }
}

static void draw_sheet(const Camp *camp) {
    const Ui *ui = browser_ui(&camp->browser);
    const TideTables *tables = camp->browser.progress.tables;
    const Box sheet = {32, 122, 324, 482};
    const Shelf shelf = camp->focus == BUTTONS ? HEROES : camp->focus;
    const int place = camp->shelves[shelf].focus;
    const Option option = option_at(camp, shelf, place);
    widget_sheet(ui, sheet);
    if (camp->focus == BUTTONS && camp->browser.buttons.focus == DAILY) {
        draw_daily(camp, sheet);
        return;
    }
    browser_draw_portrait(ui, sheet, option.sprite, option.lock == NO_ROW, option.name,
                          option.description);
    if (option.lock != NO_ROW) {
        draw_icon(ui->canvas, ui_sprite(ui, "icon-lock"), vec2(box_centre(sheet).x, sheet.y + 320),
                  56);
        widget_prose(ui, vec2(box_centre(sheet).x, sheet.y + 384),
                     tables->feats.rows[option.lock].description, GOLD, sheet.width - 36, 3);
    } else if (shelf == HEROES) {
        draw_hero_facts(ui, tables, &tables->heroes.rows[camp->rows[shelf][place]], sheet);
    } else if (shelf == STAGES) {
        draw_stage_facts(camp, &tables->stages.rows[camp->rows[shelf][place]], sheet);
    }
}

static void render(Scene *scene) {
    static const char *const LABELS[] = {"Set out  ▶", "Daily run", "Shop",
                                         "Feats",      "Codex",     "Back"};
    const Camp *camp = (Camp *)scene;
    const Ui *ui = browser_ui(&camp->browser);
    const Menu *buttons = &camp->browser.buttons;
    browser_draw_backdrop(&camp->browser, "EMBER TIDE", "Choose who keeps the light, and where");
    draw_sheet(camp);
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        const List *list = &camp->shelves[shelf];
        if (list->count > 0)
            widget_caption(ui, vec2(list->box.x + 6, list->box.y - 10), SHELVES[shelf].caption,
                           camp->focus == shelf ? GOLD : MIST);
        for (int place = list->first; place < list_end(list); place++)
            draw_tile(camp, shelf, place);
        if (list->count > list->columns)
            widget_prose(
                ui, box_centre(pager_of(shelf)),
                say(ui, "{count} of {most}  ▶", FIGURE(list->focus + 1), FIGURE(list->count)).text,
                MIST, 150, 1);
    }
    for (int i = 0; i < buttons->count; i++)
        widget_button(ui, buttons->boxes[i], LABELS[i],
                      camp->focus == BUTTONS && i == buttons->focus, TIDE_FRONT.accent);
}

const SceneType TIDE_CAMP_SCREEN = {.name = "camp",
                                    .size = sizeof(Camp),
                                    .enter = enter,
                                    .act = act,
                                    .render = render,
                                    .exit = browser_close};
