/* Prism Storm's own screens, and its parts of the shared ones. */
#pragma once

#include "app/game_ui.h"

extern const GameUi STORM_UI;
extern const SceneType STORM_MODES_SCREEN, STORM_CAMPAIGN_SCREEN, STORM_HANGAR_SCREEN,
    STORM_FEATS_SCREEN;
extern const TitleBackdropType STORM_BACKDROP;

void storm_draw_summary(const Ui *ui, const void *snapshot, int seat, int page);
void storm_draw_results(const struct Session *session, Box box);
Milestone storm_milestone(Tables tables, const Event *event);
