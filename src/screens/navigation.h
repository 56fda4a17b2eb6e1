/* Moving from one screen to another. Each of these replaces all the open screens. */
#pragma once

#include "session/session.h"

void open_title(App *app);
/* Opens a screen whose context is the App. */
void open_alone(App *app, const SceneType *screen);

/* Both return NULL, and change nothing, if the run cannot start or the file cannot be watched. */
Session *open_run(App *app, const Launch *launch, Error *error);
Session *open_replay(App *app, const char *path, const SceneType *back_to, Error *error);
/* The same two, which report a failure to the player as a notice. */
Session *start_run(App *app, const Launch *launch);
void watch_replay(App *app, const char *path, const SceneType *back_to);

/* Retries the run. Online, that opens the lobby again. */
void open_run_again(Session *session);
/* Gathers a party for the launch, and takes ownership of its match if it has one. */
void open_lobby(App *app, const Launch *launch);
/* Opens the run screen or the replay viewer, which takes ownership of the session. */
void show_session(Session *session);
/* Goes to the title, or to the list that the session was opened from. */
void leave_session(const Session *session);

/* This one opens over the run: the screen for the choice that the run is waiting for. */
void open_choice(Session *session);
