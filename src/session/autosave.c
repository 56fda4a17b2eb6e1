#include "session/autosave.h"

#include "app/preferences.h"
#include "base/version.h"
#include "platform/wall_clock.h"
#include "profile/leaderboard.h"
#include "session/run_info.h"

/* The interval between savestates, which bounds how much is re-simulated after a crash. */
enum { SAVESTATE_SECONDS = 10 };

static RunInfo *run_info_of(const Autosave *autosave) {
    return archive_find(&autosave->app->profile.archive, autosave->id.text);
}

static void save_run_info(const Autosave *autosave) {
    RunInfo *info = run_info_of(autosave);
    run_info_set_result(info, autosave->game_ui, autosave->drive->run);
    info->speed = autosave->min_speed;
    info->flags = autosave->drive->recorder.flags;
    info->unfinished = autosave->can_continue;
    archive_save(&autosave->app->profile.archive, info);
}

static const RunInfo *add_run_info(App *app, const GameUi *game_ui, const Run *run) {
    RunInfo *info = archive_add(&app->profile.archive, run->game->schema->id, wall_time());
    /* Forget any rewards recorded under this id, which a deleted run may have used before. */
    kv_store_remove_prefix(&app->profile.progress, profile_run_prefix(info->id.text).text, NULL,
                           NULL);
    info->version = short_string(TIDESTORM_VERSION);
    info->player = short_string("%s", preferences_player_name(app));
    info->speed = 100;
    info->conversion = short_string("%s", app->content->conversion);
    run_info_set_board(info, game_ui, run->tables, &run->setup);
    return info;
}

/* Returns the path for the next --record copy. A retry must not overwrite the previous run, so
 * run.replay is followed by run-2.replay. */
static Path next_copy_path(App *app) {
    if (app->replays_written++ == 0) return path_format("%s", app->options.record);
    const char *dot = strrchr(app->options.record, '.');
    if (!dot || dot == app->options.record || strpbrk(dot, "/\\"))
        dot = app->options.record + strlen(app->options.record);
    return path_format("%.*s-%d%s", (int)(dot - app->options.record), app->options.record,
                       app->replays_written, dot);
}

Autosave autosave_open(App *app, const GameUi *game_ui, Drive *drive, Checkpoints *checkpoints,
                       const char *id, bool can_continue) {
    const RunInfo *info = id ? archive_touch(&app->profile.archive, id, wall_time())
                             : add_run_info(app, game_ui, drive->run);
    Autosave autosave = {app,
                         game_ui,
                         drive,
                         checkpoints,
                         info->id,
                         .savestate_due = run_status(drive->run).clock.now +
                                          (GameTime)SAVESTATE_SECONDS * SECOND,
                         .min_speed = info->speed < 100 ? (int)info->speed : 100,
                         .can_continue = app->profile.worker && can_continue};
    recorder_set_label(&drive->recorder, &(ReplayLabel){info->player, info->name});
    if (app->options.record) autosave.copy = next_copy_path(app);
    save_run_info(&autosave);
    autosave_update(&autosave, autosave.min_speed);
    return autosave;
}

void autosave_keep(const Autosave *autosave) {
    if (autosave->app) run_info_of(autosave)->kept = 1;
}

void autosave_summarise(const Autosave *autosave) {
    if (autosave->app) save_run_info(autosave);
}

static void write_replay(Autosave *autosave) {
    const Profile *profile = &autosave->app->profile;
    const Bytes *file = &autosave->drive->recorder.file;
    if (!profile->worker || file->size == autosave->written) return;
    worker_append(profile->worker, archive_replay_path(&profile->archive, autosave->id.text).text,
                  autosave->written, file);
    if (*autosave->copy.text && file_is_plain(autosave->copy.text))
        worker_append(profile->worker, autosave->copy.text, autosave->written, file);
    autosave->written = file->size;
}

static void write_savestate(const Autosave *autosave) {
    const Profile *profile = &autosave->app->profile;
    const Bytes *savestate = checkpoints_add(autosave->checkpoints, autosave->drive->run);
    Bytes image = {0};
    bytes_put(&image, savestate->data, savestate->size);
    worker_write(profile->worker, archive_savestate_path(&profile->archive, autosave->id.text).text,
                 &image);
}

/* Whether any write has failed since the last call. A failure leaves a gap in the replay file,
 * which can only be repaired by rewriting the whole file. */
static bool has_new_write_failure(Autosave *autosave) {
    const int before = autosave->failures;
    if (autosave->app->profile.worker)
        autosave->failures = worker_failures(autosave->app->profile.worker);
    return autosave->failures != before;
}

void autosave_update(Autosave *autosave, int speed) {
    if (!autosave->app) return;
    const Run *run = autosave->drive->run;
    const GameTime now = run_status(run).clock.now;
    if (speed < autosave->min_speed) {
        autosave->min_speed = speed;
        save_run_info(autosave);
    }
    if (now < autosave->savestate_due) {
        write_replay(autosave);
        return;
    }
    recorder_flush(&autosave->drive->recorder, run);
    if (has_new_write_failure(autosave)) autosave->written = 0;
    write_replay(autosave);
    save_run_info(autosave);
    if (autosave->can_continue) write_savestate(autosave);
    autosave->savestate_due = now + (GameTime)SAVESTATE_SECONDS * SECOND;
}

static void write_whole_replay(Autosave *autosave) {
    autosave->written = 0;
    write_replay(autosave);
}

void autosave_finish(Autosave *autosave) {
    if (!autosave->app) return;
    drive_finish_recording(autosave->drive);
    autosave->can_continue = false;
    write_whole_replay(autosave);
}

/* Writes the --record copy as a complete replay, even if the run will be continued later. */
static void complete_copy(const Autosave *autosave) {
    App *app = autosave->app;
    Bytes file = {0};
    Error error;
    if (autosave->drive->recording)
        recorder_copy(&autosave->drive->recorder, autosave->drive->run, &file);
    app_finish_writes(app);
    /* core-loop-reason: the run has stopped, so no play waits for this. */
    if (!file_write(autosave->copy.text,
                    autosave->drive->recording ? &file : &autosave->drive->recorder.file, &error)) {
        fail(&error, "%s: %s", autosave->copy.text, error.message);
        notice_post(&app->notices, NOTICE_FAILURE, error.message);
    }
    bytes_release(&file);
}

int autosave_close(Autosave *autosave, bool ranked) {
    if (!autosave->app) return 0;
    Profile *profile = &autosave->app->profile;
    if (autosave->can_continue) {
        recorder_flush(&autosave->drive->recorder, autosave->drive->run);
        write_whole_replay(autosave);
        write_savestate(autosave);
    }
    run_info_of(autosave)->ranked = ranked && run_status(autosave->drive->run).score > 0;
    save_run_info(autosave);
    if (!autosave->can_continue && profile->worker)
        worker_remove(profile->worker,
                      archive_savestate_path(&profile->archive, autosave->id.text).text);
    if (*autosave->copy.text) complete_copy(autosave);
    const int rank = leaderboard_rank(&profile->archive, run_info_of(autosave));
    leaderboard_prune(&profile->archive);
    autosave->app = NULL;
    return rank;
}
