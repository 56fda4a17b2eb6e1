#include "profile/replay_file.h"

#include "platform/files.h"

Replay *replay_load(const char *path, const Game *const *games, int game_count, Error *error) {
    return replay_load_latest(NULL, path, games, game_count, error);
}

typedef Replay *Parser(const Bytes *file, const Game *const *games, int game_count, Error *error);

static Replay *load(Parser *parse, Worker *worker, const char *path, const Game *const *games,
                    int game_count, Error *error) {
    Bytes file = {0};
    const bool owed = worker && worker_read_owed(worker, path, &file);
    Replay *replay = owed || file_read(path, REPLAY_MAX_BYTES, &file, error)
                         ? parse(&file, games, game_count, error)
                         : NULL;
    bytes_release(&file);
    return replay;
}

Replay *replay_load_latest(Worker *worker, const char *path, const Game *const *games,
                           int game_count, Error *error) {
    return load(replay_read, worker, path, games, game_count, error);
}

Replay *replay_load_skimmed(Worker *worker, const char *path, const Game *const *games,
                            int game_count, Error *error) {
    return load(replay_skim, worker, path, games, game_count, error);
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

Bytes savestate_file_read(const char *path) {
    enum { MAX_BYTES = 512 << 20 };
    Bytes savestate = {0};
    Error ignored;
    if (!file_read(path, MAX_BYTES, &savestate, &ignored)) bytes_release(&savestate);
    return savestate;
}
