/* Moves between screens. Each function replaces all the open screens, except open_choice. */
#pragma once

#include "session/session.h"

void open_title(App *app);
/* Opens a screen whose context is the App. */
void replace_screens(App *app, const SceneType *screen);

/* These start a run or play a replay file. On failure they return NULL and leave the screens
 * unchanged. `back_to` is the screen to open over the title on leaving the replay, or NULL. */
Session *open_run(App *app, const Launch *launch, Error *error);
Session *open_replay(App *app, const char *path, const SceneType *back_to, Error *error);
/* Like open_run and open_replay, but these show a failure to the player as a notice. */
Session *start_run(App *app, const Launch *launch);
void watch_replay(App *app, const char *path, const SceneType *back_to);

/* Retries the run. Online, that opens the lobby again. */
void open_run_again(Session *session);
/* Opens the lobby for the launch, and takes ownership of its match if it has one. */
void open_lobby(App *app, const Launch *launch);
/* Opens the run screen or the replay viewer, which takes ownership of the session. */
void show_session(Session *session);
/* Goes to the title, or to the list that the session was opened from. */
void leave_session(const Session *session);

/* Opens the screen for the choice that the run is waiting for, over the run screen. */
void open_choice(Session *session);
