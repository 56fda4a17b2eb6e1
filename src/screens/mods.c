/* The Mods screen: what is installed, in what order, and what is wrong with each. */
#include "screens/screens.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "profile/installed_mods.h"
#include "screens/registry.h"
#include "ui/list.h"
#include "ui/widgets.h"

static const Box DETAILS = {520, 138, 720, 490};
enum { PROBLEMS_PER_PAGE = 5 };

typedef struct ModsScreen {
    Scene scene;
    List list;
    int page; /* The page of the focused mod's problems that is shown. */
    void *backdrop;
} ModsScreen;

static void enter(Scene *scene) {
    ((ModsScreen *)scene)->list =
        (List){.box = {40, 138, 464, 490},
               .row_height = 70,
               .count = ((App *)scene->context)->content->recipe.mod_count};
    ((ModsScreen *)scene)->backdrop = GAME_UIS[0]->backdrop->create(scene->context);
}

static void leave(Scene *scene) {
    GAME_UIS[0]->backdrop->destroy(((ModsScreen *)scene)->backdrop);
}

static void reload(ModsScreen *screen, App *app) {
    Content *content = installed_mods_load(&app->profile, app->content->recipe);
    if (content->usable) {
        leave(&screen->scene);
        content_destroy(app_swap_content(app, content));
        screen->backdrop = GAME_UIS[0]->backdrop->create(app);
        return;
    }
    Error error;
    fail(&error, "%.*s", (int)strcspn(content->report, "\n"), content->report);
    notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    content_destroy(content);
}

void install_mod(App *app, const char *path) {
    replace_screens(app, &MODS_SCREEN);
    scenes_apply_changes(&app->scenes);
    Error error;
    if (!installed_mods_add(&app->profile, path, &error)) {
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
        return;
    }
    ModsScreen *screen = (ModsScreen *)scenes_top(&app->scenes);
    reload(screen, app);
    List *list = &screen->list;
    list->count = app->content->recipe.mod_count;
    for (int i = 0; i < list->count; i++)
        if (strcmp(path_file_name(app->content->recipe.mods[i].path).text,
                   path_file_name(path).text) == 0)
            list_focus(list, i);
}

/* Moves the focused mod by `shift` places in the load order. A `shift` of 0 turns it on or off. */
static void rearrange(ModsScreen *screen, App *app, int shift) {
    const Recipe *recipe = &app->content->recipe;
    const int from = screen->list.focus, to = from + shift;
    if (to < 0 || to >= recipe->mod_count || !recipe->mods[from].installed ||
        !recipe->mods[to].installed)
        return;
    Mod *mods = memcpy(memory_alloc((size_t)recipe->mod_count, sizeof(Mod)), recipe->mods,
                       (size_t)recipe->mod_count * sizeof(Mod));
    mods[from] = recipe->mods[to];
    mods[to] = recipe->mods[from];
    mods[to].disabled ^= shift == 0;
    installed_mods_save_order(&app->profile, mods, recipe->mod_count);
    free(mods);
    reload(screen, app);
    screen->list.count = app->content->recipe.mod_count;
    list_focus(&screen->list, to);
}

static void act(Scene *scene, Action action) {
    ModsScreen *screen = (ModsScreen *)scene;
    App *app = scene->context;
    const int focus = screen->list.focus;
    const Path folder = installed_mods_folder(&app->profile);
    if (action == ACTION_BACK) {
        ui_back(&app->ui);
        open_title(app);
    }
    Error error;
    if (action == ACTION_EXTRA && *folder.text &&
        !(folder_make(folder.text, &error) && desktop_show_folder(folder.text, &error)))
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    if (action == ACTION_PANEL) screen->page++;
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        rearrange(screen, app, action == ACTION_LEFT ? -1 : 1);
    if (list_act(&screen->list, &app->ui, action) != NOTHING_CHOSEN) rearrange(screen, app, 0);
    if (screen->list.focus != focus) screen->page = 0;
}

static void draw_row(const Ui *ui, const LoadedMod *mod, Box box, bool focused) {
    const Vec2 switch_at = {box.x + box.width - 62, box_centre(box).y};
    const uint32_t colour = mod->request.disabled ? 0x7785A0
                            : mod->broken         ? 0xFF6FA5
                            : *mod->report        ? GOLD
                                                  : LIME;
    const char *state = mod->request.disabled ? "OFF"
                        : mod->broken         ? "ERRORS"
                        : *mod->report        ? "WARNINGS"
                                              : "ON";
    widget_button(ui, box_grown(box, -4), "", focused, MINT);
    draw_text(ui->canvas, vec2(box.x + 22, box.y + 26), mod->manifest.name,
              (TextStyle){
                  .size = 18, .colour = rgb(mod->applied ? WHITE : MIST), .room = box.width - 140});
    draw_text(
        ui->canvas, vec2(box.x + 22, box.y + 47),
        mod->request.installed ? path_file_name(mod->request.path).text : "From the command line",
        (TextStyle){
            .size = 13, .colour = rgb(0x8E9CB6), .face = FACE_MEDIUM, .room = box.width - 140});
    draw_pill(ui->canvas, box_around(switch_at, 84, 26), 13, rgb(colour));
    draw_text(ui->canvas, switch_at, state,
              (TextStyle){.size = 13,
                          .colour = rgb(INK),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .tracking = 1,
                          .room = 74});
}

static void draw_details(const Ui *ui, const LoadedMod *mod, int page) {
    const Manifest *about = &mod->manifest;
    const float x = DETAILS.x + 28, room = DETAILS.width - 56;
    const TextStyle prose = {.size = 15, .colour = rgb(MIST), .face = FACE_MEDIUM, .room = room};
    const int problems = widget_count_lines(mod->report),
              pages = max_i((problems + PROBLEMS_PER_PAGE - 1) / PROBLEMS_PER_PAGE, 1);
    draw_text(ui->canvas, vec2(x, DETAILS.y + 40), about->name,
              (TextStyle){.size = 26, .colour = rgb(WHITE), .face = FACE_BLACK, .room = room});
    draw_text(ui->canvas, vec2(x, DETAILS.y + 70),
              short_string("%.48s%s%.20s%s%s", about->id, *about->version ? "  ·  " : "",
                           about->version, *about->author ? "  ·  " : "",
                           *about->author ? say(ui, "by {author}", about->author).text : "")
                  .text,
              prose);
    draw_paragraph(ui->canvas, vec2(x, DETAILS.y + 116), about->description, prose, 3);
    widget_caption(ui, vec2(x, DETAILS.y + 172),
                   problems ? say(ui, "PROBLEMS: {count}", NUMBER_TEXT(problems)).text
                   : mod->request.disabled ? "SWITCHED OFF"
                                           : "NO PROBLEMS",
                   mod->broken ? 0xFF6FA5
                   : problems  ? GOLD
                               : MINT);
    if (pages > 1)
        widget_prompt(
            ui, vec2(x + room - 170, DETAILS.y + 172), ACTION_PANEL,
            say(ui, "Page {count} of {most}", NUMBER_TEXT(page % pages + 1), NUMBER_TEXT(pages))
                .text);
    widget_problems(ui, (Box){x, DETAILS.y + 192, room, 280}, mod->report,
                    page % pages * PROBLEMS_PER_PAGE, PROBLEMS_PER_PAGE);
}

static void render(Scene *scene) {
    const ModsScreen *screen = (ModsScreen *)scene;
    const App *app = scene->context;
    const Ui *ui = &app->ui;
    const List *list = &screen->list;
    GAME_UIS[0]->backdrop->draw(screen->backdrop, canvas_visible(ui->canvas).x, PAGE_WIDTH / 2.0f);
    widget_dim(ui, 1.1f);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 62), "MODS",
                   list->count ? "Lower ones win. Drop a mod on the window to install it."
                               : "Change or extend both games with a text editor",
                   MINT);
    const bool any = list->count > 0;
    if (any) {
        for (int i = list->first; i < list_end(list); i++)
            draw_row(ui, &app->content->mods[i], list_box(list, i), i == list->focus);
        list_draw_scrollbar(list, ui);
        widget_sheet(ui, DETAILS);
        draw_details(ui, &app->content->mods[list->focus], screen->page);
    } else {
        widget_empty_state(
            ui, "icon-whetstone", "No mods yet",
            "Drop a .json file, a .zip or a folder on this window, or put it in the mods folder.",
            installed_mods_folder(&app->profile).text);
    }
    WIDGET_PROMPTS(
        ui, vec2(PAGE_WIDTH / 2.0f, 666), {ACTION_CONFIRM, any ? "Switch on or off" : NULL},
        {ACTION_LEFT, any ? "Load earlier" : NULL}, {ACTION_RIGHT, any ? "Load later" : NULL},
        {ACTION_EXTRA, "Open the folder"}, {ACTION_BACK, "Back"});
}

const SceneType MODS_SCREEN = {.name = "mods",
                               .size = sizeof(ModsScreen),
                               .enter = enter,
                               .act = act,
                               .render = render,
                               .exit = leave};
