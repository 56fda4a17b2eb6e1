/* A libFuzzer target for the replay parser. The bytes are read once as they are, and again with
 * every chunk's checksum recomputed, since the fuzzer would not find those by chance. An accepted
 * replay is played briefly, taken over, and written as an input log. */
#include <stdlib.h>

#include "driver/drive.h"
#include "storm/storm.h"
#include "tide/tide.h"

static const Game *const BOTH[] = {&TIDE_GAME, &STORM_GAME};

static void try_file(const Bytes *file) {
    Error error;
    Replay *replay = replay_read(file, BOTH, COUNT_OF(BOTH), &error);
    Drive *drive = replay ? drive_create_playback(replay, &error) : NULL;
    for (int tick = 0; drive && tick < 100 && drive_tick(drive); tick++)
        drive->run->events.count = 0;
    if (drive && (!*drive->playback.fault.message || drive->playback.cut)) {
        drive_take_over(drive, REPLAY_PRACTICE);
        drive_tick(drive);
        Replay *again = replay_read(drive_finish_recording(drive), BOTH, COUNT_OF(BOTH), &error);
        if (!again) abort();
        replay_destroy(again);
    }
    Bytes text = {0};
    if (replay) input_log_write(replay, &text);
    bytes_release(&text);
    drive_destroy(drive);
    replay_destroy(replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_file(&(Bytes){(uint8_t *)data, size, 0});
    Reader in = reader_of(data, size);
    Bytes repaired = {0}, payload = {0};
    reader_take(&in, REPLAY_MAGIC_SIZE);
    bytes_put(&repaired, REPLAY_MAGIC, REPLAY_MAGIC_SIZE);
    for (;;) {
        const uint8_t *tag = reader_take(&in, 4);
        const size_t length = (size_t)reader_uint(&in, 4);
        const uint8_t *contents = reader_take(&in, length);
        if (!reader_take(&in, 4) || in.failed) break;
        bytes_put(&payload, contents, length);
        chunk_put(&repaired, (const char *)tag, &payload);
    }
    try_file(&repaired);
    bytes_release(&repaired);
    bytes_release(&payload);
    return 0;
}
