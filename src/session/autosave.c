#include "session/autosave.h"

#include <inttypes.h>

#include "base/version.h"
#include "driver/shortcut.h"
#include "platform/wall_clock.h"
#include "profile/scores.h"
#include "tables/dump.h"

/* After a crash, at most this much is simulated again. */
enum { SHORTCUT_SECONDS = 10 };

static Label *label_of(const Tape *tape) {
    return archive_find(&tape->app->profile.archive, tape->id.text);
}

static void save_label(const Tape *tape) {
    Run *run = tape->drive->run;
    const Status status = run_status(run);
    Label *label = label_of(tape);
    label->outcome = status.outcome;
    label->score = status.score;
    label->seconds = status.clock.now / SECOND;
    label->speed = tape->least_speed;
    label->marks = tape->drive->recorder.marks;
    label->unfinished = tape->can_continue;
    label->terms = label->icons = (Words){{0}};
    tape->front->describe(&run->setup, run_snapshot(run), label);
    archive_save(&tape->app->profile.archive, label);
}

static const Label *add_label(App *app, const Front *front, const Run *run) {
    const uint64_t hash = tables_hash(run->tables);
    Label *label = archive_add(&app->profile.archive, run->game->schema->id, wall_time());
    /* A run that was deleted may have had the same id. */
    ledger_forget(&app->profile.progress, profile_run_prefix(label->id.text).text, NULL, NULL);
    label->version = words(TIDESTORM_VERSION);
    label->players = run->setup.players;
    label->rules = run->setup.rules_version;
    label->speed = 100;
    label->conversion = words("%s", app->content->conversion);
    if (!tables_are_standard(run->game, hash)) label->tables = words("%016" PRIx64, hash);
    for (const char *const *option = front->kind_options; *option; option++)
        if (*setup_get(&run->setup, *option))
            label->kind = words("%s%s%s=%s", label->kind.text, *label->kind.text ? " " : "",
                                *option, setup_get(&run->setup, *option));
    return label;
}

/* A retry must not overwrite the run before it: run.replay is followed by run-2.replay. */
static Path next_copy_path(App *app) {
    if (app->replays_written++ == 0) return path_format("%s", app->options.record);
    const char *dot = strrchr(app->options.record, '.');
    if (!dot || dot == app->options.record || strpbrk(dot, "/\\"))
        dot = app->options.record + strlen(app->options.record);
    return path_format("%.*s-%d%s", (int)(dot - app->options.record), app->options.record,
                       app->replays_written, dot);
}

Tape tape_open(App *app, const Front *front, Drive *drive, const char *id, bool can_continue) {
    const Label *label = id ? archive_renew(&app->profile.archive, id, wall_time())
                            : add_label(app, front, drive->run);
    Tape tape = {app,
                 front,
                 drive,
                 label->id,
                 .shortcut_due =
                     run_status(drive->run).clock.now + (GameTime)SHORTCUT_SECONDS * SECOND,
                 .least_speed = label->speed < 100 ? (int)label->speed : 100,
                 .can_continue = app->profile.worker && can_continue};
    if (app->options.record) tape.copy = next_copy_path(app);
    save_label(&tape);
    tape_follow(&tape, tape.least_speed);
    return tape;
}

void tape_keep(const Tape *tape) {
    if (tape->app) label_of(tape)->kept = 1;
}

static void write_replay(Tape *tape) {
    const Profile *profile = &tape->app->profile;
    const Bytes *file = &tape->drive->recorder.file;
    if (!profile->worker || file->size == tape->written) return;
    worker_extend(profile->worker, archive_replay_path(&profile->archive, tape->id.text).text,
                  tape->written, file);
    if (*tape->copy.text && file_is_plain(tape->copy.text))
        worker_extend(profile->worker, tape->copy.text, tape->written, file);
    tape->written = file->size;
}

static void write_shortcut(const Tape *tape) {
    const Profile *profile = &tape->app->profile;
    Bytes image = {0};
    shortcut_write(tape->drive->run, &image);
    worker_write(profile->worker, archive_shortcut_path(&profile->archive, tape->id.text).text,
                 &image);
}

/* A write that failed leaves a gap, which only writing the whole replay mends. */
static bool has_failed_since(Tape *tape) {
    const int before = tape->failures;
    if (tape->app->profile.worker) tape->failures = worker_failures(tape->app->profile.worker);
    return tape->failures != before;
}

void tape_follow(Tape *tape, int speed) {
    if (!tape->app) return;
    const Run *run = tape->drive->run;
    const GameTime now = run_status(run).clock.now;
    if (speed < tape->least_speed) {
        tape->least_speed = speed;
        save_label(tape);
    }
    if (now < tape->shortcut_due) {
        write_replay(tape);
        return;
    }
    recorder_flush(&tape->drive->recorder, run);
    if (has_failed_since(tape)) tape->written = 0;
    write_replay(tape);
    save_label(tape);
    if (tape->can_continue) write_shortcut(tape);
    tape->shortcut_due = now + (GameTime)SHORTCUT_SECONDS * SECOND;
}

static void write_whole_replay(Tape *tape) {
    tape->written = 0;
    write_replay(tape);
}

void tape_finish(Tape *tape) {
    if (!tape->app) return;
    drive_finish_recording(tape->drive);
    tape->can_continue = false;
    write_whole_replay(tape);
}

/* What --record names is complete even if the run is to go on. */
static void complete_copy(const Tape *tape) {
    App *app = tape->app;
    Bytes file = {0};
    Error error;
    if (tape->drive->recording) recorder_copy(&tape->drive->recorder, tape->drive->run, &file);
    app_finish_writes(app);
    /* core-loop-reason: the run has stopped, so no play waits for this. */
    if (!file_write(tape->copy.text, tape->drive->recording ? &file : &tape->drive->recorder.file,
                    &error)) {
        fail(&error, "%s: %s", tape->copy.text, error.message);
        notice_post(&app->notices, NOTICE_FAILURE, error.message);
    }
    bytes_release(&file);
}

int tape_close(Tape *tape, bool ranked) {
    if (!tape->app) return 0;
    Profile *profile = &tape->app->profile;
    if (tape->can_continue) {
        recorder_flush(&tape->drive->recorder, tape->drive->run);
        write_whole_replay(tape);
        write_shortcut(tape);
    }
    label_of(tape)->ranked = ranked && run_status(tape->drive->run).score > 0;
    save_label(tape);
    if (!tape->can_continue && profile->worker)
        worker_remove(profile->worker,
                      archive_shortcut_path(&profile->archive, tape->id.text).text);
    if (*tape->copy.text) complete_copy(tape);
    const int rank = scores_rank(&profile->archive, label_of(tape));
    scores_prune(&profile->archive);
    tape->app = NULL;
    return rank;
}
