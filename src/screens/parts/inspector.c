#include "screens/parts/inspector.h"

#include "profile/replay_file.h"
#include "screens/registry.h"
#include "session/run_info.h"

static void condemn(RunInfo *info, const Error *fault) {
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
        condemn(info, &error);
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

/* The list then shows the result that the inputs lead to, whatever the file claims. */
static void verify(void *context) {
    Inspector *inspector = context;
    RunInfo *found = &inspector->found;
    Error error = {{0}};
    Replay *replay = replay_load(inspector->path.text, GAMES, GAME_COUNT, &error);
    Drive *drive = replay ? drive_create_playback(replay, &error) : NULL;
    if (drive) {
        while (!SDL_AtomicGet(&inspector->is_stopping) && drive_tick(drive))
            drive->run->events.count = 0;
        run_info_set_board(found, game_ui_of(replay->game), replay->tables, &drive->run->setup);
        run_info_set_result(found, game_ui_of(replay->game), drive->run);
        error = drive->playback.fault;
    }
    found->verification = VERIFICATION_PASSED;
    if (*error.message) condemn(found, &error);
    drive_destroy(drive);
    replay_destroy(replay);
}

/* The player may have renamed, kept or deleted the run meanwhile. */
static void collect(Inspector *inspector, Archive *archive) {
    task_finish(inspector->task);
    inspector->task = NULL;
    RunInfo *info = archive_find(archive, inspector->found.id.text);
    if (!info) return;
    inspector->found.name = info->name;
    inspector->found.kept = info->kept;
    *info = inspector->found;
}

bool inspector_update(Inspector *inspector, Archive *archive) {
    const bool has_verdict = inspector->task && task_is_done(inspector->task);
    if (has_verdict) collect(inspector, archive);
    for (int i = 0; i < archive->count && !inspector->task; i++) {
        if (archive->runs[i].verification != VERIFICATION_PENDING) continue;
        *inspector = (Inspector){.path = archive_replay_path(archive, archive->runs[i].id.text),
                                 .found = archive->runs[i]};
        inspector->task = task_start(verify, inspector);
    }
    return has_verdict;
}

void inspector_stop(Inspector *inspector) {
    SDL_AtomicSet(&inspector->is_stopping, true);
    task_finish(inspector->task);
    inspector->task = NULL;
}
