/* Verifies replays with the rules alone, so that it builds for any CPU with only cJSON and zlib.
 * Prints each one's last hash. */
#include <inttypes.h>
#include <stdio.h>

#include "driver/drive.h"
#include "storm/storm.h"
#include "tide/tide.h"

static const Game *const BOTH[] = {&TIDE_GAME, &STORM_GAME};

static bool verify(const char *path, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) return fail(error, "cannot open it");
    Bytes contents = {0};
    for (int byte; (byte = fgetc(file)) != EOF;) bytes_put_uint(&contents, (uint64_t)byte, 1);
    fclose(file);
    Replay *replay = replay_read(&contents, BOTH, COUNT_OF(BOTH), error);
    Drive *drive = replay ? drive_create_playback(replay, error) : NULL;
    if (drive) {
        while (drive_tick(drive)) drive->run->events.count = 0;
        *error = drive->playback.fault;
        printf("%016" PRIx64 " %s\n", run_hash(drive->run), path);
    }
    drive_destroy(drive);
    replay_destroy(replay);
    bytes_release(&contents);
    return !*error->message;
}

int main(int count, char **paths) {
    int failures = count < 2;
    for (int i = 1; i < count; i++) {
        Error error = {{0}};
        if (verify(paths[i], &error)) continue;
        fprintf(stderr, "%s: %s\n", paths[i], error.message);
        failures++;
    }
    fprintf(stderr, "vectors: %s\n", simd_name(simd_chosen()));
    return failures > 0;
}
