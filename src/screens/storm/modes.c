/* Prism Storm's mode selection: a scrolling row of cards, over a demo that the pilot plays. */
#include "screens/storm/game_ui.h"

#include "app/preferences.h"
#include "base/sort.h"
#include "profile/personal_bests.h"
#include "screens/screens.h"
#include "storm/tables.h"
#include "ui/menu.h"
#include "ui/widgets.h"
#include "views/storm/neon.h"

enum { MAX_SHOWN = 5, CARD_WIDTH = 224, CARD_HEIGHT = 420 };

typedef struct Choice {
    const ModeRow *mode;
    int64_t best_score;
    /* The chosen first wave and the highest allowed. Both are 0 in an endless mode. */
    int wave, waves_reached;
    const StormTables *tables;
} Choice;

typedef struct Modes {
    Scene scene;
    Menu menu; /* One item for each visible card. */
    Choice *choices;
    int count, first_shown;
    void *backdrop;
    Arena arena;
} Modes;

static int by_order(const void *left, const void *right) {
    return ((const Choice *)left)->mode->order - ((const Choice *)right)->mode->order;
}

static ShortString last_mode_key(const ModeRow *mode) {
    return short_string("%s_last_mode.%s", STORM_SCHEMA.id, mode->id);
}

/* Focuses the mode that was last played, or else the first, other than a blank row that a mod made
 * by mistake. */
static void focus_first_mode(Modes *screen, const App *app) {
    int first = 0;
    while (first + 1 < screen->count &&
           row_set_has(&app->content->strays, screen->choices[first].mode))
        first++;
    for (int i = 0; i < screen->count; i++)
        if (kv_store_get(&app->profile.progress, last_mode_key(screen->choices[i].mode).text))
            first = i;
    screen->menu.focus = min_i(first, screen->menu.count - 1);
    screen->first_shown = first - screen->menu.focus;
}

static void enter(Scene *scene) {
    Modes *screen = (Modes *)scene;
    App *app = scene->context;
    const Tables tables = content_tables(app->content, &STORM_SCHEMA);
    const StormTables *rows = tables.rows;
    screen->count = rows->modes.count;
    screen->choices = ARENA_ARRAY(&screen->arena, Choice, screen->count);
    for (int i = 0; i < screen->count; i++) {
        const ModeRow *mode = &rows->modes.rows[i];
        const PersonalBestKey key = personal_best_key(STORM_UI.game, tables, mode->id);
        const int64_t reached = personal_best(&app->profile, key, "wave");
        const int waves = mode_wave_count(rows, i);
        screen->choices[i] = (Choice){mode, personal_best(&app->profile, key, "score"), waves > 0,
                                      reached < waves ? max_i((int)reached, 1) : waves, rows};
    }
    sort_stable(screen->choices, screen->count, sizeof(Choice), by_order);
    const int shown = min_i(screen->count, MAX_SHOWN);
    for (int i = 0; i < shown; i++)
        menu_add(&screen->menu,
                 box_around(vec2(PAGE_WIDTH / 2.0f +
                                     (CARD_WIDTH + 20) * ((float)i - (float)(shown - 1) / 2),
                                 378),
                            CARD_WIDTH, CARD_HEIGHT));
    focus_first_mode(screen, app);
    screen->backdrop = STORM_BACKDROP.create(app);
}

static void leave(Scene *scene) {
    STORM_BACKDROP.destroy(((Modes *)scene)->backdrop);
    arena_release(&((Modes *)scene)->arena);
}

static void start(Modes *screen, App *app, const Choice *choice, bool coop) {
    for (const Choice *each = screen->choices; each < screen->choices + screen->count; each++)
        kv_store_set(&app->profile.progress, last_mode_key(each->mode).text, each == choice);
    kv_store_save(&app->profile.progress, app->profile.worker);
    Launch launch = {
        .game_ui = &STORM_UI, .setup.players = 1, .fresh_seed = true, .first_seat = SEAT_PLAYER};
    setup_set(&launch.setup, &screen->arena, "mode", choice->mode->id);
    if (choice->wave > 0)
        setup_set(&launch.setup, &screen->arena, "wave", short_string("%d", choice->wave).text);
    if (coop)
        open_lobby(app, &launch);
    else
        start_run(app, &launch);
}

/* Handles the actions that toggle mouse auto-fire, change the first wave or scroll the cards.
 * Returns whether the action was one of those. */
static bool adjust(Modes *screen, App *app, Action action) {
    Choice *choice = &screen->choices[screen->first_shown + screen->menu.focus];
    const int last = screen->menu.count - 1;
    if (action == ACTION_EXTRA)
        preferences_step(app, SETTING_MOUSE_ALWAYS_FIRES, 1);
    else if ((action == ACTION_UP || action == ACTION_DOWN) && choice->waves_reached > 1)
        choice->wave = (choice->wave + choice->waves_reached - (action == ACTION_UP ? 0 : 2)) %
                           choice->waves_reached +
                       1;
    else if (action == ACTION_LEFT && screen->menu.focus == 0 && screen->first_shown > 0)
        screen->first_shown--;
    else if (action == ACTION_RIGHT && screen->menu.focus == last &&
             screen->first_shown + last + 1 < screen->count)
        screen->first_shown++;
    else
        return false;
    return true;
}

static void act(Scene *scene, Action action) {
    Modes *screen = (Modes *)scene;
    App *app = scene->context;
    if (action == ACTION_BACK) {
        ui_back(&app->ui);
        open_title(app);
    } else if (adjust(screen, app, action)) {
        ui_sound(&app->ui, "ui-move");
    } else {
        const bool coop = action == ACTION_PANEL;
        const int card = menu_act(&screen->menu, &app->ui, coop ? ACTION_CONFIRM : action);
        if (card != NOTHING_CHOSEN)
            start(screen, app, &screen->choices[screen->first_shown + card], coop);
    }
}

static void update(Scene *scene, int64_t nanoseconds) {
    STORM_BACKDROP.advance(((Modes *)scene)->backdrop, nanoseconds);
}

static ShortString rules_summary(const Ui *ui, const ModeRow *mode) {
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

static void draw_rules_or_wave(const Ui *ui, const Choice *choice, Box box, bool focused) {
    if (choice->waves_reached > 1) {
        widget_stepper(ui, box, say(ui, "From wave {count}  ↑↓", NUMBER_TEXT(choice->wave)).text,
                       focused, ACTION_DOWN, ACTION_UP);
        return;
    }
    draw_pill(ui->canvas, box, 6, rgba(0x080B18, 0.6f));
    draw_text(ui->canvas, box_centre(box), rules_summary(ui, choice->mode).text,
              (TextStyle){
                  .size = 14, .colour = rgb(PAPER), .align = ALIGN_CENTRE, .room = box.width - 12});
}

static void draw_card(const Ui *ui, const Choice *choice, Box box, bool focused) {
    Canvas *canvas = ui->canvas;
    const ModeRow *mode = choice->mode;
    const float x = box_centre(box).x, room = box.width - 28;
    const Vec2 emblem = {x, box.y + 100};
    widget_card(ui, box, focused, mode->colour);
    draw_mask(canvas, LAYER_PAINT, MASK_SOFT, emblem, 104, 0.9f, rgba(0x02020A, 0.85f));
    neon_draw(
        canvas, neon_load(ui, mode->art),
        (SpritePlacement){.at = emblem, .width = focused ? 140 + 3 * sine(ui->time * 3) : 128},
        rgb(mode->colour));
    draw_glow(canvas, LAYER_LIGHT, emblem, 108, rgba(mode->colour, focused ? 0.5f : 0.25f));
    draw_text(canvas, vec2(x, box.y + 208), ascii_upper(NAME_OF(mode)).text,
              (TextStyle){.size = 23,
                          .colour = colour_mix(rgb(mode->colour), rgb(WHITE), 0.45f),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .outline = 2,
                          .tracking = 1.5f,
                          .room = room});
    draw_paragraph(canvas, vec2(x, box.y + 262),
                   DESCRIPTION_OF(ui, STORM_SCHEMA, choice->tables, mode, NULL).text,
                   (TextStyle){.size = 15,
                               .colour = rgb(MIST),
                               .face = FACE_MEDIUM,
                               .align = ALIGN_CENTRE,
                               .room = room},
                   3);
    draw_rules_or_wave(ui, choice, box_around(vec2(x, box.y + 322), room, 30), focused);
    draw_text(
        canvas, vec2(x, box.y + 362), "BEST",
        (TextStyle){.size = 11, .colour = rgb(0x8FA4D8), .align = ALIGN_CENTRE, .tracking = 2});
    neon_digits(canvas, vec2(x, box.y + 388), format_grouped(choice->best_score).text, 15,
                ALIGN_CENTRE, rgb(0x8FB8FF));
}

static void render(Scene *scene) {
    const Modes *screen = (Modes *)scene;
    const App *app = scene->context;
    const Ui *ui = &app->ui;
    const bool scrolls = screen->count > MAX_SHOWN;
    STORM_BACKDROP.draw(screen->backdrop, canvas_visible(ui->canvas).x - 100, PAGE_WIDTH / 2.0f);
    widget_dim(ui, 0.75f);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 72), "PRISM STORM",
                   scrolls ? say(ui, "Mode {count} of {most}",
                                 NUMBER_TEXT(screen->first_shown + screen->menu.focus + 1),
                                 NUMBER_TEXT(screen->count))
                                 .text
                           : "Choose a mode",
                   STORM_UI.accent);
    for (int i = 0; i < screen->menu.count; i++) {
        Box box = screen->menu.boxes[i];
        box.y += 40 * (1 - ease_out(scene->age - 0.03f * (float)i, 0.3f)) -
                 (i == screen->menu.focus ? 10.0f : 0);
        draw_card(ui, &screen->choices[screen->first_shown + i], box, i == screen->menu.focus);
    }
    widget_prose(ui, vec2(PAGE_WIDTH / 2.0f, 626),
                 say(ui,
                     app->devices.active_pad
                         ? "Fly: {move}  ·  Aim and fire: {aim}  ·  Bomb: {bomb}"
                         : "Fly: {move}  ·  Aim and fire: the mouse, or {aim}  ·  Bomb: {bomb}",
                     key_name_of_control(ui->devices, CONTROL_MOVE).text,
                     key_name_of_control(ui->devices, CONTROL_AIM).text,
                     key_name_of_control(ui->devices, CONTROL_BOMB).text)
                     .text,
                 0xC9D6E2, 1100, 1);
    WIDGET_PROMPTS(ui, vec2(PAGE_WIDTH / 2.0f, 670), {ACTION_LEFT, scrolls ? "Previous" : NULL},
                   {ACTION_RIGHT, scrolls ? "Next" : NULL}, {ACTION_CONFIRM, "Play"},
                   {ACTION_PANEL, "Co-op"}, {ACTION_BACK, "Back"},
                   {ACTION_EXTRA, app->devices.active_pad ? NULL
                                  : setting_get(&app->profile, SETTING_MOUSE_ALWAYS_FIRES)
                                      ? "The mouse fires always"
                                      : "The mouse fires while held"});
}

const SceneType STORM_MODES_SCREEN = {.name = "modes",
                                      .size = sizeof(Modes),
                                      .enter = enter,
                                      .act = act,
                                      .update = update,
                                      .render = render,
                                      .exit = leave};
