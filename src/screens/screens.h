/* The screens that both games share. */
#pragma once

#include "screens/session.h"

/* The context of these is the App. All but the first five lie over another screen. */
extern const SceneType TITLE_SCREEN, MODS_SCREEN, CODE_SCREEN, JOIN_SCREEN, LOBBY_SCREEN,
    OPTIONS_SCREEN, CONTROLS_SCREEN, SCORES_SCREEN, REPLAYS_SCREEN, RENAME_SCREEN;
/* The context of these is the Session. The first two own it, and lie beneath the others. */
extern const SceneType RUN_SCREEN, VIEWER_SCREEN, PAUSE_SCREEN, RESULTS_SCREEN, SANDBOX_SCREEN,
    RESUMING_SCREEN;

/* A screen that opens without warning, under fingers that are busy steering, is deaf this long. */
#define DEAF_SECONDS 0.3f

/* Each replaces all open screens. */
void open_title(App *app);
void open_alone(App *app, const SceneType *screen); /* with the App as its context */
/* Returns NULL, and changes nothing, if the run cannot start. */
Session *open_run(App *app, const Launch *launch, Error *error);
void open_run_again(Session *session);
/* Returns NULL, and tells the player why, if the file cannot be watched. */
Session *open_replay(App *app, const char *path, const SceneType *back_to);
/* Gathers a party for the launch, and takes over its match if it has one. */
void open_lobby(App *app, const Launch *launch);
void resume_run(App *app, const Label *run);
void show_session(Session *session);
/* To the title, or to the list that it was opened from. */
void leave_session(const Session *session);

/* Both open a socket, and return NULL if they cannot. */
Match *lobby_host(Address address, Code code, int seats, Error *error);
Match *lobby_join(Address host, Code code, Error *error);

bool can_resume(const App *app, const Label *run);
/* The latest that can be, or NULL. */
const Label *run_to_resume(const App *app);

/* Opens the screen for the choice that the run is waiting for. */
void open_choice(Session *session);

/* Opens the Mods screen, and installs that file or folder. */
void install_mod(App *app, const char *path);

/* Opens the pause screen if that is what the action asks for. */
void pause_if_asked(Session *session, Action action);
