/* The `hashes` and `diff` commands, which find where two runs first differ. */
#include "cli/commands.h"

#include "base/memory.h"
#include "cli/summary.h"
#include "driver/hash_log.h"
#include "platform/files.h"
#include "profile/replay_file.h"

/* Playback stops in the first second that does not verify. That is only a warning, since a replay
 * that does not verify is what these commands are for. */
static bool log_replay(const Request *request, const char *path, HashLog *log) {
    Error error;
    Replay *replay = load_replay(path, &error);
    Drive *drive = replay ? drive_create_playback(replay, &error) : NULL;
    const bool opened = drive != NULL;
    if (opened) {
        drive->run->parallel = request->parallel;
        hash_log_record(log, drive);
        if (*drive->playback.fault.message)
            print_status(request, "%s: warning: %s; its hashes end there", path,
                         drive->playback.fault.message);
    } else {
        complain(request, EXIT_BAD_INPUT, "%s: %s", path, error.message);
    }
    drive_destroy(drive);
    replay_destroy(replay);
    return opened;
}

static bool load_hash_log(const Request *request, const char *path, HashLog *log) {
    Bytes text = {0};
    Error error;
    Problems *problems = NEW(Problems);
    if (file_read(path, HASH_LOG_MAX_BYTES, &text, &error))
        hash_log_read(log, &(Source){path, text.data, text.size}, problems);
    else
        problems_error(problems, (Place){path, 0, 0}, "%s", error.message);
    const bool valid = print_problems(request, problems);
    bytes_release(&text);
    problems_destroy(problems);
    return valid;
}

ExitStatus command_hashes(const Request *request) {
    HashLog log = {0};
    if (!log_replay(request, request->operands[0], &log)) return EXIT_BAD_INPUT;
    Bytes text = {0};
    hash_log_write(&log, &text);
    fputs(bytes_as_text(&text), request->console.out);
    bytes_release(&text);
    hash_log_release(&log);
    return EXIT_OK;
}

static ExitStatus compare(const Request *request, const HashLog *a, const HashLog *b) {
    if (!hash_logs_have_same_parts(a, b))
        return complain(
            request, EXIT_BAD_INPUT,
            "%s and %s name different parts of the state, so they are not runs of one game",
            request->operands[0], request->operands[1]);
    const Divergence found = hash_logs_compare(a, b);
    const int64_t a_ends = hash_log_last_tick(a), b_ends = hash_log_last_tick(b);
    const bool same = found.part_count == 0 && a_ends == b_ends;
    Summary summary = {.json = request->json};
    summary_flag(&summary, "same", same);
    if (same) {
        summary_int(&summary, "ticks", a_ends);
    } else {
        summary_int(&summary, "tick", found.tick);
        summary_list(&summary, "parts", found.parts, found.part_count);
        if (found.part_count == 0)
            summary_text(&summary, "ended", request->operands[b_ends < a_ends]);
    }
    summary_print(&summary, request->console.out);
    return same ? EXIT_OK : EXIT_BAD_INPUT;
}

ExitStatus command_diff(const Request *request) {
    HashLog logs[2] = {0};
    bool loaded = true;
    for (int i = 0; i < COUNT_OF(logs); i++) {
        const char *path = request->operands[i];
        loaded &= (is_replay_file(path) ? log_replay : load_hash_log)(request, path, &logs[i]);
    }
    const ExitStatus status = loaded ? compare(request, &logs[0], &logs[1]) : EXIT_BAD_INPUT;
    for (int i = 0; i < COUNT_OF(logs); i++) hash_log_release(&logs[i]);
    return status;
}
