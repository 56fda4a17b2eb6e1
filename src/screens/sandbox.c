/* The sandbox panel of a practice run. Each use of a tool is a command, and takes one tick. */
#include "screens/screens.h"

#include "screens/parts/session_draw.h"
#include "session/sandbox.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { MINUTES = 31 };
static const Box PANEL = {880, 70, 380, 630};

typedef struct Sandbox {
    Scene scene;
    Menu tabs;
    List list;
} Sandbox;

static const Tool *selected_tool(const Scene *scene) {
    return &((const Session *)scene->context)
                ->launch.game_ui->game->practice->tools[((const Sandbox *)scene)->tabs.focus];
}

static Tables tables_of(const Scene *scene) {
    return session_tables(scene->context);
}

/* Recounts the tool's choices, since the tables may be reloaded while the panel is open. */
static void count_choices(Scene *scene) {
    const Tool *tool = selected_tool(scene);
    List *list = &((Sandbox *)scene)->list;
    list->count = tool->kind == TOOL_ROW      ? table_row_count(tables_of(scene).schema->desc,
                                                                tables_of(scene).rows, tool->table)
                  : tool->kind == TOOL_MINUTE ? MINUTES
                                              : 2;
    list_focus(list, list->focus);
}

static void enter(Scene *scene) {
    Sandbox *sandbox = (Sandbox *)scene;
    const int count = ((const Session *)scene->context)->launch.game_ui->game->practice->tool_count;
    const float width = (PANEL.width - 24) / (float)count;
    for (int i = 0; i < count; i++)
        menu_add(&sandbox->tabs,
                 (Box){PANEL.x + 12 + width * (float)i, PANEL.y + 46, width - 3, 34});
    sandbox->list =
        (List){.box = {PANEL.x + 12, PANEL.y + 92, PANEL.width - 32, 480}, .row_height = 32};
}

static void act(Scene *scene, Action action) {
    Sandbox *sandbox = (Sandbox *)scene;
    Session *session = scene->context;
    const Ui *ui = &session->app->ui;
    const int tab = sandbox->tabs.focus;
    if (action == ACTION_LEFT || action == ACTION_RIGHT || action == ACTION_CLICK)
        menu_act(&sandbox->tabs, ui, action);
    if (sandbox->tabs.focus != tab) sandbox->list.focus = 0;
    count_choices(scene);
    const int choice = list_act(&sandbox->list, ui, action);
    if (choice != NOTHING_CHOSEN)
        session_command(session,
                        (Command){(uint8_t)(COMMAND_TOOL + sandbox->tabs.focus), (uint16_t)choice});
    if (action == ACTION_BACK || action == ACTION_PANEL) scenes_pop(&session->app->scenes);
}

static ShortString choice_label(const Scene *scene, int choice) {
    const Tool *tool = selected_tool(scene);
    if (tool->kind == TOOL_MINUTE)
        return say(&((const Session *)scene->context)->app->ui, "Jump to {time}",
                   format_clock(60.0 * choice).text);
    if (tool->kind == TOOL_SWITCH) return short_string("%s", choice ? "Turn off" : "Turn on");
    return short_string("%s", table_row_id(tables_of(scene).schema->desc, tables_of(scene).rows,
                                           tool->table, choice));
}

static void render(Scene *scene) {
    const Sandbox *sandbox = (Sandbox *)scene;
    const Session *session = scene->context;
    const Ui *ui = &session->app->ui;
    const List *list = &sandbox->list;
    count_choices(scene);
    session_draw_hud(session);
    canvas_flush(ui->canvas);
    widget_sheet(ui, PANEL);
    widget_caption(ui, vec2(PANEL.x + 20, PANEL.y + 26), "SANDBOX", MINT);
    for (int i = 0; i < sandbox->tabs.count; i++) {
        const Box box = sandbox->tabs.boxes[i];
        const bool chosen = i == sandbox->tabs.focus;
        draw_pill(ui->canvas, box, 7, chosen ? rgb(MINT) : rgba(WHITE, 0.06f));
        draw_text(ui->canvas, box_centre(box),
                  session->launch.game_ui->game->practice->tools[i].label,
                  (TextStyle){.size = 13,
                              .colour = rgb(chosen ? INK : MIST),
                              .align = ALIGN_CENTRE,
                              .room = box.width - 6});
    }
    for (int i = list->first; i < list_end(list); i++) {
        const Box box = list_box(list, i);
        if (i == list->focus) draw_pill(ui->canvas, box, 6, rgba(MINT, 0.22f));
        draw_text(ui->canvas, vec2(box.x + 12, box_centre(box).y), choice_label(scene, i).text,
                  (TextStyle){.size = 16,
                              .colour = rgb(i == list->focus ? WHITE : MIST),
                              .face = FACE_MEDIUM,
                              .room = box.width - 24});
    }
    list_draw_scrollbar(list, ui);
    WIDGET_PROMPTS(ui, vec2(box_centre(PANEL).x, PANEL.y + PANEL.height - 28),
                   {ACTION_CONFIRM, "Use"}, {ACTION_PANEL, "Close"});
}

const SceneType SANDBOX_SCREEN = {.name = "sandbox",
                                  .size = sizeof(Sandbox),
                                  .overlay = true,
                                  .enter = enter,
                                  .act = act,
                                  .render = render};
