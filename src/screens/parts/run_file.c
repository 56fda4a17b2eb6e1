#include "screens/parts/run_file.h"

#include "app/preferences.h"
#include "profile/exports.h"
#include "profile/replay_file.h"
#include "screens/parts/run_row.h"
#include "screens/registry.h"

/* Reads the run's replay into `file`, with the run's name as its title. A run of the player's own
 * that was recorded before they had chosen a name gets it now. */
static bool read_labelled(App *app, RunInfo *run, Bytes *file, Error *error) {
    app_finish_writes(app);
    Replay *replay = replay_load_skimmed(
        app->profile.worker, archive_replay_path(&app->profile.archive, run->id.text).text, GAMES,
        GAME_COUNT, error);
    if (!replay) return fail(error, "%s.replay: %s", run->id.text, error->message);
    run->player = *replay->label.name.text || run->is_imported
                      ? replay->label.name
                      : short_string("%s", preferences_player_name(app));
    replay_write(replay, &(ReplayLabel){run->player, run->name}, file);
    replay_destroy(replay);
    return true;
}

void run_file_retitle(App *app, const RunInfo *run) {
    RunInfo labelled = *run;
    Bytes file = {0};
    Error error;
    if (read_labelled(app, &labelled, &file, &error))
        worker_write(app->profile.worker,
                     archive_replay_path(&app->profile.archive, run->id.text).text, &file);
    else
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
}

void run_file_export(App *app, const RunInfo *run) {
    RunInfo labelled = *run;
    Bytes file = {0};
    Path path;
    Error error;
    if (read_labelled(app, &labelled, &file, &error) &&
        export_write(app->profile.folder.text, EXPORT_REPLAY,
                     run_row_file_title(&app->ui, &labelled).text, &file, &path, &error))
        notice_saved(&app->notices, &app->ui, path.text);
    else
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    bytes_release(&file);
}
