/* The screens that both games share. */
#pragma once

#include "screens/navigation.h"

/* These screens take the App as their context. The first five stand alone, and the rest overlay
 * another screen. */
extern const SceneType TITLE_SCREEN, MODS_SCREEN, CODE_SCREEN, JOIN_SCREEN, LOBBY_SCREEN,
    OPTIONS_SCREEN, CONTROLS_SCREEN, SCORES_SCREEN, REPLAYS_SCREEN, RENAME_SCREEN,
    PLAYER_NAME_SCREEN, RIVALS_SCREEN;
/* These screens take the Session as their context. RUN_SCREEN and VIEWER_SCREEN own it, and the
 * others open over one of those two. */
extern const SceneType RUN_SCREEN, VIEWER_SCREEN, PAUSE_SCREEN, RESULTS_SCREEN, SANDBOX_SCREEN,
    RESUMING_SCREEN, VIEWER_TOOLS_SCREEN, CLIP_SCREEN;

/* A screen that opens by itself during play ignores input for this long, so that a press meant for
 * the game does not choose anything. */
#define INPUT_GUARD_SECONDS 0.3f

/* Starts continuing an unfinished run. A failure is shown as a notice. */
void resume_run(App *app, const RunInfo *run);
bool can_resume(const App *app, const RunInfo *run);
/* Returns the most recent run that can be continued, or NULL. */
const RunInfo *run_to_resume(const App *app);

/* Opens the choice of whom to race on that replay's setup, and takes ownership of the replay.
 * It does nothing for NULL, which is what a replay that failed to load gives. */
void choose_rival(App *app, Replay *basis);

/* Starts the run of a setup code. If it cannot, the screen for entering codes says why. */
void play_setup_code(App *app, const char *code);

/* For App.open_file: watches a replay, or installs a mod. */
void open_dropped_file(App *app, const char *path);

/* Opens the Mods screen, and installs that file or folder. */
void install_mod(App *app, const char *path);
/* If the Mods screen is installing or loading mods in the background, waits until it is done. */
void finish_loading_mods(App *app);

/* Opens the pause screen if that is what the action asks for. */
void pause_if_asked(Session *session, Action action);
