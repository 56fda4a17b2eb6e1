/* The Options screen. It overlays the title or pause screen, so each change is visible at once. */
#include "screens/screens.h"

#include "app/preferences.h"
#include "content/language.h"
#include "platform/browser.h"
#include "screens/parts/hints.h"
#include "ui/list.h"
#include "ui/widgets.h"

/* A row is a Setting or one of these special rows. END terminates a page's list of rows. */
enum { LANGUAGE = SETTING_COUNT, REBIND, HINTS, PLAYER_NAME, OWN_FOLDER, END };
enum { MAX_ROWS = 8 };

static const struct {
    const char *title;
    int rows[MAX_ROWS];
    int hidden; /* How many of the first rows are not offered. */
} PAGES[] = {
    {"Display",
     .rows = {SETTING_FULLSCREEN, SETTING_VSYNC, SETTING_FRAME_CAP, SETTING_QUALITY,
              SETTING_INTERFACE_SCALE, LANGUAGE, END},
     .hidden = IN_BROWSER ? 2 : 0},
    {"Sound", .rows = {SETTING_MASTER_VOLUME, SETTING_MUSIC_VOLUME, SETTING_EFFECTS_VOLUME, END}},
    {"Comfort",
     .rows = {SETTING_SHAKE, SETTING_EFFECT_OPACITY, SETTING_NUMBERS, SETTING_REDUCED_FLASHING,
              SETTING_PALETTE, SETTING_SPEED, SETTING_SLOW_MOTION, END}},
    {"Controls", .rows = {REBIND, SETTING_AUTO_ABILITY, SETTING_DEAD_ZONE, SETTING_RUMBLE,
                          SETTING_BLUETOOTH_RUMBLE, SETTING_MOUSE_ALWAYS_FIRES, HINTS, END}},
    {"Sharing", .rows = {PLAYER_NAME, IN_BROWSER ? END : OWN_FOLDER, END}},
};

static const Box SHEET = {250, 186, 780, 440};

typedef struct Options {
    Scene scene;
    Menu tabs;
    List rows;
    bool on_tabs, dragging;
} Options;

static int row_at(const Options *screen, int place) {
    return PAGES[screen->tabs.focus].rows[PAGES[screen->tabs.focus].hidden + place];
}

static void show_page(Options *screen, int page) {
    screen->tabs.focus = (page + COUNT_OF(PAGES)) % COUNT_OF(PAGES);
    screen->rows =
        (List){.box = {SHEET.x + 16, SHEET.y + 16, SHEET.width - 32, 348}, .row_height = 58};
    while (row_at(screen, screen->rows.count) != END) screen->rows.count++;
    screen->rows.row_height =
        min_f(screen->rows.row_height, floorf(screen->rows.box.height / (float)screen->rows.count));
}

static void enter(Scene *scene) {
    Options *screen = (Options *)scene;
    for (int page = 0; page < COUNT_OF(PAGES); page++)
        menu_add(&screen->tabs, (Box){SHEET.x + 44 + 140 * (float)page, 130, 132, 44});
    show_page(screen, 0);
}

/* The interface scale has no slider, since rescaling would move the slider while it is dragged. */
static bool is_slider(int row) {
    return row < SETTING_COUNT && !SETTINGS[row].choices && row != SETTING_FRAME_CAP &&
           row != SETTING_INTERFACE_SCALE;
}

static bool is_button(int row) {
    return row >= SETTING_COUNT && row != LANGUAGE;
}

static Box control_of(Box row) {
    return (Box){row.x + row.width - 340, box_centre(row).y - 19, 320, 38};
}

static Box track_of(Box row) {
    const Box control = control_of(row);
    return (Box){control.x + 10, box_centre(control).y - 5, control.width - 84, 10};
}

static void change(App *app, int row, int direction) {
    if (row < SETTING_COUNT) preferences_step(app, (Setting)row, direction);
    if (row == LANGUAGE) preferences_step_language(app, direction);
    if (row == SETTING_RUMBLE || row == SETTING_BLUETOOTH_RUMBLE)
        devices_rumble(&app->devices, ANY_DEVICE, 0.8f);
}

static void drag(const Options *screen, App *app) {
    const Setting setting = (Setting)row_at(screen, screen->rows.focus);
    const SettingType *type = &SETTINGS[setting];
    const Box track = track_of(list_box(&screen->rows, screen->rows.focus));
    const float steps = (app->ui.pointer.x - track.x) / track.width *
                        (float)(type->max - type->min) / (float)type->step;
    const int before = setting_get(&app->profile, setting);
    preferences_set(app, setting, type->min + type->step * round_i(steps));
    if (setting_get(&app->profile, setting) != before) ui_sound(&app->ui, "ui-move");
}

static void act_on_rows(Options *screen, App *app, Action action) {
    const bool chosen = list_act(&screen->rows, &app->ui, action) != NOTHING_CHOSEN;
    const int row = row_at(screen, screen->rows.focus);
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        change(app, row, action == ACTION_LEFT ? -1 : 1);
        ui_sound(&app->ui, "ui-move");
    } else if (chosen && row == REBIND) {
        scenes_push(&app->scenes, &CONTROLS_SCREEN, app);
    } else if (chosen && row == PLAYER_NAME) {
        scenes_push(&app->scenes, &PLAYER_NAME_SCREEN, app);
    } else if (chosen && row == OWN_FOLDER) {
        show_folder(app, app->profile.folder.text);
    } else if (chosen && row == HINTS) {
        hints_reset(app);
    } else if (chosen && !is_slider(row)) {
        change(app, row, 1);
    } else if (chosen && action == ACTION_CLICK) {
        screen->dragging = box_holds(
            box_grown(track_of(list_box(&screen->rows, screen->rows.focus)), 18), app->ui.pointer);
        if (screen->dragging) drag(screen, app);
    }
}

static void act(Scene *scene, Action action) {
    Options *screen = (Options *)scene;
    App *app = scene->context;
    const int page = screen->tabs.focus, last = screen->rows.count - 1;
    const bool vertical = action == ACTION_UP || action == ACTION_DOWN;
    screen->dragging &= action == ACTION_POINT && app->devices.mouse[SDL_BUTTON_LEFT];
    if (screen->dragging) {
        drag(screen, app);
        return;
    }
    if (action == ACTION_POINT || action == ACTION_CLICK)
        screen->on_tabs = app->ui.pointer.y < SHEET.y;
    if (action == ACTION_BACK || action == ACTION_PAUSE) {
        ui_back(&app->ui);
        scenes_pop(&app->scenes);
    } else if (action == ACTION_PREVIOUS || action == ACTION_NEXT || action == ACTION_PANEL) {
        ui_sound(&app->ui, "ui-move");
        show_page(screen, page + (action == ACTION_PREVIOUS ? -1 : 1));
    } else if (vertical &&
               (screen->on_tabs || screen->rows.focus == (action == ACTION_UP ? 0 : last))) {
        ui_sound(&app->ui, "ui-move");
        screen->on_tabs = !screen->on_tabs;
        list_focus(&screen->rows, action == ACTION_UP ? last : 0);
    } else if (!screen->on_tabs) {
        act_on_rows(screen, app, action);
    } else if (action != ACTION_POINT) {
        screen->on_tabs = menu_act(&screen->tabs, &app->ui, action) == NOTHING_CHOSEN;
        if (screen->tabs.focus != page) show_page(screen, screen->tabs.focus);
    }
}

typedef struct RowText {
    const char *label, *help;
    ShortString value;
} RowText;

static bool is_model_translated(const App *app) {
    return app->phrasebook.is_shipped && !language_is_among(app->phrasebook.language.text, "en");
}

static RowText text_of(const App *app, int row) {
    if (row == SETTING_QUALITY && setting_get(&app->profile, SETTING_QUALITY) == QUALITY_AUTO)
        return (RowText){SETTINGS[row].label,
                         "Gives up detail, and then resolution, to hold the frame rate.",
                         format_setting(&app->profile, SETTING_QUALITY)};
    switch (row) {
    case LANGUAGE: /* Each translation turns the value "English" into its own language's name. */
        return (RowText){
            "Language",
            is_model_translated(app)
                ? "This translation was made by a language model. A mod can correct it."
                : "A mod can bring others.",
            short_string("English")};
    case REBIND:
        return (RowText){"Keys and buttons", "Bind any key, mouse button, pad button or stick.",
                         short_string("Change")};
    case PLAYER_NAME:
        return (RowText){"Your name", "Your replays carry it, and friends see it on your ghost.",
                         short_string("%s", *preferences_player_name(app)
                                                ? preferences_player_name(app)
                                                : "Choose")};
    case OWN_FOLDER:
        return (RowText){"Clips, screenshots and exports", "F12 saves a screenshot on any screen.",
                         short_string("Open the folder")};
    case HINTS:
        return (RowText){"Hints", "The few lines that explain each game in its first run.",
                         short_string("%s", hints_none_seen(app) ? "Will be shown" : "Show again")};
    default:
        return (RowText){SETTINGS[row].label, SETTINGS[row].help,
                         format_setting(&app->profile, (Setting)row)};
    }
}

static void draw_slider(const App *app, Setting setting, Box row, bool focused) {
    const SettingType *type = &SETTINGS[setting];
    const Box track = track_of(row), control = control_of(row);
    const float share =
        (float)(setting_get(&app->profile, setting) - type->min) / (float)(type->max - type->min);
    const Vec2 knob = {track.x + track.width * share, box_centre(track).y};
    draw_pill(app->ui.canvas, track, 4, rgb(0x080B18));
    widget_bar(&app->ui, track, share, 0x9CF0D4, 0x2FA888);
    draw_mask(app->ui.canvas, LAYER_PAINT, MASK_DISC, knob, 12, 1, rgb(INK));
    draw_mask(app->ui.canvas, LAYER_PAINT, MASK_DISC, knob, 9.5f, 1, rgb(focused ? WHITE : MIST));
    draw_text(app->ui.canvas, vec2(control.x + control.width - 4, knob.y),
              format_setting(&app->profile, setting).text,
              (TextStyle){.size = 17, .colour = rgb(PAPER), .align = ALIGN_RIGHT});
}

static void draw_row(const App *app, int row, Box box, bool focused) {
    const Ui *ui = &app->ui;
    const RowText text = text_of(app, row);
    if (focused) widget_tile(ui, box_grown(box, -2), true, false, MINT);
    draw_text(ui->canvas, vec2(box.x + 22, box_centre(box).y), text.label,
              (TextStyle){.size = 18, .colour = rgb(focused ? WHITE : 0xDCE4EE), .room = 360});
    if (is_slider(row))
        draw_slider(app, (Setting)row, box, focused);
    else if (is_button(row))
        widget_button(ui, control_of(box), text.value.text, false, MINT);
    else
        widget_stepper(ui, control_of(box), text.value.text, focused, ACTION_LEFT, ACTION_RIGHT);
}

static void render(Scene *scene) {
    if (scene->covered) return;
    const Options *screen = (Options *)scene;
    const App *app = scene->context;
    const Ui *ui = &app->ui;
    widget_dim(ui, 0.9f);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 62), "OPTIONS", "Each change is saved at once",
                   MINT);
    for (int page = 0; page < screen->tabs.count; page++)
        widget_tab(ui, screen->tabs.boxes[page], PAGES[page].title, page == screen->tabs.focus,
                   screen->on_tabs, MINT);
    widget_key(ui, vec2(SHEET.x, 152), ACTION_PREVIOUS);
    widget_key(ui, vec2(SHEET.x + SHEET.width - 30, 152), ACTION_NEXT);
    widget_sheet(ui, SHEET);
    for (int place = 0; place < screen->rows.count; place++)
        draw_row(app, row_at(screen, place), list_box(&screen->rows, place),
                 !screen->on_tabs && place == screen->rows.focus);
    if (!screen->on_tabs)
        widget_prose(ui, vec2(PAGE_WIDTH / 2.0f, SHEET.y + SHEET.height - 38),
                     text_of(app, row_at(screen, screen->rows.focus)).help, MIST, SHEET.width - 60,
                     2);
    WIDGET_PROMPTS(ui, vec2(PAGE_WIDTH / 2.0f, 666), {ACTION_BACK, "Back"});
}

const SceneType OPTIONS_SCREEN = {.name = "options",
                                  .size = sizeof(Options),
                                  .overlay = true,
                                  .enter = enter,
                                  .act = act,
                                  .render = render};
