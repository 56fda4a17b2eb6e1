#include "cli/commands.h"

#include "cli/headless.h"
#include "cli/summary.h"
#include "tables/dump.h"

static void summarise_mods(Summary *summary, ModNames mods) {
    Arena arena = {0};
    const char **names = ARENA_ARRAY(&arena, const char *, mods.count);
    for (int i = 0; i < mods.count; i++)
        names[i] = arena_copy_text(&arena, mod_label(&mods.rows[i]).text);
    summary_list(summary, "mods", names, mods.count);
    arena_release(&arena);
}

static void summarise_replay(Summary *summary, const Replay *replay, const Run *run) {
    const uint64_t hash = tables_hash(replay->tables);
    const char *flags[REPLAY_FLAG_COUNT];
    int count = 0;
    for (int bit = 0; bit < REPLAY_FLAG_COUNT; bit++)
        if (replay->flags & 1u << bit) flags[count++] = replay_flag_name(bit);
    summary_text(summary, "name", replay->label.name.text);
    summary_text(summary, "title", replay->label.title.text);
    summary_run(summary, run);
    summary_code(summary, "setup", run);
    summary_setup(summary, "options", &run->setup);
    summary_hash(summary, "tables_hash", hash);
    summary_flag(summary, "standard", tables_are_standard(replay->game, hash));
    summary_list(summary, "marks", flags, count);
    summarise_mods(summary, replay->tables.mods);
}

static bool verify_file(const Request *request, const char *path) {
    Error error = {{0}};
    Replay *replay = load_replay(path, &error);
    Drive *drive = replay ? drive_create_playback(replay, &error) : NULL;
    if (drive) {
        drive->run->parallel = request->parallel;
        headless_run(drive, INT64_MAX, request->console.err);
        warn_of_limits(request, &drive->run->limits);
        error = drive->playback.fault;
    }
    const bool ok = !*error.message;
    Summary summary = {.json = request->json};
    summary_text(&summary, "file", path);
    summary_flag(&summary, "ok", ok);
    if (!ok && request->json) summary_text(&summary, "error", error.message);
    if (drive) summarise_replay(&summary, replay, drive->run);
    summary_print(&summary, request->console.out);
    if (!ok) complain(request, EXIT_BAD_INPUT, "%s: %s", path, error.message);
    drive_destroy(drive);
    replay_destroy(replay);
    return ok;
}

ExitStatus command_verify(const Request *request) {
    if (request->mod_count) warn_ignored(request, "mod", "a replay holds its own tables");
    ExitStatus status = EXIT_OK;
    for (int i = 0; i < request->operand_count; i++) {
        if (i > 0 && !request->json) fputs("\n", request->console.out);
        if (!verify_file(request, request->operands[i])) status = EXIT_BAD_INPUT;
    }
    return status;
}
