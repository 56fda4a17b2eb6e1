#include "screens/tide/front.h"

#include "screens/app.h"
#include "screens/tide/career.h"
#include "screens/tide/sheet.h"
#include "tide/tide.h"
#include "views/tide/view.h"

static void draw_summary(const Ui *ui, const void *snapshot) {
    sheet_draw(ui, snapshot, 0);
    sheet_draw_build(ui, snapshot, 0);
}

static const SceneType *choice_for(const void *snapshot) {
    return ((const TideSnapshot *)snapshot)->draft.is_chest ? &TIDE_CHEST_SCREEN
                                                            : &TIDE_DRAFT_SCREEN;
}

static const char *music(const void *snapshot) {
    const TideSnapshot *seen = snapshot;
    return seen->tables->stages.rows[seen->stage].music;
}

static Input read_controls(const App *app, const void *snapshot) {
    (void)snapshot;
    return (Input){
        .move = stick_from(vec2_add(devices_left(&app->devices), devices_arrows(&app->devices)))};
}

const Front TIDE_FRONT = {
    .game = &TIDE_GAME,
    .tagline = "Outlast the drowned until dawn.",
    .accent = 0xFFA436,
    .view = &TIDE_VIEW,
    .poster = &TIDE_POSTER,
    .menus = (const SceneType *const[]){&TIDE_CAMP_SCREEN, &TIDE_SHOP_SCREEN, &TIDE_FEATS_SCREEN,
                                        &TIDE_CODEX_SCREEN, NULL},
    .choices = (const SceneType *const[]){&TIDE_DRAFT_SCREEN, &TIDE_CHEST_SCREEN, NULL},
    .choice_for = choice_for,
    .career = &TIDE_CAREER,
    .endings = {[OUTCOME_ALIVE] = "THE WATCH ENDS",
                [OUTCOME_DEAD] = "THE LIGHT GOES OUT",
                [OUTCOME_WON] = "DAWN BREAKS"},
    .kind_option = "stage",
    .music = music,
    .read_controls = read_controls,
    .draw_summary = draw_summary,
    .draw_results = tide_draw_results,
};
