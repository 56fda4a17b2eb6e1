#include "screens/storm/front.h"

#include "screens/settings.h"
#include "storm/storm.h"
#include "views/storm/view.h"

static const char *music(const void *snapshot) {
    return ((const StormSnapshot *)snapshot)->mode->music;
}

static Vec2 mouse_aim(const Ui *ui, const StormSnapshot *seen) {
    const Lens arena = storm_arena_lens(ui->canvas, &seen->tables->rules);
    return vec2_sub(lens_from_pixels(&arena, ui->pointer_pixel), seen->ships[0].pose.now);
}

/* Aim is sent at full length, which keeps its angle exact however little the stick leans. */
static Input read_controls(const App *app, const void *snapshot) {
    const Devices *devices = &app->devices;
    const Vec2 aim =
        devices->mouse_aims ? mouse_aim(&app->ui, snapshot) : devices_stick(devices, CONTROL_AIM);
    const bool fires =
        devices_held(devices, CONTROL_FIRE) ||
        (devices->mouse_aims ? setting_get(app, SETTING_MOUSE_ALWAYS_FIRES) : !vec2_is_zero(aim));
    return (Input){
        .move = stick_from(devices_stick(devices, CONTROL_MOVE)),
        .aim = stick_from(vec2_unit_or(aim, vec2(0, 0))),
        .buttons = (uint8_t)((fires ? BUTTON_FIRE : 0) |
                             (devices_held(devices, CONTROL_BOMB) ? BUTTON_BOMB : 0)),
    };
}

static Words hint(const Ui *ui, const void *snapshot, int nth) {
    const StormSnapshot *seen = snapshot;
    const Devices *devices = ui->devices;
    if (nth == 0)
        return say(ui, "Fly with {keys}. One touch loses the ship.",
                   label_of_control(devices, CONTROL_MOVE).text);
    if (nth == 1 && seen->mode->gun != NO_ROW)
        return say(ui,
                   devices->pad_in_hand ? "Aim and fire with {keys}."
                                        : "Aim and fire with the mouse, or with {keys}.",
                   label_of_control(devices, CONTROL_AIM).text);
    if (nth == 2 && seen->status.kills > 0)
        return words("Gather the diamonds that foes leave: each raises your multiplier.");
    if (nth == 3 && seen->bombs > 0)
        return say(ui, "Cornered? {key} sets off a bomb.",
                   label_of_control(devices, CONTROL_BOMB).text);
    return (Words){{0}};
}

static void describe(const Setup *setup, const void *snapshot, Label *label) {
    (void)setup;
    const ModeRow *mode = ((const StormSnapshot *)snapshot)->mode;
    label->place = words("%s", NAME_OF(mode));
    label->emblem = words("%s", mode->art);
}

const Front STORM_FRONT = {
    .game = &STORM_GAME,
    .tagline = "Move, aim, multiply. Never stop.",
    .accent = 0x2FD8FF,
    .view = &STORM_VIEW,
    .poster = &STORM_POSTER,
    .menus = (const SceneType *const[]){&STORM_MODES_SCREEN, NULL},
    .endings = {[OUTCOME_ALIVE] = "FLIGHT ENDED",
                [OUTCOME_DEAD] = "GAME OVER",
                [OUTCOME_WON] = "THE STORM BREAKS",
                [OUTCOME_OVER] = "TIME IS UP"},
    .kind_options = (const char *const[]){"mode", NULL},
    .describe = describe,
    .tints_sprites = true,
    .aims = true,
    .one_shot_buttons = BUTTON_BOMB,
    .music = music,
    .read_controls = read_controls,
    .hint = hint,
    .milestone = storm_milestone,
    .draw_summary = storm_draw_summary,
    .draw_results = storm_draw_results,
};
