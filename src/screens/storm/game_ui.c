#include "screens/storm/game_ui.h"

#include "profile/settings.h"
#include "progress/storm/progress.h"
#include "screens/storm/career.h"
#include "session/session.h"
#include "storm/storm.h"
#include "views/storm/neon.h"
#include "views/storm/view.h"

static int waiting_triggers(const void *snapshot) {
    return ((const StormSnapshot *)snapshot)->mechanics.waiting_triggers;
}

static const char *music(const void *snapshot) {
    const StormSnapshot *seen = snapshot;
    return *seen->mode->music ? seen->mode->music
                              : seen->tables->modes.rows[seen->course.mode].music;
}

static Vec2 mouse_aim(const Ui *ui, const StormSnapshot *seen, int seat) {
    const ViewTransform arena = storm_arena_transform(ui->canvas, seen->rules);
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
    const StormTables *rows = tables.rows;
    const ShipRow *ship = row < rows->ships.count ? &rows->ships.rows[row] : NULL;
    const Vec2 facing = vec2_from_angle(-PI / 2 + 0.2f * sine(ui->time + 2 * (float)player));
    draw_mask(ui->canvas, LAYER_PAINT, MASK_SOFT, centre, 110, 1, rgba(0x02020A, 0.85f));
    neon_draw(ui->canvas, neon_load(ui, ship && *ship->art ? ship->art : rows->rules.ship_art),
              (SpritePlacement){.at = centre, .width = 150, .facing = facing},
              rgb(player_colour(player)));
    draw_glow(ui->canvas, LAYER_LIGHT, centre, 100, rgba(player_colour(player), 0.4f));
    if (ship) return (Portrait){NAME_OF(ship), DESCRIPTION_OF(ui, STORM_SCHEMA, rows, ship, NULL)};
    return (Portrait){"Ready", {"The score, the multiplier, lives and bombs are shared."}};
}

static bool is_ship_open(App *app, Tables tables, int row) {
    return storm_ship_lock(storm_progress(&app->profile, tables.rows), row) == NO_ROW;
}

static const char *mode_name(Tables tables, const Setup *setup) {
    const Course course = {
        row_or_first(tables, "modes", setup_get(setup, "mode")),
        table_find(STORM_SCHEMA.desc, tables.rows, "levels", setup_get(setup, "level"))};
    return NAME_OF(course_terms(tables.rows, course));
}

/* The first ship is left out, so that its bests are those from before there were others. */
static ShortString kind_of_run(Tables tables, const Setup *setup) {
    if (*setup_get(setup, "daily")) return short_string("daily.%s", setup_get(setup, "daily"));
    const char *level = setup_get(setup, "level"), *ship = setup_get(setup, "ship");
    const StormTables *rows = tables.rows;
    if (table_find(STORM_SCHEMA.desc, rows, "ships", ship) == rows->rules.first_ship) ship = "";
    return short_string("%s%s%s%s%s", setup_get(setup, "mode"), *level ? ".level." : "", level,
                        *ship ? ".ship." : "", ship);
}

/* Returns the level that follows in menu order, or NULL. Levels that a mod gives no `order` all
 * have the same one, and then follow each other by id. */
static const ModeRow *level_after(const StormTables *tables, int level) {
    Arena arena = {0};
    int *rows = ARENA_ARRAY(&arena, int, tables->levels.count);
    const ModeRow *next = NULL;
    table_in_order(STORM_SCHEMA.desc, tables, "levels", rows);
    for (int i = 1; i < tables->levels.count; i++)
        if (rows[i - 1] == level) next = &tables->levels.rows[rows[i]];
    arena_release(&arena);
    return next;
}

static bool next_level(Session *session, Launch *launch) {
    const StormSnapshot *seen = session_snapshot(session);
    if (seen->course.level == NO_ROW || *setup_get(session_setup(session), "daily")) return false;
    const ModeRow *next = level_after(seen->tables, seen->course.level);
    if (!next || storm_chapter_lock(storm_progress(&session->app->profile, seen->tables),
                                    next->chapter) != NO_ROW)
        return false;
    setup_set(&launch->setup, &session->arena, "level", next->id);
    return true;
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

static bool has_prism(const StormSnapshot *seen) {
    for (int i = 0; i < seen->mechanics.shapes.count; i++)
        if (shape_is(seen->mechanics.shapes.rows[i].row, seen->rules->prism_tag.key)) return true;
    return false;
}

static ShortString cue(const Ui *ui, const void *snapshot, int nth) {
    const StormSnapshot *seen = snapshot;
    const bool has_dash = seen->ships[0].dash != NO_ROW;
    if (nth == 0 && has_dash && seen->mode->gun != NO_ROW && has_prism(seen))
        return short_string("Fire through the prism that you left: its beams pierce, score double, "
                            "and fetch the diamonds.");
    if (nth == 1 && has_dash && seen->status.clock.now > 4 * (GameTime)SECOND)
        return say(ui, "{key} dashes. Nothing can hurt you on the way.",
                   key_name_of_control(ui->devices, CONTROL_ABILITY).text);
    return (ShortString){{0}};
}

static void describe(const Setup *setup, const void *snapshot, RunInfo *info) {
    const StormSnapshot *seen = snapshot;
    const int ship = seen->ships[0].row;
    info->place = short_string("%s", NAME_OF(seen->mode));
    info->emblem = short_string("%s", seen->mode->art);
    if (*setup_get(setup, "daily")) text_list_append(&info->terms, "Daily run");
    if (ship != NO_ROW) text_list_append(&info->terms, NAME_OF(&seen->tables->ships.rows[ship]));
}

const GameUi STORM_UI = {
    .game = &STORM_GAME,
    .tagline = "Move, aim, multiply. Never stop.",
    .accent = 0x2FD8FF,
    .view = &STORM_VIEW,
    .backdrop = &STORM_BACKDROP,
    .party = &(const PartyType){"ship", "ships", is_ship_open, draw_seat, mode_name},
    .menus = (const SceneType *const[]){&STORM_MODES_SCREEN, &STORM_CAMPAIGN_SCREEN,
                                        &STORM_HANGAR_SCREEN, &STORM_FEATS_SCREEN, NULL},
    .career = &STORM_CAREER,
    .endings = {[OUTCOME_ALIVE] = "FLIGHT ENDED",
                [OUTCOME_DEAD] = "GAME OVER",
                [OUTCOME_WON] = "THE STORM BREAKS",
                [OUTCOME_OVER] = "TIME IS UP"},
    .leaderboard_options = (const char *const[]){"mode", "level", "ship", "daily", NULL},
    .kind_of_run = kind_of_run,
    .next_level = next_level,
    .describe = describe,
    .split_seconds = 15,
    .tints_sprites = true,
    .aims = true,
    .retries_quickly = true,
    .one_shot_buttons = BUTTON_BOMB | BUTTON_ABILITY,
    .waiting_triggers = waiting_triggers,
    .music = music,
    .read_controls = read_controls,
    .hint = hint,
    .cue = cue,
    .milestone = storm_milestone,
    .draw_summary = storm_draw_summary,
    .draw_results = storm_draw_results,
};
