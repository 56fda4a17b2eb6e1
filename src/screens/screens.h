/* The screens that both games share. */
#pragma once

#include "screens/session.h"

/* The context of these is the App. The second line's lie over another screen. */
extern const SceneType TITLE_SCREEN, MODS_SCREEN, CODE_SCREEN;
extern const SceneType OPTIONS_SCREEN, CONTROLS_SCREEN, SCORES_SCREEN;
/* The context of these is the Session. */
extern const SceneType RUN_SCREEN, PAUSE_SCREEN, RESULTS_SCREEN, SANDBOX_SCREEN;

/* Each replaces all open screens. */
void open_title(App *app);
void open_alone(App *app, const SceneType *screen); /* with the App as its context */
/* Returns NULL, and changes nothing, if the run cannot start. */
Session *open_run(App *app, const Launch *launch, Error *error);
void open_run_again(Session *session);
/* Returns NULL, and tells the player why, if the file cannot be watched. */
Session *open_replay(App *app, const char *path);

/* Opens the screen for the choice that the run is waiting for. */
void open_choice(Session *session);

/* Opens the Mods screen, and installs that file or folder. */
void install_mod(App *app, const char *path);

/* Opens the pause screen if that is what the action asks for. */
void pause_if_asked(Session *session, Action action);
