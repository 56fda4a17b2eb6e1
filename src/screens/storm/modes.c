/* Prism Storm's mode selection: a scrolling row of cards, over a demo that the pilot plays. */
#include "screens/storm/front.h"

#include "app/preferences.h"
#include "base/sort.h"
#include "platform/wall_clock.h"
#include "screens/navigation.h"
#include "ui/menu.h"
#include "views/storm/neon.h"

enum { MAX_SHOWN = 5, CARD_WIDTH = 224, CARD_HEIGHT = 420 };

typedef struct Choice {
    const ModeRow *mode;
    Course course;
    int64_t best_score;
    /* The chosen first wave and the highest allowed. Both are 0 in an endless mode. */
    int wave, waves_reached;
} Choice;

typedef struct Modes {
    Front front;
    Menu menu; /* One item for each visible card, and then the buttons. */
    Choice *choices;
    int count, shown, first_shown;
} Modes;

/* A mode's order is also its place in setup codes, so the newer modes, which have the dash, are
 * brought to the front here. */
static int by_dash_and_order(const void *left, const void *right) {
    const ModeRow *a = ((const Choice *)left)->mode, *b = ((const Choice *)right)->mode;
    return a->dash != b->dash ? b->dash - a->dash : a->order - b->order;
}

/* Focuses the mode that was last played, or else the first, other than a blank row that a mod made
 * by mistake. */
static void focus_first_mode(Modes *screen, const App *app) {
    const int last = front_last_choice(&screen->front, "modes");
    int first = 0;
    while (first + 1 < screen->count &&
           row_set_has(&app->content->strays, screen->choices[first].mode))
        first++;
    for (int i = 0; i < screen->count; i++)
        if (screen->choices[i].course.mode == last) first = i;
    screen->menu.focus = min_i(first, screen->shown - 1);
    screen->first_shown = first - screen->menu.focus;
}

static const StormTables *tables_of(const Scene *scene) {
    return ((const Front *)scene)->progress.tables;
}

static void open_hangar(Scene *scene) {
    replace_screens(scene->context, &STORM_HANGAR_SCREEN);
}

static ShortString ship_label(const Scene *scene) {
    const int ship = front_ship((const Front *)scene);
    return ship == NO_ROW ? short_string("Ships")
                          : say(front_ui((const Front *)scene), "Ship: {name}",
                                NAME_OF(&tables_of(scene)->ships.rows[ship]));
}

static void start_daily_run(Scene *scene) {
    Launch launch = {.game_ui = &STORM_UI, .setup.players = 1, .first_seat = SEAT_PLAYER};
    setup_set(&launch.setup, &((Front *)scene)->arena, "daily",
              short_string("%d", wall_date()).text);
    start_run(scene->context, &launch);
}

static void open_feats(Scene *scene) {
    replace_screens(scene->context, &STORM_FEATS_SCREEN);
}

static bool has_ships(const Scene *scene) {
    return tables_of(scene)->ships.count > 0;
}

static bool has_levels(const Scene *scene) {
    return tables_of(scene)->levels.count > 0;
}

static bool has_feats(const Scene *scene) {
    return tables_of(scene)->feats.count > 0;
}

static const Button BUTTONS[] = {
    {.relabel = ship_label, .press = open_hangar, .is_enabled = has_ships},
    {"Daily run", start_daily_run, .is_enabled = has_levels},
    {"Feats", open_feats, .is_enabled = has_feats},
};

static Choice choice_of(const Front *front, int mode) {
    const Course course = {mode, NO_ROW};
    const int64_t reached = front_best(front, course, "wave");
    const int waves = course_wave_count(front->progress.tables, course);
    return (Choice){&front->progress.tables->modes.rows[mode], course,
                    front_best(front, course, "score"), waves > 0,
                    reached < waves ? max_i((int)reached, 1) : waves};
}

static void enter(Scene *scene) {
    Modes *screen = (Modes *)scene;
    front_open(scene);
    screen->count = tables_of(scene)->modes.count;
    screen->choices = ARENA_ARRAY(&screen->front.arena, Choice, screen->count);
    for (int i = 0; i < screen->count; i++) screen->choices[i] = choice_of(&screen->front, i);
    sort_stable(screen->choices, screen->count, sizeof(Choice), by_dash_and_order);
    screen->shown = min_i(screen->count, MAX_SHOWN);
    for (int i = 0; i < screen->shown; i++)
        menu_add(&screen->menu, box_around(vec2(PAGE_WIDTH / 2.0f +
                                                    (CARD_WIDTH + 20) *
                                                        ((float)i - (float)(screen->shown - 1) / 2),
                                                344),
                                           CARD_WIDTH, CARD_HEIGHT));
    menu_add_buttons(&screen->menu, BUTTONS, COUNT_OF(BUTTONS),
                     (ButtonLayout){{PAGE_WIDTH / 2.0f, 594},
                                    .step = {CARD_WIDTH + 20, 0},
                                    .size = {CARD_WIDTH, 44}});
    focus_first_mode(screen, scene->context);
}

static void start(Modes *screen, const Choice *choice, bool coop) {
    if (!choice->mode->levels) {
        front_start(&screen->front, choice->course, choice->wave, coop);
        return;
    }
    front_remember(&screen->front, "modes", choice->course.mode);
    replace_screens(screen->front.scene.context, &STORM_CAMPAIGN_SCREEN);
}

/* Handles the actions that change the first wave or scroll the cards. Returns whether the action
 * was one of those. */
static bool adjust(Modes *screen, Action action) {
    if (screen->menu.focus >= screen->shown) return false;
    Choice *choice = &screen->choices[screen->first_shown + screen->menu.focus];
    const int last = screen->shown - 1;
    if ((action == ACTION_UP || action == ACTION_DOWN) && choice->waves_reached > 1)
        choice->wave = (choice->wave + choice->waves_reached - (action == ACTION_UP ? 0 : 2)) %
                           choice->waves_reached +
                       1;
    else if (action == ACTION_LEFT && screen->menu.focus == 0 && screen->first_shown > 0)
        screen->first_shown--;
    else if (action == ACTION_RIGHT && screen->menu.focus == last &&
             screen->first_shown + last + 1 < screen->count)
        screen->first_shown++;
    else if (action == ACTION_PREVIOUS || action == ACTION_NEXT)
        screen->first_shown =
            clamp_i(screen->first_shown + (action == ACTION_NEXT ? 1 : -1) * screen->shown, 0,
                    screen->count - screen->shown);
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
    } else if (action == ACTION_EXTRA) {
        preferences_step(app, SETTING_MOUSE_ALWAYS_FIRES, 1);
        ui_sound(&app->ui, "ui-move");
    } else if (adjust(screen, action)) {
        ui_sound(&app->ui, "ui-move");
    } else {
        const bool coop = action == ACTION_PANEL && screen->menu.focus < screen->shown;
        const int card = menu_press(&screen->menu, scene, &app->ui, coop ? ACTION_CONFIRM : action);
        if (card != NOTHING_CHOSEN)
            start(screen, &screen->choices[screen->first_shown + card], coop);
    }
}

static void draw_rules_or_wave(const Ui *ui, const Choice *choice, Box box, bool focused) {
    if (choice->waves_reached > 1) {
        widget_stepper(ui, box, say(ui, "From wave {count}  ↑↓", NUMBER_TEXT(choice->wave)).text,
                       focused, ACTION_DOWN, ACTION_UP);
        return;
    }
    draw_pill(ui->canvas, box, 6, rgba(0x080B18, 0.6f));
    draw_text(ui->canvas, box_centre(box),
              choice->mode->levels ? "Choose a level" : front_terms(ui, choice->mode).text,
              (TextStyle){
                  .size = 14, .colour = rgb(PAPER), .align = ALIGN_CENTRE, .room = box.width - 12});
}

static void draw_card(const Front *front, const Choice *choice, Box box, bool focused) {
    const Ui *ui = front_ui(front);
    Canvas *canvas = ui->canvas;
    const ModeRow *mode = choice->mode;
    const float x = box_centre(box).x, room = box.width - 28;
    widget_card(ui, box, focused, mode->colour);
    front_draw_emblem(ui, mode->art, vec2(x, box.y + 100),
                      focused ? 140 + 3 * sine(ui->time * 3) : 128, mode->colour,
                      focused ? 0.5f : 0.25f);
    draw_text(canvas, vec2(x, box.y + 208), say_in_capitals(ui, NAME_OF(mode)).text,
              (TextStyle){.size = 23,
                          .colour = colour_mix(rgb(mode->colour), rgb(WHITE), 0.45f),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .outline = 2,
                          .tracking = 1.5f,
                          .room = room});
    draw_paragraph(canvas, vec2(x, box.y + 262),
                   DESCRIPTION_OF(ui, STORM_SCHEMA, front->progress.tables, mode, NULL).text,
                   (TextStyle){.size = 15,
                               .colour = rgb(MIST),
                               .face = FACE_MEDIUM,
                               .align = ALIGN_CENTRE,
                               .room = room},
                   3);
    draw_rules_or_wave(ui, choice, box_around(vec2(x, box.y + 322), room, 30), focused);
    draw_text(
        canvas, vec2(x, box.y + 362), mode->levels ? "MEDALS" : "BEST",
        (TextStyle){.size = 11, .colour = rgb(0x8FA4D8), .align = ALIGN_CENTRE, .tracking = 2});
    neon_digits(
        canvas, vec2(x, box.y + 388),
        format_grouped(mode->levels ? storm_medal_count(front->progress) : choice->best_score).text,
        15, ALIGN_CENTRE, rgb(0x8FB8FF));
}

static ShortString controls_line(const Modes *screen) {
    const Ui *ui = front_ui(&screen->front);
    const ShortString usual =
        say(ui,
            ui->devices->active_pad
                ? "Fly: {move}  ·  Aim and fire: {aim}  ·  Bomb: {bomb}"
                : "Fly: {move}  ·  Aim and fire: the mouse, or {aim}  ·  Bomb: {bomb}",
            key_name_of_control(ui->devices, CONTROL_MOVE).text,
            key_name_of_control(ui->devices, CONTROL_AIM).text,
            key_name_of_control(ui->devices, CONTROL_BOMB).text);
    if (screen->menu.focus < screen->shown &&
        !screen->choices[screen->first_shown + screen->menu.focus].mode->dash)
        return usual;
    return short_string(
        "%s  ·  %s", usual.text,
        say(ui, "Dash: {key}", key_name_of_control(ui->devices, CONTROL_ABILITY).text).text);
}

/* Draws an arrow beside the row, on a side where there are more cards. */
static void draw_arrow(const Ui *ui, float side, Action action) {
    const Vec2 tip = {PAGE_WIDTH / 2.0f + side * (626 + 3 * sine(ui->time * 4)), 344};
    for (int arm = -1; arm <= 1; arm += 2)
        draw_line(ui->canvas, LAYER_PAINT, tip, vec2(tip.x - 14 * side, tip.y + 22 * (float)arm), 4,
                  rgb(STORM_UI.accent));
    ui_add_hotspot(ui, box_around(vec2(tip.x - 6 * side, tip.y), 36, CARD_HEIGHT), action);
}

static void render(Scene *scene) {
    const Modes *screen = (Modes *)scene;
    const App *app = scene->context;
    const Ui *ui = &app->ui;
    const bool scrolls = screen->count > MAX_SHOWN;
    front_draw(&screen->front, "PRISM STORM",
               scrolls && screen->menu.focus < screen->shown
                   ? say(ui, "Mode {count} of {most}",
                         NUMBER_TEXT(screen->first_shown + screen->menu.focus + 1),
                         NUMBER_TEXT(screen->count))
                         .text
                   : "Choose a mode");
    for (int i = 0; i < screen->shown; i++) {
        Box box = screen->menu.boxes[i];
        box.y += 40 * (1 - ease_out(scene->age - 0.03f * (float)i, 0.3f)) -
                 (i == screen->menu.focus ? 10.0f : 0);
        draw_card(&screen->front, &screen->choices[screen->first_shown + i], box,
                  i == screen->menu.focus);
    }
    if (screen->first_shown > 0) draw_arrow(ui, -1, ACTION_PREVIOUS);
    if (screen->first_shown + screen->shown < screen->count) draw_arrow(ui, 1, ACTION_NEXT);
    menu_draw_buttons(&screen->menu, scene, ui, STORM_UI.accent, true);
    widget_prose(ui, vec2(PAGE_WIDTH / 2.0f, 644), controls_line(screen).text, 0xC9D6E2, 1200, 1);
    WIDGET_PROMPTS(ui, vec2(PAGE_WIDTH / 2.0f, 684), {ACTION_PREVIOUS, scrolls ? "Previous" : NULL},
                   {ACTION_NEXT, scrolls ? "Next" : NULL}, {ACTION_CONFIRM, "Play"},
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
                                      .update = front_update,
                                      .render = render,
                                      .exit = front_close};
