#include "screens/storm/front.h"

#include "profile/personal_bests.h"
#include "screens/navigation.h"
#include "tables/dump.h"
#include "views/storm/neon.h"

void front_open(Scene *scene) {
    Front *front = (Front *)scene;
    App *app = scene->context;
    front->tables = content_tables(app->content, &STORM_SCHEMA);
    front->tables.hash = tables_hash(front->tables); /* Every personal best needs it. */
    front->progress = storm_progress(&app->profile, front->tables.rows);
    front->backdrop = STORM_BACKDROP.create(app);
}

void front_update(Scene *scene, int64_t nanoseconds) {
    STORM_BACKDROP.advance(((Front *)scene)->backdrop, nanoseconds);
}

void front_close(Scene *scene) {
    STORM_BACKDROP.destroy(((Front *)scene)->backdrop);
    arena_release(&((Front *)scene)->arena);
}

void front_draw(const Front *front, const char *title, const char *subtitle) {
    const Ui *ui = front_ui(front);
    STORM_BACKDROP.draw(front->backdrop, canvas_visible(ui->canvas).x - 100, PAGE_WIDTH / 2.0f);
    widget_dim(ui, 0.85f);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 56), title, subtitle, STORM_UI.accent);
}

void front_go_back(Scene *scene) {
    App *app = scene->context;
    ui_back(&app->ui);
    replace_screens(app, &STORM_MODES_SCREEN);
}

static int row_count(const Front *front, const char *table) {
    return table_row_count(STORM_SCHEMA.desc, front->tables.rows, table);
}

static const char *id_of(const Front *front, const char *table, int row) {
    return table_row_id(STORM_SCHEMA.desc, front->tables.rows, table, row);
}

int *front_rows_in_order(Front *front, const char *table) {
    int *rows = ARENA_ARRAY(&front->arena, int, row_count(front, table));
    table_in_order(STORM_SCHEMA.desc, front->tables.rows, table, rows);
    return rows;
}

/* Returns the setup option that chooses a row of the table: "mode" for "modes". */
static ShortString option_of(const char *table) {
    return short_string("%.*s", (int)strlen(table) - 1, table);
}

int front_last_choice(const Front *front, const char *table) {
    for (int row = 0; row < row_count(front, table); row++)
        if (account_is_last_choice(front->progress.account, option_of(table).text,
                                   id_of(front, table, row)))
            return row;
    return NO_ROW;
}

void front_remember(const Front *front, const char *table, int row) {
    for (int each = 0; each < row_count(front, table); each++)
        account_set_last_choice(front->progress.account, option_of(table).text,
                                id_of(front, table, each), each == row);
    account_save(front->progress.account);
}

int front_ship(const Front *front) {
    const int last = front_last_choice(front, "ships");
    if (last != NO_ROW && storm_ship_lock(front->progress, last) == NO_ROW) return last;
    return front->progress.tables->rules.first_ship;
}

/* A mode or a level that names a ship is flown with that one. */
static Setup setup_of(const Front *front, Course course, Arena *arena) {
    const int own = course_terms(front->progress.tables, course)->ship,
              ship = own == NO_ROW ? front_ship(front) : own;
    Setup setup = {.players = 1};
    setup_set(&setup, arena, "mode", id_of(front, "modes", course.mode));
    if (course.level != NO_ROW)
        setup_set(&setup, arena, "level", id_of(front, "levels", course.level));
    if (ship != NO_ROW) setup_set(&setup, arena, "ship", id_of(front, "ships", ship));
    return setup;
}

int64_t front_best(const Front *front, Course course, const char *what) {
    Arena arena = {0};
    const Setup setup = setup_of(front, course, &arena);
    const PersonalBestKey key = personal_best_key(STORM_UI.game, front->tables,
                                                  STORM_UI.kind_of_run(front->tables, &setup).text);
    arena_release(&arena);
    return personal_best(front->progress.account.profile, key, what);
}

void front_start(Front *front, Course course, int wave, bool coop) {
    front_remember(front, "modes", course.mode);
    Launch launch = {.game_ui = &STORM_UI,
                     .setup = setup_of(front, course, &front->arena),
                     .fresh_seed = true,
                     .first_seat = SEAT_PLAYER};
    if (wave > 0) setup_set(&launch.setup, &front->arena, "wave", short_string("%d", wave).text);
    if (coop)
        open_lobby(front->scene.context, &launch);
    else
        start_run(front->scene.context, &launch);
}

void front_draw_emblem(const Ui *ui, const char *art, Vec2 centre, float width, uint32_t colour,
                       float glow) {
    draw_mask(ui->canvas, LAYER_PAINT, MASK_SOFT, centre, 0.8f * width, 0.9f,
              rgba(0x02020A, 0.85f));
    neon_draw(ui->canvas, neon_load(ui, art), (SpritePlacement){.at = centre, .width = width},
              rgb(colour));
    draw_glow(ui->canvas, LAYER_LIGHT, centre, 0.8f * width, rgba(colour, glow));
}

ShortString front_terms(const Ui *ui, const ModeRow *mode) {
    const ShortString lives = say(ui,
                                  mode->lives == 0   ? "Endless lives"
                                  : mode->lives == 1 ? "1 life"
                                                     : "{count} lives",
                                  NUMBER_TEXT(mode->lives)),
                      bombs = say(ui, mode->bombs == 1 ? "1 bomb" : "{count} bombs",
                                  NUMBER_TEXT(mode->bombs));
    if (mode->seconds > 0)
        return short_string("%s  ·  %s", format_clock(mode->seconds).text, lives.text);
    return mode->bombs ? short_string("%s  ·  %s", lives.text, bombs.text) : lives;
}
