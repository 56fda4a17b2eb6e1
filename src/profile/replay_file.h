/* Reads a replay from the disk. */
#pragma once

#include "driver/drive.h"

/* Returns NULL if it cannot be read, or is no sound replay of one of these games. */
Replay *replay_load(const char *path, const Game *const *games, int game_count, Error *error);
/* Whether the file is meant as a replay, by its name or its first bytes. */
bool is_replay_file(const char *path);
/* As savestate_load, from a file that may be missing. */
bool replay_load_savestate(Drive *drive, const char *path);
