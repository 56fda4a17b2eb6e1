#include "profile/replay_file.h"

#include "driver/savestate.h"
#include "platform/files.h"

Replay *replay_load(const char *path, const Game *const *games, int game_count, Error *error) {
    return replay_load_latest(NULL, path, games, game_count, error);
}

Replay *replay_load_latest(Worker *worker, const char *path, const Game *const *games,
                           int game_count, Error *error) {
    Bytes file = {0};
    const bool owed = worker && worker_read_owed(worker, path, &file);
    Replay *replay = owed || file_read(path, REPLAY_MAX_BYTES, &file, error)
                         ? replay_read(&file, games, game_count, error)
                         : NULL;
    bytes_release(&file);
    return replay;
}

bool is_replay_file(const char *path) {
    const char *extension = strrchr(path, '.');
    Bytes start = {0};
    Error too_long;
    if (file_exists(path)) file_read(path, REPLAY_MAGIC_SIZE, &start, &too_long);
    const bool has_magic =
        start.size >= REPLAY_MAGIC_SIZE && memcmp(start.data, REPLAY_MAGIC, REPLAY_MAGIC_SIZE) == 0;
    bytes_release(&start);
    return has_magic || (extension && text_equal_any_case(extension, ".replay"));
}

bool replay_load_savestate(Drive *drive, const char *path) {
    enum { MAX_BYTES = 512 << 20 };
    Bytes savestate = {0};
    Error ignored;
    const bool loaded =
        file_read(path, MAX_BYTES, &savestate, &ignored) && savestate_load(drive, &savestate);
    bytes_release(&savestate);
    return loaded;
}
