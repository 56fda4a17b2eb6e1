/* The Mods screen: what is installed, in what order, and what is wrong with each. A change shows in
 * the list at once, and takes effect when the background load has finished. */
#include "screens/screens.h"

#include <stdlib.h>

#include "app/mod_loader.h"
#include "base/memory.h"
#include "platform/browser.h"
#include "platform/files.h"
#include "profile/installed_mods.h"
#include "screens/parts/menu_backdrop.h"
#include "screens/parts/mod_details.h"
#include "screens/question.h"
#include "ui/list.h"
#include "ui/widgets.h"

static const Box DETAILS = {520, 138, 720, 490};

/* One row of the list. */
typedef struct Entry {
    const LoadedMod *mod; /* In the app's content. */
    bool disabled; /* What the player wants, which the content may not have caught up with. */
} Entry;

typedef struct ModsScreen {
    Scene scene;
    List list;
    Entry *entries;
    int page; /* The page of the focused mod's problems that is shown. */
    ModLoader loader;
    bool is_leaving; /* The player has gone back, and the title waits for the load. */
    void *backdrop;
    Path to_remove;
} ModsScreen;

static void show_content(ModsScreen *screen) {
    App *app = screen->scene.context;
    const ModList all = content_mods(app->content);
    screen->entries = memory_alloc((size_t)all.count, sizeof(Entry));
    for (int i = 0; i < all.count; i++)
        screen->entries[i] = (Entry){&all.mods[i], all.mods[i].request.disabled};
    screen->list.count = all.count;
    screen->backdrop = menu_backdrop_create(app);
}

static void drop_content(ModsScreen *screen) {
    menu_backdrop_destroy(screen->backdrop);
    free(screen->entries);
}

static void enter(Scene *scene) {
    ModsScreen *screen = (ModsScreen *)scene;
    screen->list = (List){.box = {40, 138, 464, 490}, .row_height = 70};
    show_content(screen);
}

static void leave(Scene *scene) {
    mod_loader_release(&((ModsScreen *)scene)->loader);
    drop_content((ModsScreen *)scene);
}

/* The focus goes to a mod that has just been installed, and otherwise stays on its mod. */
static void use_content(ModsScreen *screen, Content *content) {
    App *app = screen->scene.context;
    Path focused = screen->loader.last_installed;
    if (!*focused.text && screen->list.count)
        focused = path_format("%s", screen->entries[screen->list.focus].mod->request.path);
    screen->loader.last_installed = (Path){{0}};
    drop_content(screen);
    content_destroy(app_swap_content(app, content));
    show_content(screen);
    int focus = screen->list.focus;
    for (int i = 0; i < screen->list.count; i++)
        if (strcmp(content->mods[i].request.path, focused.text) == 0) focus = i;
    list_focus(&screen->list, focus);
}

static void collect(ModsScreen *screen, bool wait) {
    App *app = screen->scene.context;
    Content *content = mod_loader_update(&screen->loader, app, wait);
    if (!content) return;
    if (content->usable) {
        use_content(screen, content);
        return;
    }
    const char *first = strstr(content->report, ": error: ");
    if (!first) first = content->report;
    while (first > content->report && first[-1] != '\n') first--;
    Error error;
    fail(&error, "%.*s", (int)strcspn(first, "\n"), first);
    notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    content_destroy(content);
    drop_content(screen);
    show_content(screen);
}

static ModsScreen *mods_screen_on_top(const App *app) {
    Scene *top = scenes_top(&app->scenes);
    return top && top->type == &MODS_SCREEN ? (ModsScreen *)top : NULL;
}

void install_mod(App *app, const char *path) {
    if (!mods_screen_on_top(app)) replace_screens(app, &MODS_SCREEN);
    scenes_apply_changes(&app->scenes);
    mods_screen_on_top(app)->is_leaving = false;
    mod_loader_install(&mods_screen_on_top(app)->loader, path);
}

void finish_loading_mods(App *app) {
    for (ModsScreen *screen = mods_screen_on_top(app);
         screen && mod_loader_is_busy(&screen->loader);)
        collect(screen, true);
}

static void update(Scene *scene, int64_t nanoseconds) {
    ModsScreen *screen = (ModsScreen *)scene;
    (void)nanoseconds;
    collect(screen, false);
    if (screen->is_leaving && !mod_loader_is_busy(&screen->loader)) open_title(scene->context);
}

static void save_order(ModsScreen *screen) {
    App *app = screen->scene.context;
    Mod *mods = memory_alloc((size_t)screen->list.count, sizeof(Mod));
    for (int i = 0; i < screen->list.count; i++) {
        mods[i] = screen->entries[i].mod->request;
        mods[i].disabled = screen->entries[i].disabled;
    }
    installed_mods_save_order(&app->profile, mods, screen->list.count);
    free(mods);
}

/* Moves the focused mod by `shift` places in the load order. A `shift` of 0 turns it on or off. */
static void rearrange(ModsScreen *screen, int shift) {
    Entry *entries = screen->entries;
    const int from = screen->list.focus, to = from + shift;
    if (to < 0 || to >= screen->list.count || !entries[from].mod->request.installed ||
        !entries[to].mod->request.installed)
        return;
    const Entry moved = entries[from];
    entries[from] = entries[to];
    entries[to] = moved;
    entries[to].disabled ^= shift == 0;
    save_order(screen);
    mod_loader_reload(&screen->loader);
    list_focus(&screen->list, to);
}

static void act_on_desktop(ModsScreen *screen, Action action) {
    App *app = screen->scene.context;
    const Path folder = installed_mods_folder(&app->profile);
    Error error;
    if (action == ACTION_EXTRA && *folder.text &&
        !(folder_make(folder.text, &error) && desktop_show_folder(folder.text, &error)))
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
}

static void remove_chosen(void *context) {
    ModsScreen *screen = context;
    Error error;
    if (!file_remove(screen->to_remove.text, &error))
        notice_post(&((App *)screen->scene.context)->notices, NOTICE_PROBLEM, error.message);
    mod_loader_reload(&screen->loader);
}

/* A web page has no mods folder to open, so there the screen adds, downloads and deletes files. */
static void act_in_browser(ModsScreen *screen, Action action) {
    static const Question REMOVE = {"Delete for good?",
                                    "Download the mod first, if this is your only copy.", "Back",
                                    "Delete", remove_chosen};
    if (action == ACTION_EXTRA) browser_pick_file();
    if (screen->list.count == 0) return;
    const char *path = screen->entries[screen->list.focus].mod->request.path;
    if (action == ACTION_PREVIOUS) browser_download(path);
    if (action != ACTION_NEXT) return;
    screen->to_remove = path_format("%s", path);
    ask(screen->scene.context, &REMOVE, screen);
}

static void act(Scene *scene, Action action) {
    ModsScreen *screen = (ModsScreen *)scene;
    App *app = scene->context;
    if (screen->is_leaving) return;
    const int focus = screen->list.focus;
    if (action == ACTION_BACK) {
        ui_back(&app->ui);
        screen->is_leaving = true;
    }
    (IN_BROWSER ? act_in_browser : act_on_desktop)(screen, action);
    if (action == ACTION_PANEL) screen->page++;
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        rearrange(screen, action == ACTION_LEFT ? -1 : 1);
    if (list_act(&screen->list, &app->ui, action) != NOTHING_CHOSEN) rearrange(screen, 0);
    if (screen->list.focus != focus) screen->page = 0;
}

static void draw_list(const ModsScreen *screen, const App *app) {
    const List *list = &screen->list;
    for (int i = list->first; i < list_end(list); i++) {
        const Entry *entry = &screen->entries[i];
        mod_draw_row(&app->ui, list_box(list, i), entry->mod,
                     entry->disabled != entry->mod->request.disabled, i == list->focus);
    }
    list_draw_scrollbar(list, &app->ui);
    mod_draw_details(&app->ui, DETAILS, screen->entries[list->focus].mod,
                     content_mods(app->content), screen->page);
}

static void render(Scene *scene) {
    const ModsScreen *screen = (ModsScreen *)scene;
    const App *app = scene->context;
    const Ui *ui = &app->ui;
    const bool any = screen->list.count > 0, is_busy = mod_loader_is_busy(&screen->loader);
    menu_backdrop_draw(screen->backdrop, ui);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 62), "MODS",
                   is_busy ? "Loading the mods…"
                   : any   ? "Lower ones win. Drop a mod on the window to install it."
                           : "Change or extend both games with a text editor",
                   MINT);
    if (is_busy) widget_spinner(ui, vec2(DETAILS.x + DETAILS.width - 20, 104), 12, MINT);
    if (any)
        draw_list(screen, app);
    else
        widget_empty_state(ui, "icon-whetstone", "No mods yet",
                           IN_BROWSER ? "Drop a .json file or a .zip on this page."
                                      : "Drop a .json file, a .zip or a folder on this window, or "
                                        "put it in the mods folder.",
                           IN_BROWSER ? "" : installed_mods_folder(&app->profile).text);
    WIDGET_PROMPTS(
        ui, vec2(PAGE_WIDTH / 2.0f, 666), {ACTION_CONFIRM, any ? "Switch on or off" : NULL},
        {ACTION_LEFT, any ? "Load earlier" : NULL}, {ACTION_RIGHT, any ? "Load later" : NULL},
        {ACTION_EXTRA, IN_BROWSER ? "Add a file" : "Open the folder"},
        {ACTION_PREVIOUS, IN_BROWSER && any ? "Download" : NULL},
        {ACTION_NEXT, IN_BROWSER && any ? "Delete" : NULL}, {ACTION_BACK, "Back"});
}

const SceneType MODS_SCREEN = {.name = "mods",
                               .size = sizeof(ModsScreen),
                               .enter = enter,
                               .act = act,
                               .update = update,
                               .render = render,
                               .exit = leave};
