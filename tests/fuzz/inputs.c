/* A libFuzzer target for the input log parser. An accepted log is played briefly, and its recording
 * must verify. */
#include <stdlib.h>

#include "base/memory.h"
#include "driver/drive.h"
#include "storm/storm.h"
#include "tide/tide.h"

static void play(const InputLog *input_log) {
    Error error;
    Drive *drive =
        drive_create(input_log->game, input_log->tables, &input_log->setup, SEAT_IDLE, &error);
    if (!drive) return;
    drive->input_log = input_log;
    drive_record(drive);
    for (int tick = 0; tick < 100 && drive_tick(drive); tick++) drive->run->events.count = 0;
    Replay *replay = replay_read(drive_finish_recording(drive), &input_log->game, 1, &error);
    Drive *again = replay ? drive_create_playback(replay, &error) : NULL;
    if (!again) abort();
    while (drive_tick(again)) again->run->events.count = 0;
    if (*again->playback.fault.message) abort();
    drive_destroy(again);
    replay_destroy(replay);
    drive_destroy(drive);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (int game = 0; game < 2; game++) {
        InputLog input_log = {0};
        Problems *problems = NEW(Problems);
        const bool valid = input_log_read(&input_log, &(Source){"log", data, size},
                                          game ? &STORM_GAME : &TIDE_GAME, problems);
        if (valid == (problems->errors > 0)) abort();
        if (valid && input_log.tables.rows) play(&input_log);
        problems_destroy(problems);
        input_log_release(&input_log);
    }
    return 0;
}
