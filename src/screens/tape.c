#include "screens/tape.h"

#include <inttypes.h>

#include "base/version.h"
#include "platform/wall_clock.h"
#include "profile/scores.h"
#include "tables/dump.h"

static Label *label_of(const Tape *tape) {
    return tape->archive ? archive_find(tape->archive, tape->id.text) : NULL;
}

static void bring_up_to_date(const Tape *tape, Label *label) {
    Run *run = tape->drive->run;
    const Status status = run_status(run);
    label->outcome = status.outcome;
    label->score = status.score;
    label->seconds = status.clock.now / SECOND;
    label->speed = tape->least_speed;
    label->marks = tape->drive->recorder.marks;
    label->terms = label->icons = (Words){{0}};
    tape->front->describe(&run->setup, run_snapshot(run), label);
    archive_save(tape->archive, label);
}

Tape tape_begin(Archive *archive, const Front *front, Drive *drive) {
    const Run *run = drive->run;
    const uint64_t hash = tables_hash(run->tables);
    Label *label = archive_add(archive, run->game->schema->id, wall_time());
    label->version = words(TIDESTORM_VERSION);
    label->players = run->setup.players;
    if (!tables_are_standard(run->game, hash)) label->tables = words("%016" PRIx64, hash);
    for (const char *const *option = front->kind_options; *option; option++)
        if (*setup_get(&run->setup, *option))
            label->kind = words("%s%s%s=%s", label->kind.text, *label->kind.text ? " " : "",
                                *option, setup_get(&run->setup, *option));
    Tape tape = {archive, front, drive, label->id, .least_speed = 100};
    bring_up_to_date(&tape, label);
    tape_follow(&tape, tape.least_speed);
    return tape;
}

void tape_follow(Tape *tape, int speed) {
    if (!tape->archive) return;
    const Bytes *file = &tape->drive->recorder.file;
    tape->least_speed = min_i(tape->least_speed, speed);
    if (tape->archive->worker && file->size > tape->written)
        worker_extend(tape->archive->worker, archive_replay_path(tape->archive, tape->id.text).text,
                      tape->written, file);
    tape->written = file->size;
}

int tape_end(Tape *tape, bool ranked) {
    Label *label = label_of(tape);
    if (!label) return 0;
    drive_finish_recording(tape->drive);
    tape_follow(tape, tape->least_speed);
    label->ranked = ranked && run_status(tape->drive->run).score > 0;
    bring_up_to_date(tape, label);
    const int rank = scores_rank(tape->archive, label);
    scores_prune(tape->archive);
    tape->archive = NULL;
    return rank;
}
