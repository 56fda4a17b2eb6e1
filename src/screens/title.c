/* The title screen: a card for each game, the main menu, and a card to continue an unfinished
 * run. */
#include "screens/screens.h"

#include "base/version.h"
#include "platform/browser.h"
#include "screens/parts/run_row.h"
#include "screens/registry.h"
#include "ui/menu.h"
#include "ui/widgets.h"

enum { COLUMN_WIDTH = 580 };

typedef struct Title {
    Scene scene;
    Menu menu;
    void *backdrops[GAME_COUNT];
} Title;

static float column_centre(int game) {
    return PAGE_WIDTH / 2.0f + COLUMN_WIDTH * ((float)game - (GAME_COUNT - 1) / 2.0f);
}

static void open_over_title(Scene *scene, const SceneType *screen) {
    App *app = scene->context;
    scenes_push(&app->scenes, screen, app);
}

static void open_join(Scene *scene) {
    replace_screens(scene->context, &JOIN_SCREEN);
}

static void open_scores(Scene *scene) {
    open_over_title(scene, &SCORES_SCREEN);
}

static void open_replays(Scene *scene) {
    open_over_title(scene, &REPLAYS_SCREEN);
}

static void open_code(Scene *scene) {
    replace_screens(scene->context, &CODE_SCREEN);
}

static void open_mods(Scene *scene) {
    replace_screens(scene->context, &MODS_SCREEN);
}

static ShortString mods_label(const Scene *scene) {
    const App *app = scene->context;
    const Content *content = app->content;
    int applied = 0, broken = 0;
    for (const LoadedMod *mod = content->mods; mod < content->mods + content->recipe.mod_count;
         mod++) {
        applied += mod->state == MOD_LOADED;
        broken += mod_is_refused(mod);
    }
    return broken    ? say(&app->ui, "Mods: {count} broken", NUMBER_TEXT(broken))
           : applied ? say(&app->ui, "Mods: {count} on", NUMBER_TEXT(applied))
                     : short_string("Mods");
}

static void open_options(Scene *scene) {
    open_over_title(scene, &OPTIONS_SCREEN);
}

static void quit(Scene *scene) {
    scenes_clear(&((App *)scene->context)->scenes);
}

static const Button BUTTONS[] = {
    {"Join a game", .press = open_join},
    {"High scores", .press = open_scores},
    {"Replays", .press = open_replays},
    {"Enter a code", .press = open_code},
    {.relabel = mods_label, .press = open_mods},
    {"Options", .press = open_options},
    {"Quit", .press = quit},
};

/* A web page can neither play online nor quit, so it leaves out the first button and the last. */
enum { FIRST_BUTTON = IN_BROWSER, BUTTON_COUNT = COUNT_OF(BUTTONS) - 2 * IN_BROWSER };
/* The menu holds a card for each game, then the buttons, and last the card of an unfinished run. */
enum { CONTINUE = GAME_COUNT + BUTTON_COUNT, LAST_BUTTON = CONTINUE - 1 };

static void enter(Scene *scene) {
    Title *title = (Title *)scene;
    App *app = scene->context;
    for (int game = 0; game < GAME_COUNT; game++) {
        title->backdrops[game] = GAME_UIS[game]->backdrop->create(app);
        menu_add(&title->menu, box_around(vec2(column_centre(game), 572), 460, 96));
    }
    menu_add_buttons(&title->menu, BUTTONS + FIRST_BUTTON, BUTTON_COUNT,
                     (ButtonLayout){{PAGE_WIDTH / 2.0f, 669}, .step = {144, 0}, .size = {134, 42}});
    if (run_to_resume(app)) title->menu.focus = CONTINUE;
    menu_add(&title->menu, box_around(vec2(PAGE_WIDTH / 2.0f, 468), 460, 72));
    audio_play_music(app->ui.audio, "title");
}

/* Hides the Continue card if its run is gone, since a screen over this one can delete the run. */
static void update_always(Scene *scene) {
    Menu *menu = &((Title *)scene)->menu;
    menu->count = run_to_resume(scene->context) ? CONTINUE + 1 : CONTINUE;
    if (menu->focus == menu->count) menu->focus = 0;
}

static void act(Scene *scene, Action action) {
    App *app = scene->context;
    Menu *menu = &((Title *)scene)->menu;
    if (action == ACTION_BACK) menu->focus = LAST_BUTTON;
    update_always(scene);
    const int card = menu_press(menu, scene, &app->ui, action);
    if (card == CONTINUE)
        resume_run(app, run_to_resume(app));
    else if (card != NOTHING_CHOSEN)
        replace_screens(app, GAME_UIS[card]->menus[0]);
}

static void update(Scene *scene, int64_t nanoseconds) {
    for (int game = 0; game < GAME_COUNT; game++)
        if (GAME_UIS[game]->backdrop->advance)
            GAME_UIS[game]->backdrop->advance(((Title *)scene)->backdrops[game], nanoseconds);
}

static void draw_logo(const Ui *ui) {
    const SpritePlacement placing = {.at = {PAGE_WIDTH / 2.0f, 109}, .width = 900};
    draw_mask(ui->canvas, LAYER_PAINT, MASK_SOFT, placing.at, 575, 0.29f, rgba(0x04050E, 0.8f));
    canvas_flush(ui->canvas);
    draw_sprite(ui->canvas, LAYER_HALO, ui_sprite(ui, "logo-halo"), placing,
                rgba(WHITE, 0.72f + 0.1f * sine(ui->time * 1.3f)));
    draw_sprite(ui->canvas, LAYER_PAINT, ui_sprite(ui, "logo"), placing, rgb(WHITE));
    draw_text(ui->canvas, vec2(placing.at.x, 198), "ONE LIGHT AGAINST THOUSANDS",
              (TextStyle){.size = 15,
                          .colour = rgb(0xC9D6E2),
                          .align = ALIGN_CENTRE,
                          .outline = 2,
                          .tracking = 5});
}

static void draw_game_card(const Ui *ui, const GameUi *game_ui, Box box, bool focused) {
    Canvas *canvas = ui->canvas;
    const Colour bright = colour_mix(rgb(game_ui->accent), rgb(CREAM), 0.25f);
    widget_card(ui, box, focused, game_ui->accent);
    draw_text(canvas, vec2(box.x + 26, box.y + 33), say_in_capitals(ui, game_ui->game->name).text,
              (TextStyle){.size = 30,
                          .colour = bright,
                          .face = FACE_BLACK,
                          .outline = 2,
                          .tracking = 1,
                          .room = 294});
    draw_text(canvas, vec2(box.x + 27, box.y + 68), game_ui->tagline,
              (TextStyle){.size = 16, .room = 294, .colour = rgb(0xDCE4EE), .face = FACE_MEDIUM});
    if (!focused) return;
    const Box play = {box.x + 330, box.y + 30, 106, 36};
    draw_panel(canvas, play,
               (Panel){.corner = 9,
                       .cut = true,
                       .top = colour_mix(bright, rgb(CREAM), 0.3f),
                       .bottom = rgb(game_ui->accent)});
    draw_text(canvas, box_centre(play), "PLAY  ▶",
              (TextStyle){.size = 17,
                          .room = play.width - 12,
                          .colour = rgb(INK),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE});
}

static void draw_unfinished(const Ui *ui, const RunInfo *run, Box box, bool focused) {
    const Vec2 right = {box.x + box.width - 22, box_centre(box).y};
    widget_card(ui, box, focused, MINT);
    run_row_draw_kind(ui, run, false, (Box){box.x + 8, box.y + 6, 290, box.height - 12});
    draw_text(ui->canvas, vec2(right.x, right.y - 10), "CONTINUE  ▶",
              (TextStyle){.size = 19,
                          .colour = rgb(MINT),
                          .face = FACE_BLACK,
                          .align = ALIGN_RIGHT,
                          .room = 146});
    draw_text(ui->canvas, vec2(right.x, right.y + 14), format_clock((double)run->seconds).text,
              (TextStyle){.size = 14, .colour = rgb(MIST), .align = ALIGN_RIGHT});
}

static void render(Scene *scene) {
    const Title *title = (Title *)scene;
    const Ui *ui = &((App *)scene->context)->ui;
    Canvas *canvas = ui->canvas;
    const Box window = canvas_visible(canvas);
    const float bottom = window.y + window.height;
    for (int game = 0; game < GAME_COUNT; game++)
        GAME_UIS[game]->backdrop->draw(title->backdrops[game],
                                       game ? column_centre(game) - COLUMN_WIDTH / 2.0f : window.x,
                                       column_centre(game));
    if (scene->covered) return;
    canvas_flush(canvas);
    draw_fill(canvas, LAYER_PAINT, (Box){window.x, 510, window.width, 160}, rgba(0x05060F, 0),
              rgba(0x05060F, 0.9f));
    draw_fill(canvas, LAYER_PAINT, (Box){window.x, 670, window.width, bottom - 670},
              rgba(0x05060F, 0.9f), rgba(0x05060F, 0.9f));
    draw_logo(ui);
    for (int game = 0; game < GAME_COUNT; game++)
        draw_game_card(ui, GAME_UIS[game], title->menu.boxes[game], title->menu.focus == game);
    if (run_to_resume(scene->context))
        draw_unfinished(ui, run_to_resume(scene->context), title->menu.boxes[CONTINUE],
                        title->menu.focus == CONTINUE);
    menu_draw_buttons(&title->menu, scene, ui, MINT, true);
    widget_prompt(ui, vec2(window.x + 28, bottom - 50), ACTION_CONFIRM, "Select");
    draw_text(canvas, vec2(window.x + window.width - 28, bottom - 51), "v" TIDESTORM_VERSION,
              (TextStyle){
                  .size = 13, .colour = rgb(0x7785A0), .face = FACE_MEDIUM, .align = ALIGN_RIGHT});
}

static void leave(Scene *scene) {
    for (int game = 0; game < GAME_COUNT; game++)
        GAME_UIS[game]->backdrop->destroy(((Title *)scene)->backdrops[game]);
}

const SceneType TITLE_SCREEN = {.name = "title",
                                .size = sizeof(Title),
                                .enter = enter,
                                .act = act,
                                .update = update,
                                .update_always = update_always,
                                .render = render,
                                .exit = leave};
