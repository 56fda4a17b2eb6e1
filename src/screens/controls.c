/* The screen for rebinding controls. Each control has a row, with two slots for the keyboard and
 * mouse and two for pads. */
#include "screens/screens.h"

#include "app/preferences.h"
#include "screens/question.h"
#include "ui/list.h"
#include "ui/widgets.h"

static const float LISTENING_SECONDS = 5;
static const Box SHEET = {150, 92, 980, 548};

typedef struct Controls {
    Scene scene;
    List slots;
    float listens_until; /* The scene age at which the wait for a new key or button times out. */
} Controls;

static bool is_listening(const Controls *screen) {
    return screen->scene.age < screen->listens_until;
}

static void enter(Scene *scene) {
    ((Controls *)scene)->slots = (List){.box = {SHEET.x + 320, SHEET.y + 40, 644, 496},
                                        .row_height = 31,
                                        .columns = SLOT_COUNT,
                                        .count = CONTROL_COUNT * SLOT_COUNT};
}

static void bind(const Controls *screen, App *app, InputCode pressed) {
    Bindings bindings = app->devices.bindings;
    bindings_bind(&bindings, (Control)(screen->slots.focus / SLOT_COUNT),
                  screen->slots.focus % SLOT_COUNT, pressed);
    preferences_bind(app, &bindings);
}

/* Binds the pressed input to the focused slot. Esc, or a press on the wrong kind of device for the
 * slot, cancels instead. */
static bool capture(Scene *scene, InputCode pressed) {
    Controls *screen = (Controls *)scene;
    App *app = scene->context;
    if (!is_listening(screen)) return false;
    const bool taken = pressed != SDL_SCANCODE_ESCAPE &&
                       input_suits_slot(pressed, screen->slots.focus % SLOT_COUNT);
    if (taken) bind(screen, app, pressed);
    ui_sound(&app->ui, taken ? "ui-confirm" : "ui-back");
    screen->listens_until = 0;
    return true;
}

static void restore_defaults(void *app) {
    const Bindings defaults = bindings_default();
    preferences_bind(app, &defaults);
}

static const Question RESTORE_ALL = {
    "Restore all controls?", "Every key and button that you have changed goes back to its default.",
    "Back", "Restore all", restore_defaults};

static void act(Scene *scene, Action action) {
    Controls *screen = (Controls *)scene;
    App *app = scene->context;
    if (is_listening(screen)) return;
    const bool clears = action == ACTION_EXTRA || action == ACTION_TRIGGER;
    if (clears || action == ACTION_BACK || action == ACTION_PANEL) ui_back(&app->ui);
    if (clears) bind(screen, app, NO_INPUT);
    if (action == ACTION_PANEL) ask(app, &RESTORE_ALL, app);
    if (action == ACTION_BACK) scenes_pop(&app->scenes);
    if (list_act(&screen->slots, &app->ui, action) != NOTHING_CHOSEN)
        screen->listens_until = scene->age + LISTENING_SECONDS;
}

static void draw_slot(const Controls *screen, const Ui *ui, int item) {
    const Box box = box_grown(list_box(&screen->slots, item), -2.5f);
    const bool focused = item == screen->slots.focus;
    const InputCode bound = ui->devices->bindings.of[item / SLOT_COUNT][item % SLOT_COUNT];
    if (focused)
        widget_tile(ui, box, true, false, is_listening(screen) ? GOLD : MINT);
    else
        draw_pill(ui->canvas, box, 6, rgba(0x080B18, bound ? 0.75f : 0.3f));
    draw_text(ui->canvas, box_centre(box),
              focused && is_listening(screen) ? "?" : key_name_of_input(ui->devices, bound).text,
              (TextStyle){
                  .size = 15, .colour = rgb(PAPER), .align = ALIGN_CENTRE, .room = box.width - 10});
}

static void render(Scene *scene) {
    const Controls *screen = (Controls *)scene;
    const Ui *ui = &((App *)scene->context)->ui;
    const List *slots = &screen->slots;
    const Vec2 foot = {PAGE_WIDTH / 2.0f, 674};
    widget_dim(ui, 0.9f);
    widget_heading(ui, vec2(foot.x, 50), "CONTROLS", "", MINT);
    widget_sheet(ui, SHEET);
    widget_caption(ui, vec2(list_box(slots, 0).x + 6, SHEET.y + 24), "KEYBOARD AND MOUSE", MINT);
    widget_caption(ui, vec2(list_box(slots, FIRST_PAD_SLOT).x + 6, SHEET.y + 24), "GAMEPAD", MINT);
    for (int item = 0; item < slots->count; item++) draw_slot(screen, ui, item);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        draw_text(
            ui->canvas,
            vec2(SHEET.x + 28, box_centre(list_box(slots, (int)control * SLOT_COUNT)).y),
            control_name(control),
            (TextStyle){.size = 16,
                        .colour = rgb((int)control == slots->focus / SLOT_COUNT ? WHITE : MIST),
                        .face = FACE_MEDIUM,
                        .room = 284});
    if (!is_listening(screen)) {
        WIDGET_PROMPTS(ui, foot, {ACTION_CONFIRM, "Change"}, {ACTION_EXTRA, "Clear"},
                       {ACTION_PANEL, "Restore all"}, {ACTION_BACK, "Back"});
        return;
    }
    const ShortString left = format_grouped(floor_i(screen->listens_until - scene->age) + 1);
    widget_prose(ui, foot,
                 slots->focus % SLOT_COUNT < FIRST_PAD_SLOT
                     ? say(ui, "Press a key or a mouse button, or wait {count}", left.text).text
                     : say(ui, "Press a button or push a stick, or wait {count}", left.text).text,
                 GOLD, 900, 1);
}

const SceneType CONTROLS_SCREEN = {.name = "controls",
                                   .size = sizeof(Controls),
                                   .overlay = true,
                                   .enter = enter,
                                   .act = act,
                                   .capture = capture,
                                   .render = render};
