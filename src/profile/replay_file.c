#include "profile/replay_file.h"

#include "platform/files.h"

Replay *replay_load(const char *path, const Game *const *games, int game_count, Error *error) {
    Bytes file = {0};
    Replay *replay = file_read(path, REPLAY_MAX_BYTES, &file, error)
                         ? replay_read(&file, games, game_count, error)
                         : NULL;
    bytes_release(&file);
    return replay;
}
