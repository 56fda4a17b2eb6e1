/* The viewer's menu, which brings its keys within reach of a pad or a mouse. */
#include "screens/viewer.h"

#include "platform/browser.h"
#include "ui/menu.h"
#include "ui/widgets.h"

static const float CENTRE = PAGE_WIDTH / 2.0f;

static const Prompt TOOLS[] = {
    {ACTION_MARK_START, "Mark the loop's start"}, {ACTION_MARK_END, "Mark the loop's end"},
    {ACTION_CLEAR_MARKS, "Clear the marks"},      {ACTION_CLIP, "Save a clip"},
    {ACTION_SCREENSHOT, "Save a screenshot"},     {ACTION_RACE, "Race this run"},
    {ACTION_HIT_CIRCLES, "Hit circles"},          {ACTION_HIDE, "Hide the controls, then the HUD"},
};

typedef struct Tools {
    Scene scene;
    Menu menu;
    Prompt shown[COUNT_OF(TOOLS)]; /* The tool of each item of the menu. */
} Tools;

/* A web page cannot make clips. */
static void enter(Scene *scene) {
    Tools *screen = (Tools *)scene;
    Menu *menu = &screen->menu;
    for (int i = 0; i < COUNT_OF(TOOLS); i++) {
        if (IN_BROWSER && TOOLS[i].action == ACTION_CLIP) continue;
        screen->shown[menu->count] = TOOLS[i];
        menu_add(menu, box_around(vec2(CENTRE, 196 + 56 * (float)menu->count), 420, 46));
    }
}

static void act(Scene *scene, Action action) {
    Tools *screen = (Tools *)scene;
    App *app = ((Session *)scene->context)->app;
    int chosen = menu_act(&screen->menu, &app->ui, action);
    for (int i = 0; i < screen->menu.count; i++)
        if (screen->shown[i].action == action) chosen = i;
    if (chosen == NOTHING_CHOSEN && action != ACTION_BACK && action != ACTION_PANEL) return;
    scenes_pop(&app->scenes);
    if (chosen == NOTHING_CHOSEN)
        ui_back(&app->ui);
    else if (screen->shown[chosen].action == ACTION_SCREENSHOT)
        app->screenshots.is_wanted = true;
    else
        viewer_act(&viewer_under(scene)->scene, screen->shown[chosen].action);
}

static void render(Scene *scene) {
    const Tools *screen = (Tools *)scene;
    const Menu *menu = &screen->menu;
    const Session *session = scene->context;
    const Ui *ui = &session->app->ui;
    widget_dim(ui, 0.8f);
    widget_heading(ui, vec2(CENTRE, 96), "REPLAY", "Each key also works without this menu", MINT);
    for (int i = 0; i < screen->menu.count; i++) {
        const Box box = menu->boxes[i];
        widget_button(ui, box, screen->shown[i].label, i == menu->focus, MINT);
        widget_key(ui, vec2(box.x + box.width + 14, box_centre(box).y), screen->shown[i].action);
    }
    WIDGET_PROMPTS(ui, vec2(CENTRE, 666), {ACTION_CONFIRM, "Select"}, {ACTION_BACK, "Back"});
}

const SceneType VIEWER_TOOLS_SCREEN = {.name = "replay-tools",
                                       .size = sizeof(Tools),
                                       .overlay = true,
                                       .enter = enter,
                                       .act = act,
                                       .render = render};
