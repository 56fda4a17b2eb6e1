#include "session/ghost.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/task.h"
#include "platform/wall_clock.h"

/* A slice ends after this many ticks, if its time has not run out first. */
enum { SLICE_SAMPLES = 1200 };
/* The pilot might play an endless run for ever, so a ghost rests when it is this far ahead. */
static const GameTime LONGEST_LEAD = 3600 * (GameTime)SECOND;
/* A body that moves further in one tick has jumped, and is not drawn on the way. */
static const float LONGEST_STEP = 100;

struct Ghost {
    Task *task; /* While it is set, only that task may use the next four members. */
    Drive *drive;
    GhostSample slice[SLICE_SAMPLES];
    int slice_count;
    bool has_ended;

    const ViewType *view;
    GhostSample *samples; /* In order of time, with one for each moment. */
    int count, capacity;
    GhostProgress progress;
};

static void take_sample(Ghost *ghost) {
    Run *run = ghost->drive->run;
    const RunStatus status = run_status(run);
    GhostSample *sample = &ghost->slice[ghost->slice_count++];
    *sample = (GhostSample){.time = status.clock.now, .score = status.score};
    for (int player = 0; player < run->setup.players; player++)
        sample->bodies[player] = ghost->view->ghost_of(run_snapshot(run), player);
}

static void simulate_slice(void *context) {
    Ghost *ghost = context;
    const int64_t stops_at = wall_nanoseconds() + TASK_SLICE_NANOSECONDS;
    while (ghost->slice_count < SLICE_SAMPLES && wall_nanoseconds() < stops_at) {
        ghost->has_ended = !drive_tick(ghost->drive);
        if (ghost->has_ended) return;
        ghost->drive->run->events.count = 0;
        take_sample(ghost);
    }
}

/* Game time stands still during a draft. Of the samples with one time, only the last is kept. */
static void collect_slice(Ghost *ghost) {
    task_finish(ghost->task);
    ghost->task = NULL;
    ghost->samples = memory_grow(ghost->samples, &ghost->capacity,
                                 ghost->count + ghost->slice_count, sizeof(GhostSample));
    for (int i = 0; i < ghost->slice_count; i++) {
        ghost->count +=
            !ghost->count || ghost->samples[ghost->count - 1].time < ghost->slice[i].time;
        ghost->samples[ghost->count - 1] = ghost->slice[i];
    }
    ghost->slice_count = 0;
    const Playback *playback = &ghost->drive->playback;
    ghost->progress = (GhostProgress){run_status(ghost->drive->run), ghost->has_ended,
                                      playback->cut ? (Error){{0}} : playback->fault};
    if (!ghost->has_ended) return;
    drive_destroy(ghost->drive);
    ghost->drive = NULL;
}

Ghost *ghost_create(Drive *drive, const ViewType *view) {
    Ghost *ghost = NEW(Ghost);
    ghost->drive = drive;
    ghost->view = view;
    take_sample(ghost);
    collect_slice(ghost);
    return ghost;
}

void ghost_destroy(Ghost *ghost) {
    task_finish(ghost->task);
    drive_destroy(ghost->drive);
    free(ghost->samples);
    free(ghost);
}

void ghost_update(Ghost *ghost, GameTime now) {
    if (ghost->task && task_is_done(ghost->task)) collect_slice(ghost);
    if (!ghost->task && !ghost->progress.is_done &&
        ghost->progress.status.clock.now - now < LONGEST_LEAD)
        ghost->task = task_start(simulate_slice, ghost);
}

static bool has_passed(const Ghost *ghost, GameTime time) {
    return ghost->progress.is_done || ghost->progress.status.clock.now > time;
}

void ghost_wait_for(Ghost *ghost, GameTime time) {
    while (!has_passed(ghost, time)) {
        if (!ghost->task) simulate_slice(ghost);
        collect_slice(ghost);
    }
}

const GhostProgress *ghost_progress(const Ghost *ghost) {
    return &ghost->progress;
}

static const GhostSample *last_sample_until(const Ghost *ghost, GameTime time) {
    int low = 0, high = ghost->count - 1;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (ghost->samples[middle].time <= time)
            low = middle;
        else
            high = middle - 1;
    }
    return &ghost->samples[low];
}

bool ghost_at(const Ghost *ghost, GameTime time, GhostSample *sample) {
    if (!has_passed(ghost, time)) return false;
    const GhostSample *before = last_sample_until(ghost, time), *after = before + 1;
    *sample = *before;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        GhostBody *body = &sample->bodies[player];
        if (after == ghost->samples + ghost->count) {
            body->is_present = false;
            continue;
        }
        const Vec2 step = vec2_sub(after->bodies[player].place, body->place);
        if (vec2_length(step) < LONGEST_STEP)
            body->place = vec2_along(
                body->place, step,
                saturate((float)(time - before->time) / (float)(after->time - before->time)));
    }
    return true;
}
