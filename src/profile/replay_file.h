/* Loads replays and savestates from files. */
#pragma once

#include "driver/drive.h"
#include "platform/worker.h"

/* Returns NULL if the file cannot be read, or is not a valid replay of one of these games. */
Replay *replay_load(const char *path, const Game *const *games, int game_count, Error *error);
/* Like replay_load, but takes the replay from the worker if that has not yet been able to write it.
 * `worker` may be NULL. */
Replay *replay_load_latest(Worker *worker, const char *path, const Game *const *games,
                           int game_count, Error *error);
/* Returns whether the file looks like a replay, by its extension or its magic bytes. */
bool is_replay_file(const char *path);
/* Calls savestate_load on the file's contents. Returns false if the file cannot be read. */
bool replay_load_savestate(Drive *drive, const char *path);
