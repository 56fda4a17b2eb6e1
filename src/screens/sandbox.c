/* The sandbox panel of a practice run. It has a tab for each of the game's tools, and a last one
 * for what is shown. Each use of a tool is a command, and takes one tick. Typing searches the
 * open tab's list. */
#include "screens/screens.h"

#include "screens/parts/monitor_panels.h"
#include "screens/parts/row_look.h"
#include "screens/parts/search_field.h"
#include "screens/parts/session_draw.h"
#include "session/sandbox.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { TAB_COLUMNS = 4, MOST_BUILT_INS = 8 };
static const Box PANEL = {880, 70, 380, 630};
static const float TAB_PITCH = 32, ROW_HEIGHT = 34;

/* The choices of the last tab. */
typedef enum Display {
    SHOW_DAMAGE,
    SHOW_TRIGGERS,
    SHOW_HITBOXES,
    RESET_METERS,
    DISPLAY_COUNT
} Display;
static const char *const DISPLAY_LABELS[DISPLAY_COUNT] = {"Damage meter", "Triggers", "Hit circles",
                                                          "Start measuring again"};
static const Tool DISPLAY_TAB = {"Show", TOOL_SWITCH,
                                 .help = "Using any other tool also resets the meters."};

typedef struct Sandbox {
    Scene scene;
    Menu tabs;
    List list;
    ShortString search;
    /* The choice that each item of the list stands for. */
    int matches[TABLE_MAX_ROWS + MOST_BUILT_INS];
} Sandbox;

static Session *session_of_panel(const Sandbox *sandbox) {
    return sandbox->scene.context;
}

static const Ui *ui_of(const Sandbox *sandbox) {
    return &session_of_panel(sandbox)->app->ui;
}

static const Tool *tool_of_tab(const Sandbox *sandbox, int tab) {
    const Practice *practice = session_of_panel(sandbox)->launch.game_ui->game->practice;
    return tab < practice->tool_count ? &practice->tools[tab] : &DISPLAY_TAB;
}

static const Tool *selected_tool(const Sandbox *sandbox) {
    return tool_of_tab(sandbox, sandbox->tabs.focus);
}

static int choice_count(const Sandbox *sandbox, const Tool *tool) {
    const Tables tables = session_tables(session_of_panel(sandbox));
    return tool == &DISPLAY_TAB        ? DISPLAY_COUNT
           : tool->kind == TOOL_ROW    ? tool_row_count(tool, tables)
           : tool->kind == TOOL_MINUTE ? sandbox_last_minute(session_of_panel(sandbox)) + 1
                                       : 2;
}

static RowLook look_of(const Sandbox *sandbox, int choice) {
    const Tables tables = session_tables(session_of_panel(sandbox));
    const Tool *tool = selected_tool(sandbox);
    const int row = tool_row(tool, tables, choice);
    return row >= 0 ? row_look(tables, tool->table, row)
                    : row_look_of_id(tables, tool->table, tool->built_ins[BUILT_IN_ROW(row)]);
}

static ShortString choice_label(const Sandbox *sandbox, int choice) {
    const Tool *tool = selected_tool(sandbox);
    if (tool->kind == TOOL_MINUTE)
        return say(ui_of(sandbox), "Jump to {time}", format_clock(60.0 * choice).text);
    return short_string("%s", tool == &DISPLAY_TAB        ? DISPLAY_LABELS[choice]
                              : tool->kind == TOOL_SWITCH ? (choice ? "Turn off" : "Turn on")
                                                          : look_of(sandbox, choice).name);
}

static bool is_match(const Sandbox *sandbox, int choice) {
    const char *search = sandbox->search.text;
    if (!*search) return true;
    const ShortString label = choice_label(sandbox, choice);
    return search_finds(search, canvas_translate(ui_of(sandbox)->canvas, label.text)) ||
           (selected_tool(sandbox)->kind == TOOL_ROW &&
            search_finds(search, look_of(sandbox, choice).id));
}

/* This is done before each use of the list, since the tables may be reloaded while it is open. */
static void find_matches(Sandbox *sandbox) {
    List *list = &sandbox->list;
    list->count = 0;
    for (int choice = 0, count = choice_count(sandbox, selected_tool(sandbox));
         choice < count && list->count < COUNT_OF(sandbox->matches); choice++)
        if (is_match(sandbox, choice)) sandbox->matches[list->count++] = choice;
    list_focus(list, list->focus);
}

static void enter(Scene *scene) {
    Sandbox *sandbox = (Sandbox *)scene;
    const int count = session_of_panel(sandbox)->launch.game_ui->game->practice->tool_count + 1;
    const float width = (PANEL.width - 20) / TAB_COLUMNS;
    Box tab = {0};
    for (int i = 0; i < count; i++) {
        const int row = i / TAB_COLUMNS;
        tab = (Box){PANEL.x + 12 + width * (float)(i % TAB_COLUMNS),
                    PANEL.y + 44 + TAB_PITCH * (float)row, width - 4, TAB_PITCH - 4};
        menu_add(&sandbox->tabs, tab);
    }
    const float top = tab.y + TAB_PITCH + 72;
    sandbox->list =
        (List){.box = {PANEL.x + 12, top, PANEL.width - 32, PANEL.y + PANEL.height - 42 - top},
               .row_height = ROW_HEIGHT};
}

static void use_display(Session *session, Display display) {
    Monitor *monitor = &session->monitor;
    monitor->hides_damage ^= display == SHOW_DAMAGE;
    monitor->hides_triggers ^= display == SHOW_TRIGGERS;
    monitor->shows_hitboxes ^= display == SHOW_HITBOXES;
    if (display == RESET_METERS) sandbox_restart_monitor(session);
}

/* Left and right go through the tabs in reading order. */
static void change_tab(Sandbox *sandbox, Action action) {
    Menu *tabs = &sandbox->tabs;
    const int before = tabs->focus, step = (action == ACTION_RIGHT || action == ACTION_NEXT) -
                                           (action == ACTION_LEFT || action == ACTION_PREVIOUS);
    if (action == ACTION_CLICK) menu_act(tabs, ui_of(sandbox), action);
    if (step) ui_sound(ui_of(sandbox), "ui-move");
    tabs->focus = (tabs->focus + step + tabs->count) % tabs->count;
    if (tabs->focus == before) return;
    sandbox->list.focus = 0;
    sandbox->search = (ShortString){{0}};
}

static void act(Scene *scene, Action action) {
    Sandbox *sandbox = (Sandbox *)scene;
    Session *session = scene->context;
    change_tab(sandbox, action);
    find_matches(sandbox);
    const int item = list_act(&sandbox->list, ui_of(sandbox), action);
    if (item != NOTHING_CHOSEN && selected_tool(sandbox) == &DISPLAY_TAB)
        use_display(session, (Display)sandbox->matches[item]);
    else if (item != NOTHING_CHOSEN)
        sandbox_run_command(session, (Command){(uint8_t)(COMMAND_TOOL + sandbox->tabs.focus),
                                               (uint16_t)sandbox->matches[item]});
    if (action == ACTION_BACK && *sandbox->search.text)
        sandbox->search = (ShortString){{0}};
    else if (action == ACTION_BACK || action == ACTION_PANEL)
        scenes_pop(&session->app->scenes);
}

static void type(Scene *scene, const char *text) {
    Sandbox *sandbox = (Sandbox *)scene;
    search_edit(&sandbox->search, text);
    sandbox->list.focus = 0;
}

/* A tab with nothing to list is dimmed. */
static void draw_tabs(const Sandbox *sandbox) {
    Canvas *canvas = ui_of(sandbox)->canvas;
    for (int i = 0; i < sandbox->tabs.count; i++) {
        const Tool *tool = tool_of_tab(sandbox, i);
        const Box box = sandbox->tabs.boxes[i];
        const bool chosen = i == sandbox->tabs.focus;
        draw_pill(canvas, box, 7, chosen ? rgb(MINT) : rgba(WHITE, 0.06f));
        draw_text(canvas, box_centre(box), tool->label,
                  (TextStyle){.size = 13,
                              .colour = rgb(chosen                        ? INK
                                            : choice_count(sandbox, tool) ? PAPER
                                                                          : 0x7785A0),
                              .align = ALIGN_CENTRE,
                              .room = box.width - 6});
    }
}

static void draw_switch(const Ui *ui, Vec2 centre, bool on) {
    draw_pill(ui->canvas, box_around(centre, 38, 20), 10, rgb(on ? MINT : 0x3A4562));
    draw_pill(ui->canvas, box_around(vec2(centre.x + (on ? 9.0f : -9.0f), centre.y), 14, 14), 7,
              rgb(on ? INK : MIST));
}

static void draw_item(const Sandbox *sandbox, int item) {
    const Ui *ui = ui_of(sandbox);
    const Monitor *monitor = &session_of_panel(sandbox)->monitor;
    const Box box = list_box(&sandbox->list, item);
    const int choice = sandbox->matches[item];
    const bool focused = item == sandbox->list.focus;
    const float y = box_centre(box).y;
    float left = box.x + 12, right = box.x + box.width - 10;
    if (focused) draw_pill(ui->canvas, box, 6, rgba(MINT, 0.22f));
    if (selected_tool(sandbox)->kind == TOOL_ROW) {
        const RowLook look = look_of(sandbox, choice);
        row_look_draw(ui, look, vec2(box.x + 22, y), 28);
        left += 32;
        if (look.name != look.id)
            right -= 8 + draw_text(ui->canvas, vec2(right, y), look.id,
                                   (TextStyle){.size = 12,
                                               .colour = rgb(focused ? PAPER : 0x8E9CB6),
                                               .face = FACE_MEDIUM,
                                               .align = ALIGN_RIGHT,
                                               .room = 130,
                                               .verbatim = true});
    } else if (selected_tool(sandbox) == &DISPLAY_TAB && choice != RESET_METERS) {
        const bool is_on[] = {!monitor->hides_damage, !monitor->hides_triggers,
                              monitor->shows_hitboxes};
        draw_switch(ui, vec2(right - 19, y), is_on[choice]);
        right -= 46;
    } else if (selected_tool(sandbox)->is_off) {
        const bool in_force =
            sandbox_tool_is_off(session_of_panel(sandbox), selected_tool(sandbox)) == choice;
        draw_ring(ui->canvas, LAYER_PAINT, vec2(box.x + 22, y), 8, 2, rgb(in_force ? MINT : SLATE));
        left += 32;
        if (in_force) {
            draw_pill(ui->canvas, box_around(vec2(box.x + 22, y), 8, 8), 4, rgb(MINT));
            right -=
                8 +
                draw_text(ui->canvas, vec2(right, y), "In force",
                          (TextStyle){
                              .size = 13, .colour = rgb(MINT), .align = ALIGN_RIGHT, .room = 130});
        }
    }
    draw_text(ui->canvas, vec2(left, y), choice_label(sandbox, choice).text,
              (TextStyle){.size = 16,
                          .colour = rgb(focused ? WHITE : PAPER),
                          .face = FACE_MEDIUM,
                          .room = right - left});
}

static void draw_empty_list(const Sandbox *sandbox) {
    const Ui *ui = ui_of(sandbox);
    const Tool *tool = selected_tool(sandbox);
    const Vec2 centre = {box_centre(PANEL).x, sandbox->list.box.y + 130};
    const bool has_choices = choice_count(sandbox, tool) > 0;
    const ShortString path =
        short_string("%s/%s.json", session_tables(session_of_panel(sandbox)).schema->id,
                     has_choices ? "" : tool->table);
    draw_sprite(ui->canvas, LAYER_PAINT,
                ui_sprite(ui, has_choices ? "icon-spyglass" : "icon-codex"),
                (SpritePlacement){.at = {centre.x, centre.y - 30}, .width = 72}, rgba(WHITE, 0.7f));
    widget_name(ui, vec2(centre.x, centre.y + 32),
                has_choices ? "Nothing matches" : "This table has no rows yet", 18, 320);
    widget_prose(
        ui, vec2(centre.x, centre.y + 70),
        has_choices
            ? "Search by a part of a name or an id."
            : say(ui, "Add one to {file} in your mod, and it appears here as you save.", path.text)
                  .text,
        MIST, 310, 2);
}

static void render(Scene *scene) {
    Sandbox *sandbox = (Sandbox *)scene;
    const Ui *ui = ui_of(sandbox);
    const List *list = &sandbox->list;
    find_matches(sandbox);
    session_draw_hud(scene->context);
    if (selected_tool(sandbox) == &DISPLAY_TAB)
        monitor_panels_draw(scene->context, vec2(PANEL.x - 10, PANEL.y + 110), true);
    canvas_flush(ui->canvas);
    widget_sheet(ui, PANEL);
    widget_caption(ui, vec2(PANEL.x + 20, PANEL.y + 26), "SANDBOX", MINT);
    draw_tabs(sandbox);
    widget_prose(ui, vec2(box_centre(PANEL).x, list->box.y - 57), selected_tool(sandbox)->help,
                 MIST, PANEL.width - 28, 1);
    search_draw(ui, (Box){PANEL.x + 12, list->box.y - 40, PANEL.width - 24, 32},
                sandbox->search.text);
    for (int item = list->first; item < list_end(list); item++) draw_item(sandbox, item);
    if (list->count == 0) draw_empty_list(sandbox);
    list_draw_scrollbar(list, ui);
    WIDGET_PROMPTS(ui, vec2(box_centre(PANEL).x, PANEL.y + PANEL.height - 24),
                   {ACTION_CONFIRM, list->count ? "Use" : NULL},
                   {ACTION_BACK, *sandbox->search.text ? "Clear" : NULL}, {ACTION_PANEL, "Close"});
}

const SceneType SANDBOX_SCREEN = {.name = "sandbox",
                                  .size = sizeof(Sandbox),
                                  .overlay = true,
                                  .enter = enter,
                                  .act = act,
                                  .type = type,
                                  .render = render};
