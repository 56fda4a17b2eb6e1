#include "driver/replay.h"

#include <stdlib.h>
#include <zlib.h>

#include "base/memory.h"
#include "tables/document.h"

static bool read_chunk(Reader *file, const char *tag, Chunk *chunk, Error *error) {
    const ChunkState state = chunk_read(file, chunk);
    if (state == CHUNK_CUT_SHORT)
        return fail(error, "the replay is cut short before its first tick");
    if (state == CHUNK_WHOLE && strcmp(chunk->tag, tag) == 0) return true;
    return fail(error, "the replay is damaged: its %s chunk is altered or missing", tag);
}

/* Reads text into the arena, because an option's value may be a list of any length. */
static const char *read_text(Reader *head, Arena *arena) {
    Reader ahead = *head;
    const uint64_t length = reader_varint(&ahead);
    const size_t capacity = length < reader_left(head) ? (size_t)length + 1 : 1;
    char *text = arena_alloc(arena, 1, capacity);
    reader_text(head, text, capacity);
    return text;
}

/* If an option is there twice, the first counts. */
static void read_options(Replay *replay, Reader *head) {
    const uint64_t count = reader_uint(head, 1);
    head->failed |= count > SETUP_MAX_OPTIONS;
    for (uint64_t i = 0; i < count && !head->failed; i++) {
        const char *name = read_text(head, &replay->arena),
                   *value = read_text(head, &replay->arena);
        if (!*setup_get(&replay->setup, name))
            setup_set(&replay->setup, &replay->arena, name, value);
    }
}

static bool read_head(Replay *replay, Reader head, const Game *const *games, int game_count,
                      Error *error) {
    if (reader_uint(&head, 2) > REPLAY_FORMAT)
        return fail(error, "the replay comes from a newer version of Tidestorm; update to play it");
    Setup *setup = &replay->setup;
    setup->rules_version = max_i((int)reader_uint(&head, 2), RULES_VERSION_FIRST);
    char id[ID_MAX_LENGTH + 1];
    reader_text(&head, id, sizeof id);
    setup->seed = reader_uint(&head, 8);
    setup->players = (int)reader_uint(&head, 1);
    read_options(replay, &head);
    if (head.failed || setup->players < 1 || setup->players > MAX_PLAYERS)
        return fail(error, "the replay is damaged: its setup cannot be read");
    for (int i = 0; i < game_count; i++)
        if (strcmp(games[i]->schema->id, id) == 0) replay->game = games[i];
    if (replay->game && setup->rules_version <= RULES_VERSION_LATEST) return true;
    return fail(
        error,
        "the replay needs rules for \"%s\" from a newer version of Tidestorm; update to play it",
        id);
}

static bool bind_text(Replay *replay, const Bytes *text, Error *error) {
    Problems *problems = NEW(Problems);
    replay->tables = tables_read(replay->game->schema, &(Source){"tables", text->data, text->size},
                                 &replay->arena, problems);
    if (!replay->tables.rows)
        fail(error, "the replay's tables are not valid: %s", problems->kept[0].message);

    problems_destroy(problems);
    return replay->tables.rows != NULL;
}

static bool read_tables(Replay *replay, Reader packed, Error *error) {
    const uLongf stated = (uLongf)reader_uint(&packed, 4);
    if (packed.failed || stated > SOURCE_MAX_BYTES)
        return fail(error, "the replay's tables are larger than the limit of %d MB",
                    SOURCE_MAX_BYTES >> 20);
    Bytes text = {0};
    uLongf size = stated;
    const int status = uncompress(bytes_extend(&text, size), &size, packed.data + packed.at,
                                  (uLong)reader_left(&packed));
    const bool read = status == Z_OK && size == stated
                          ? bind_text(replay, &text, error)
                          : fail(error, "the replay is damaged: its tables cannot be unpacked");
    bytes_release(&text);
    return read;
}

/* A name comes from a stranger, so it is made safe to print. */
static const char *read_name(Reader *payload, Arena *arena) {
    return arena_copy_text(arena, read_foreign_text(payload).text);
}

static bool read_mods(Replay *replay, Reader payload) {
    enum { SMALLEST_ENTRY = 4, MOST_MODS = 100000 };
    const size_t most = reader_left(&payload) / SMALLEST_ENTRY;
    const int room = most < MOST_MODS ? (int)most : MOST_MODS;
    ModName *mods = ARENA_ARRAY(&replay->arena, ModName, room);
    int count = 0;
    for (; count < room && reader_left(&payload) && !payload.failed; count++) {
        mods[count].has_assets = reader_uint(&payload, 1) & 1;
        mods[count].id = read_name(&payload, &replay->arena);
        mods[count].name = read_name(&payload, &replay->arena);
        mods[count].version = read_name(&payload, &replay->arena);
    }
    replay->tables.mods = (ModNames){mods, count};
    return !payload.failed && !reader_left(&payload);
}

/* Checks every remaining chunk's checksum, so that playback never meets a damaged chunk. */
static bool read_body(Replay *replay, Reader file, Error *error) {
    replay->body = (Reader){file.data, file.at, file.at, false};
    while (reader_left(&file) && !replay->result.data) {
        const size_t start = file.at;
        Chunk chunk;
        const ChunkState state = chunk_read(&file, &chunk);
        if (state == CHUNK_CUT_SHORT) return true;
        if (state == CHUNK_DAMAGED)
            return fail(error, "the replay is damaged: the chunk at byte %lu fails its checksum",
                        (unsigned long)start);
        if (strcmp(chunk.tag, "MARK") == 0)
            replay->flags |= (unsigned)reader_uint(&chunk.payload, 4);
        if (strcmp(chunk.tag, "MODS") == 0 && start == replay->body.at &&
            !read_mods(replay, chunk.payload))
            return fail(error, "the replay is damaged: its list of mods cannot be read");
        if (strcmp(chunk.tag, "NAME") == 0 && !label_read(chunk.payload, &replay->label))
            return fail(error, "the replay is damaged: its name cannot be read");
        if (strcmp(chunk.tag, "DONE") == 0) replay->result = chunk.payload;
        replay->body.size = file.at;
    }
    return !reader_left(&file) || fail(error, "the replay is damaged: something follows its end");
}

static bool read_file(Replay *replay, Reader file, bool skims, const Game *const *games,
                      int game_count, Error *error) {
    const uint8_t *magic = reader_take(&file, REPLAY_MAGIC_SIZE);
    if (!magic || memcmp(magic, REPLAY_MAGIC, REPLAY_MAGIC_SIZE) != 0)
        return fail(error, file.size ? "this is not a Tidestorm replay"
                                     : "the file is empty, and not a replay");
    Chunk head = {0}, tables = {0};
    return read_chunk(&file, "HEAD", &head, error) &&
           read_head(replay, head.payload, games, game_count, error) &&
           read_chunk(&file, "TABL", &tables, error) &&
           (skims || read_tables(replay, tables.payload, error)) && read_body(replay, file, error);
}

static Replay *parse(const Bytes *file, bool skims, const Game *const *games, int game_count,
                     Error *error) {
    Replay *replay = NEW(Replay);
    void *copy =
        memcpy(arena_alloc(&replay->arena, 1, file->size), bytes_as_text(file), file->size);
    if (read_file(replay, reader_of(copy, file->size), skims, games, game_count, error))
        return replay;
    replay_destroy(replay);
    return NULL;
}

Replay *replay_read(const Bytes *file, const Game *const *games, int game_count, Error *error) {
    return parse(file, false, games, game_count, error);
}

Replay *replay_skim(const Bytes *file, const Game *const *games, int game_count, Error *error) {
    return parse(file, true, games, game_count, error);
}

void replay_destroy(Replay *replay) {
    if (!replay) return;
    arena_release(&replay->arena);
    free(replay);
}

/* No chunk holds more than a second of inputs, so the number of chunks caps the claimed length. */
ReplayClaim replay_claim(const Replay *replay) {
    Reader chunks = replay->body, result = replay->result;
    GameTime longest = 0;
    for (Chunk chunk; chunk_read(&chunks, &chunk) == CHUNK_WHOLE;) longest += SECOND;
    reader_uint(&result, 8); /* Skips the count of ticks. */
    const uint64_t length = reader_uint(&result, 8), outcome = reader_uint(&result, 8),
                   score = reader_uint(&result, 8);
    return (ReplayClaim){!result.failed && length < (uint64_t)longest ? (GameTime)length : longest,
                         outcome <= OUTCOME_OVER ? (Outcome)outcome : OUTCOME_ALIVE,
                         score <= INT64_MAX ? (int64_t)score : 0};
}

/* The label goes near the start, so that a run that is continued keeps it. */
void replay_write(const Replay *replay, const ReplayLabel *label, Bytes *file) {
    Reader chunks = replay->body;
    bool is_due = *label->name.text || *label->title.text;
    bytes_put(file, chunks.data, chunks.at);
    Chunk chunk;
    for (size_t start = chunks.at; chunk_read(&chunks, &chunk) == CHUNK_WHOLE; start = chunks.at) {
        if (is_due && strcmp(chunk.tag, "MODS") != 0) {
            label_put(file, label);
            is_due = false;
        }
        if (strcmp(chunk.tag, "NAME") != 0) bytes_put(file, chunks.data + start, chunks.at - start);
    }
    if (is_due) label_put(file, label);
}
