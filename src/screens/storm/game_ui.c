#include "screens/storm/game_ui.h"

#include "app/preferences.h"
#include "storm/storm.h"
#include "views/storm/neon.h"
#include "views/storm/view.h"

static int waiting_triggers(const void *snapshot) {
    return ((const StormSnapshot *)snapshot)->mechanics.waiting_triggers;
}

static const char *music(const void *snapshot) {
    return ((const StormSnapshot *)snapshot)->mode->music;
}

static Vec2 mouse_aim(const Ui *ui, const StormSnapshot *seen, int seat) {
    const ViewTransform arena = storm_arena_transform(ui->canvas, &seen->tables->rules);
    return vec2_sub(transform_from_pixels(&arena, ui->pointer_pixel), seen->ships[seat].pose.now);
}

/* The aim is normalised, so that quantising keeps its angle however little the stick is tilted. */
static Input read_controls(const App *app, const void *snapshot, int seat, Device device) {
    const Devices *devices = &app->devices;
    const bool by_mouse = devices_aim_by_mouse(devices, device);
    const Vec2 aim = by_mouse ? mouse_aim(&app->ui, snapshot, seat)
                              : devices_stick(devices, device, CONTROL_AIM);
    const bool fires =
        devices_held(devices, device, CONTROL_FIRE) ||
        (by_mouse ? setting_get(&app->profile, SETTING_MOUSE_ALWAYS_FIRES) : !vec2_is_zero(aim));
    return (Input){
        .move = stick_from(devices_stick(devices, device, CONTROL_MOVE)),
        .aim = stick_from(vec2_unit_or(aim, vec2(0, 0))),
        .buttons = (uint8_t)((fires ? BUTTON_FIRE : 0) |
                             (devices_held(devices, device, CONTROL_BOMB) ? BUTTON_BOMB : 0) |
                             (devices_held(devices, device, CONTROL_ABILITY) ? BUTTON_ABILITY : 0)),
    };
}

static Portrait draw_seat(const Ui *ui, Tables tables, int row, int player, Vec2 centre) {
    (void)row; /* Every player flies the same ship. */
    const StormRules *rules = &((const StormTables *)tables.rows)->rules;
    const Vec2 facing = vec2_from_angle(-PI / 2 + 0.2f * sine(ui->time + 2 * (float)player));
    draw_mask(ui->canvas, LAYER_PAINT, MASK_SOFT, centre, 110, 1, rgba(0x02020A, 0.85f));
    neon_draw(ui->canvas, neon_load(ui, rules->ship_art),
              (SpritePlacement){.at = centre, .width = 150, .facing = facing},
              rgb(player_colour(player)));
    draw_glow(ui->canvas, LAYER_LIGHT, centre, 100, rgba(player_colour(player), 0.4f));
    return (Portrait){"Ready", {"The score, the multiplier, lives and bombs are shared."}};
}

static const char *mode_name(Tables tables, const Setup *setup) {
    const StormTables *rows = tables.rows;
    const int mode = row_or_first(tables, "modes", setup_get(setup, "mode"));
    return NAME_OF(&rows->modes.rows[mode]);
}

static ShortString hint(const Ui *ui, const void *snapshot, int nth) {
    const StormSnapshot *seen = snapshot;
    const Devices *devices = ui->devices;
    if (nth == 0)
        return say(ui,
                   seen->ships[0].max_health > 1 ? "Fly with {keys}."
                                                 : "Fly with {keys}. One touch loses the ship.",
                   key_name_of_control(devices, CONTROL_MOVE).text);
    if (nth == 1 && seen->mode->gun != NO_ROW)
        return say(ui,
                   devices->active_pad ? "Aim and fire with {keys}."
                                       : "Aim and fire with the mouse, or with {keys}.",
                   key_name_of_control(devices, CONTROL_AIM).text);
    if (nth == 2 && seen->status.kills > 0)
        return short_string("Gather the diamonds that foes leave: each raises your multiplier.");
    if (nth == 3 && seen->bombs > 0)
        return say(ui, "Cornered? {key} sets off a bomb.",
                   key_name_of_control(devices, CONTROL_BOMB).text);
    return (ShortString){{0}};
}

static void describe(const Setup *setup, const void *snapshot, RunInfo *info) {
    (void)setup;
    const ModeRow *mode = ((const StormSnapshot *)snapshot)->mode;
    info->place = short_string("%s", NAME_OF(mode));
    info->emblem = short_string("%s", mode->art);
}

const GameUi STORM_UI = {
    .game = &STORM_GAME,
    .tagline = "Move, aim, multiply. Never stop.",
    .accent = 0x2FD8FF,
    .view = &STORM_VIEW,
    .backdrop = &STORM_BACKDROP,
    .party = &(const PartyType){.draw_seat = draw_seat, .place = mode_name},
    .menus = (const SceneType *const[]){&STORM_MODES_SCREEN, NULL},
    .endings = {[OUTCOME_ALIVE] = "FLIGHT ENDED",
                [OUTCOME_DEAD] = "GAME OVER",
                [OUTCOME_WON] = "THE STORM BREAKS",
                [OUTCOME_OVER] = "TIME IS UP"},
    .leaderboard_options = (const char *const[]){"mode", NULL},
    .describe = describe,
    .tints_sprites = true,
    .aims = true,
    .one_shot_buttons = BUTTON_BOMB | BUTTON_ABILITY,
    .waiting_triggers = waiting_triggers,
    .music = music,
    .read_controls = read_controls,
    .hint = hint,
    .milestone = storm_milestone,
    .draw_summary = storm_draw_summary,
    .draw_results = storm_draw_results,
};
