/* The screens that both games share. */
#pragma once

#include "screens/navigation.h"

/* The context of these is the App. All but the first five lie over another screen. */
extern const SceneType TITLE_SCREEN, MODS_SCREEN, CODE_SCREEN, JOIN_SCREEN, LOBBY_SCREEN,
    OPTIONS_SCREEN, CONTROLS_SCREEN, SCORES_SCREEN, REPLAYS_SCREEN, RENAME_SCREEN;
/* The context of these is the Session. The first two own it, and lie beneath the others. */
extern const SceneType RUN_SCREEN, VIEWER_SCREEN, PAUSE_SCREEN, RESULTS_SCREEN, SANDBOX_SCREEN,
    RESUMING_SCREEN;

/* A screen that opens without warning, under fingers that are busy steering, is deaf this long. */
#define DEAF_SECONDS 0.3f

/* Opens the screen that brings an unfinished run back. */
void resume_run(App *app, const RunInfo *run);
bool can_resume(const App *app, const RunInfo *run);
/* The latest that can be, or NULL. */
const RunInfo *run_to_resume(const App *app);

/* For App.open_file: watches a replay, or installs a mod. */
void open_dropped_file(App *app, const char *path);

/* Opens the Mods screen, and installs that file or folder. */
void install_mod(App *app, const char *path);

/* Opens the pause screen if that is what the action asks for. */
void pause_if_asked(Session *session, Action action);
