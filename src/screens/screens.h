/* The screens that both games share. */
#pragma once

#include "screens/session.h"

extern const SceneType TITLE_SCREEN, MODS_SCREEN, CODE_SCREEN; /* Their context is the App. */
extern const SceneType RUN_SCREEN, PAUSE_SCREEN, RESULTS_SCREEN,
    SANDBOX_SCREEN; /* Theirs is the Session. */

/* Each replaces all open screens. */
void open_title(App *app);
void open_alone(App *app, const SceneType *screen); /* with the App as its context */
/* Returns NULL, and changes nothing, if the run cannot start. */
Session *open_run(App *app, const Launch *launch, Error *error);
void open_run_again(const Session *session);

/* Opens the screen for the choice that the run is waiting for. */
void open_choice(Session *session);

/* Opens the Mods screen, and installs that file or folder. */
void install_mod(App *app, const char *path);

/* Opens the pause screen if that is what the action asks for. */
void pause_if_asked(Session *session, Action action);
