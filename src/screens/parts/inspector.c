#include "screens/parts/inspector.h"

#include "platform/wall_clock.h"
#include "profile/replay_file.h"
#include "screens/registry.h"
#include "session/run_info.h"

static void mark_failed(RunInfo *info, const Error *fault) {
    info->verification = VERIFICATION_FAILED;
    info->fault = short_string("%s", fault->message);
}

/* The replay's own tables are slow to read, so the installed ones name its stage or mode. If they
 * lack it, its id stands in until the replay has been verified. */
static ShortString guess_place(const App *app, const Replay *replay) {
    const GameUi *game_ui = game_ui_of(replay->game);
    const Tables tables = content_tables(app->content, replay->game->schema);
    Setup setup = replay->setup;
    Arena arena = {0};
    const ShortString place =
        short_string("%s", game_resolve_setup(replay->game, tables, &setup, &arena, &(Error){{0}})
                               ? game_ui->party->place(tables, &setup)
                               : setup_get(&replay->setup, game_ui->leaderboard_options[0]));
    arena_release(&arena);
    return place;
}

static void skim(App *app, RunInfo *info) {
    Error error;
    Replay *replay = replay_load_skimmed(
        app->profile.worker, archive_replay_path(&app->profile.archive, info->id.text).text, GAMES,
        GAME_COUNT, &error);
    if (!replay) {
        mark_failed(info, &error);
        return;
    }
    const ReplayClaim claim = replay_claim(replay);
    if (!*info->name.text) info->name = replay->label.title;
    info->player = replay->label.name;
    info->game = short_string("%s", replay->game->schema->id);
    info->place = guess_place(app, replay);
    info->rules = replay->setup.rules_version;
    info->players = replay->setup.players;
    info->flags = replay->flags;
    info->outcome = claim.outcome;
    info->score = claim.score;
    info->seconds = claim.length / SECOND;
    info->verification = VERIFICATION_PENDING;
    replay_destroy(replay);
}

/* A file that failed is read again, since it may have been caught in the middle of being copied. */
void inspector_skim(App *app) {
    Archive *archive = &app->profile.archive;
    Error error;
    app_finish_writes(app);
    if (!archive_scan(archive, &error)) notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    for (RunInfo *info = archive->runs; info < archive->runs + archive->count; info++)
        if (info->is_imported && info->verification != VERIFICATION_PASSED) skim(app, info);
}

static void close_replay(Inspector *inspector) {
    drive_destroy(inspector->playing);
    replay_destroy(inspector->replay);
    inspector->playing = NULL;
    inspector->replay = NULL;
}

/* Plays the replay for one slice of time. At its end, the result that the inputs lead to replaces
 * the one that the file claims. */
static void verify_slice(void *context) {
    Inspector *inspector = context;
    RunInfo *found = &inspector->found;
    Error error = {{0}};
    if (!inspector->playing &&
        (inspector->replay = replay_load(inspector->path.text, GAMES, GAME_COUNT, &error)))
        inspector->playing = drive_create_playback(inspector->replay, &error);
    Drive *drive = inspector->playing;
    if (drive) {
        for (const int64_t stops_at = wall_nanoseconds() + TASK_SLICE_NANOSECONDS;
             drive_tick(drive);) {
            drive->run->events.count = 0;
            if (wall_nanoseconds() >= stops_at) return;
        }
        const GameUi *game_ui = game_ui_of(inspector->replay->game);
        run_info_set_board(found, game_ui, inspector->replay->tables, &drive->run->setup);
        run_info_set_result(found, game_ui, drive->run);
        error = drive->playback.fault;
    }
    found->verification = VERIFICATION_PASSED;
    if (*error.message) mark_failed(found, &error);
    close_replay(inspector);
}

/* The player may have renamed, kept or deleted the run meanwhile. */
static void collect(const Inspector *inspector, Archive *archive) {
    RunInfo *info = archive_find(archive, inspector->found.id.text), found = inspector->found;
    if (!info) return;
    found.name = info->name;
    found.kept = info->kept;
    *info = found;
}

bool inspector_update(Inspector *inspector, Archive *archive) {
    if (inspector->task && !task_is_done(inspector->task)) return false;
    const bool has_verdict = inspector->task && !inspector->playing;
    task_finish(inspector->task);
    if (has_verdict) collect(inspector, archive);
    bool has_work = inspector->playing != NULL;
    for (int i = 0; i < archive->count && !has_work; i++) {
        has_work = archive->runs[i].verification == VERIFICATION_PENDING;
        if (has_work)
            *inspector = (Inspector){.path = archive_replay_path(archive, archive->runs[i].id.text),
                                     .found = archive->runs[i]};
    }
    inspector->task = has_work ? task_start(verify_slice, inspector) : NULL;
    return has_verdict;
}

void inspector_stop(Inspector *inspector) {
    task_finish(inspector->task);
    inspector->task = NULL;
    close_replay(inspector);
}
