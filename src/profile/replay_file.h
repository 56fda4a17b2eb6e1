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
/* Like replay_load_latest, but parses the file with replay_skim. */
Replay *replay_load_skimmed(Worker *worker, const char *path, const Game *const *games,
                            int game_count, Error *error);
/* Returns whether the file looks like a replay, by its extension or its magic bytes. */
bool is_replay_file(const char *path);
/* Returns a savestate's file, which is empty if it cannot be read. The caller releases it. */
Bytes savestate_file_read(const char *path);
