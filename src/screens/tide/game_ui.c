#include "screens/tide/game_ui.h"

#include "progress/tide/unlocks.h"
#include "render/camera.h"
#include "render/draw.h"
#include "screens/tide/parts/ability.h"
#include "screens/tide/parts/build.h"
#include "screens/tide/parts/career.h"
#include "screens/tide/parts/hint_texts.h"
#include "screens/tide/parts/sheet.h"
#include "tide/tide.h"
#include "views/tide/view.h"

/* The distance from the hero to the pointer at which the hero reaches full speed, as a fraction of
 * half the view's height. With the pointer nearer, the hero walks more slowly. */
static const float FULL_SPEED_SHARE = 0.14f;

static void draw_summary(const Ui *ui, const void *snapshot, int seat, int page) {
    sheet_draw(ui, snapshot, seat);
    build_draw(ui, snapshot, seat, page);
}

static bool is_hero_unlocked(App *app, Tables tables, int row) {
    return progress_locking_feat((Progress){&app->profile, tables.rows}, LOCKABLE_HERO, row) ==
           NO_ROW;
}

static Portrait draw_seat(const Ui *ui, Tables tables, int row, int player, Vec2 centre) {
    const HeroRow *hero = &((const TideTables *)tables.rows)->heroes.rows[row];
    draw_icon(ui->canvas, ui_sprite(ui, hero->sprite),
              vec2(centre.x, centre.y + 2 * sine(ui->time * 2 + (float)player)), 170);
    return (Portrait){
        NAME_OF(hero),
        ui_fill_quotes(ui, tables, hero, *hero->trait ? hero->trait : hero->description, NULL)};
}

static const char *stage_name(Tables tables, const Setup *setup) {
    const TideTables *rows = tables.rows;
    const int stage = row_or_first(tables, "stages", setup_get(setup, "stage"));
    return NAME_OF(&rows->stages.rows[stage]);
}

static const SceneType *choice_for(const void *snapshot) {
    return ((const TideSnapshot *)snapshot)->draft.is_chest ? &TIDE_CHEST_SCREEN
                                                            : &TIDE_DRAFT_SCREEN;
}

static int waiting_triggers(const void *snapshot) {
    return ((const TideSnapshot *)snapshot)->mechanics.waiting_triggers;
}

static const char *music(const void *snapshot) {
    const TideSnapshot *seen = snapshot;
    return seen->tables->stages.rows[seen->stage].music;
}

/* Ember Tide has no aiming, so either stick moves the hero. So does the mouse, while the fire
 * button is held. It has no bombs either, so the bomb's buttons also use the ability. */
static Input read_controls(const App *app, const void *snapshot, int seat, Device device) {
    const TideSnapshot *seen = snapshot;
    const Devices *devices = &app->devices;
    Vec2 move = vec2_add(devices_stick(devices, device, CONTROL_MOVE),
                         devices_stick(devices, device, CONTROL_AIM));
    if (vec2_is_zero(move) && devices_aim_by_mouse(devices, device) &&
        devices_held(devices, device, CONTROL_FIRE)) {
        const ViewTransform field =
            transform_filling(app->ui.canvas, seen->centre.now, seen->half_view);
        move = vec2_scale(vec2_sub(transform_from_pixels(&field, app->ui.pointer_pixel),
                                   seen->heroes[seat].pose.now),
                          1 / (FULL_SPEED_SHARE * seen->half_view.y));
    }
    return (Input){.move = stick_from(move),
                   .buttons = ability_is_held(devices, device) ? BUTTON_ABILITY : 0};
}

/* A challenge goes by the name of its feat. */
static const char *challenge_name(const TideTables *tables, int challenge) {
    for (const FeatRow *feat = tables->feats.rows; feat < tables->feats.rows + tables->feats.count;
         feat++)
        if (feat->challenge == challenge) return NAME_OF(feat);
    return tables->challenges.rows[challenge].id;
}

static void describe(const Setup *setup, const void *snapshot, RunInfo *info) {
    const TideSnapshot *seen = snapshot;
    const TideTables *tables = seen->tables;
    const Hand *hand = &seen->heroes[0].hand;
    const char *day = setup_get(setup, "daily");
    info->place = short_string("%s", NAME_OF(&tables->stages.rows[seen->stage]));
    info->emblem = short_string("%s", tables->stages.rows[seen->stage].icon);
    if (*day) {
        text_list_append(&info->terms, "Daily run");
        text_list_append(&info->terms, short_string("%.4s-%.2s-%.2s", day, day + 4, day + 6).text);
    } else if (seen->challenge != NO_ROW) {
        text_list_append(&info->terms, "Challenge");
        text_list_append(&info->terms, challenge_name(tables, seen->challenge));
    } else if (seen->danger != NO_ROW) {
        text_list_append(&info->terms, NAME_OF(&tables->dangers.rows[seen->danger]));
    }
    if (*setup_get(setup, "endless")) text_list_append(&info->terms, "Endless");
    for (int player = 0; player < seen->players; player++)
        text_list_append(&info->icons, tables->heroes.rows[seen->heroes[player].hand.hero].sprite);
    for (int slot = 0; seen->players == 1 && slot < hand->weapons.count; slot++)
        text_list_append(&info->icons, tables->weapons.rows[hand->weapons.held[slot].row].icon);
}

static ShortString kind_of_run(Tables tables, const Setup *setup) {
    (void)tables;
    return short_string("%s", setup_get(setup, "stage"));
}

const GameUi TIDE_UI = {
    .game = &TIDE_GAME,
    .tagline = "Outlast the drowned until dawn.",
    .accent = 0xFFA436,
    .view = &TIDE_VIEW,
    .backdrop = &TIDE_BACKDROP,
    .party = &(const PartyType){"hero", "heroes", is_hero_unlocked, draw_seat, stage_name},
    .menus = (const SceneType *const[]){&TIDE_CAMP_SCREEN, &TIDE_SHOP_SCREEN, &TIDE_FEATS_SCREEN,
                                        &TIDE_WINS_SCREEN, &TIDE_CODEX_SCREEN, NULL},
    .choices = (const SceneType *const[]){&TIDE_DRAFT_SCREEN, &TIDE_CHEST_SCREEN, NULL},
    .choice_for = choice_for,
    .draw_choice = tide_draw_choice,
    .career = &TIDE_CAREER,
    .endings = {[OUTCOME_ALIVE] = "THE WATCH ENDS",
                [OUTCOME_DEAD] = "THE LIGHT GOES OUT",
                [OUTCOME_WON] = "DAWN BREAKS"},
    .leaderboard_options =
        (const char *const[]){"stage", "danger", "endless", "daily", "challenge", NULL},
    .kind_of_run = kind_of_run,
    .describe = describe,
    .split_seconds = 60,
    .one_shot_buttons = BUTTON_ABILITY,
    .waiting_triggers = waiting_triggers,
    .music = music,
    .read_controls = read_controls,
    .hint = tide_hint,
    .cue = tide_cue,
    .milestone = tide_milestone,
    .draw_summary = draw_summary,
    .draw_results = tide_draw_results,
};
