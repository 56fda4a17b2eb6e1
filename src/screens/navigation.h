/* Moves between screens, and loads the replays that a move needs. Each move replaces all the open
 * screens, except open_choice. */
#pragma once

#include "session/session.h"

void open_title(App *app);
/* Unlike the others, this changes the stack at once, so a screen must not call it. */
void open_title_if_no_screen(App *app);
/* Opens a screen whose context is the App. */
void replace_screens(App *app, const SceneType *screen);

/* These start a run or play a replay file. On failure they return NULL and leave the screens
 * unchanged. `back_to` is the screen to open over the title on leaving the replay, or NULL. */
Session *open_run(App *app, const Launch *launch, Error *error);
Session *open_replay(App *app, const char *path, const SceneType *back_to, Error *error);
/* Like open_run and open_replay, but these show a failure to the player as a notice. */
Session *start_run(App *app, const Launch *launch);
void watch_replay(App *app, const char *path, const SceneType *back_to);

/* Retries the run. Online, that opens the lobby again. A run that was taken over starts again from
 * where that happened. */
void open_run_again(Session *session);
/* Plays the same seed again, on the same options. */
void open_same_seed(Session *session);
/* Ends the run, and starts a practice run that goes on from that moment of it. */
void open_practice(Session *session, Moment from);
/* Opens the viewer on a run that has ended. */
void watch_run(Session *session);
/* Starts a run on a replay's setup, and takes ownership of the replay. */
void start_on_basis(App *app, Replay *basis, Rival rival, Skill skill);

/* These return a new replay, which the caller owns, or else post a notice and return NULL. */
Replay *replay_of_session(const Session *session);
Replay *replay_of_run(App *app, const RunInfo *run);

/* Opens the lobby for the launch, and takes ownership of its match if it has one. */
void open_lobby(App *app, const Launch *launch);
/* Ends an online session, and opens the lobby for that launch with the same invite. */
void reopen_lobby(Session *session, Launch launch);
/* Opens the run screen or the replay viewer, which takes ownership of the session. */
void show_session(Session *session);
/* Goes to the title, or to the list that the session was opened from. */
void leave_session(const Session *session);

/* Opens the screen for the choice that the run is waiting for, over the run screen. */
void open_choice(Session *session);

/* Opens a folder in the system's file manager, or posts a notice. It does nothing for "". */
void show_folder(App *app, const char *path);
