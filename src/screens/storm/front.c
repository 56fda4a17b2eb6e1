#include "screens/storm/front.h"

#include "screens/app.h"
#include "storm/storm.h"
#include "views/storm/view.h"

static const char *music(const void *snapshot) {
    return ((const StormSnapshot *)snapshot)->mode->music;
}

static Vec2 mouse_aim(const Ui *ui, const StormSnapshot *seen) {
    const Lens page = canvas_page_lens(ui->canvas),
               arena = storm_arena_lens(ui->canvas, &seen->tables->rules);
    return vec2_sub(lens_from_pixels(&arena, lens_to_pixels(&page, ui->pointer)),
                    seen->ships[0].pose.now);
}

/* Aim is sent at full length, which keeps its angle exact however little the stick leans. */
static Input read_controls(const App *app, const void *snapshot) {
    const Devices *devices = &app->devices;
    const Vec2 aim = devices->mouse_aims ? mouse_aim(&app->ui, snapshot) : devices_right(devices);
    const bool fires =
        devices->mouse_aims
            ? devices->mouse_left || ledger_get(&app->profile.settings, MOUSE_ALWAYS_FIRES)
            : !vec2_is_zero(aim);
    return (Input){
        .move = stick_from(devices_left(devices)),
        .aim = stick_from(vec2_unit_or(aim, vec2(0, 0))),
        .buttons =
            (uint8_t)((fires ? BUTTON_FIRE : 0) | (devices_trigger(devices) ? BUTTON_BOMB : 0)),
    };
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
    .kind_option = "mode",
    .one_shot_buttons = BUTTON_BOMB,
    .music = music,
    .read_controls = read_controls,
    .draw_summary = storm_draw_summary,
    .draw_results = storm_draw_results,
};
