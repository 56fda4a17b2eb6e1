#include "driver/savestate.h"

#include "tables/dump.h"

/* The Makefile defines this as a checksum of the rules' source code. */
#ifndef RULES_SOURCE_CHECKSUM
#define RULES_SOURCE_CHECKSUM __DATE__ " " __TIME__
#endif

/* Hashes the build, tables, seed and rules version. A savestate loads only if these match. */
static uint64_t compatibility_hash(const Run *run) {
    Hash hash = {tables_hash(run->tables)};
    hash_text(&hash, RULES_SOURCE_CHECKSUM " " __VERSION__);
    hash_int(&hash, sizeof(void *));
    hash_bits(&hash, run->setup.seed);
    hash_int(&hash, run->setup.rules_version);
    return hash.value;
}

void savestate_write(Run *run, Bytes *file) {
    Bytes payload = {0};
    bytes_put_uint(&payload, compatibility_hash(run), 8);
    bytes_put_uint(&payload, (uint64_t)run_status(run).clock.ticks, 8);
    bytes_put_uint(&payload, run_hash(run), 8);
    chunk_put(file, "WHEN", &payload);
    bytes_put(&payload, run->events.journal, (size_t)run->events.journal_count * sizeof(Event));
    chunk_put(file, "NEWS", &payload);
    bytes_release(&payload);
    const size_t body = chunk_begin(file, "BODY");
    run->game->serialize(run->state, &(Serializer){.save_to = file});
    chunk_end(file, body);
}

bool savestate_load(Drive *drive, const Bytes *file) {
    Run *run = drive->run;
    Reader chunks = reader_of(file->data, file->size);
    Chunk when, journal, body;
    if (chunk_read(&chunks, &when) != CHUNK_WHOLE || chunk_read(&chunks, &journal) != CHUNK_WHOLE ||
        chunk_read(&chunks, &body) != CHUNK_WHOLE ||
        reader_uint(&when.payload, 8) != compatibility_hash(run) ||
        journal.payload.size > sizeof run->events.journal)
        return false;
    Cursor cursor = drive->playback.cursor;
    for (uint64_t ticks = reader_uint(&when.payload, 8); ticks > 0; ticks--)
        if (!cursor_advance(&cursor)) return false;
    if (cursor.open || cursor.hash != reader_uint(&when.payload, 8)) return false;
    run_restore(run, &(Bytes){(uint8_t *)body.payload.data, body.payload.size, 0});
    memcpy(run->events.journal, journal.payload.data, journal.payload.size);
    run->events.journal_count = (int)(journal.payload.size / sizeof(Event));
    drive->playback.cursor = cursor;
    return true;
}
