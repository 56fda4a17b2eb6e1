/* Reads a replay from the disk. */
#pragma once

#include "driver/replay.h"

/* Returns NULL if it cannot be read, or is no sound replay of one of these games. */
Replay *replay_load(const char *path, const Game *const *games, int game_count, Error *error);
