/* Ember Tide's own screens, and its parts of the shared ones. */
#pragma once

#include "app/app.h"
#include "app/game_ui.h"
#include "progress/tide/progress.h"

extern const GameUi TIDE_UI;
extern const SceneType TIDE_CAMP_SCREEN, TIDE_SHOP_SCREEN, TIDE_FEATS_SCREEN, TIDE_WINS_SCREEN,
    TIDE_CODEX_SCREEN;
extern const SceneType TIDE_DRAFT_SCREEN, TIDE_CHEST_SCREEN;
extern const TitleBackdropType TIDE_BACKDROP;

void tide_draw_results(const struct Session *session, Box box);
Milestone tide_milestone(Tables tables, const Event *event);
void tide_draw_choice(const Ui *ui, const void *snapshot, Command answer);

/* The player's progress, on the tables that are loaded now. */
static inline Progress progress_of(App *app) {
    return (Progress){&app->profile, content_tables(app->content, &TIDE_SCHEMA).rows};
}
