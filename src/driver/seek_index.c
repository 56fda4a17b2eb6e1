#include "driver/seek_index.h"

#include <stdlib.h>

#include "base/memory.h"

enum { TICKS_PER_STOP = 120 };

typedef struct SeekPoint {
    Clock clock;
    Cursor cursor;
    int journal_count;
    Bytes image;
} SeekPoint;

SeekIndex *seek_index_create(const Replay *replay, size_t max_bytes) {
    Error unused_error;
    SeekIndex *index = NEW(SeekIndex);
    index->drive = drive_create_playback(replay, &unused_error);
    index->max_bytes = max_bytes;
    index->points = memory_alloc(SEEK_INDEX_MAX_POINTS, sizeof(SeekPoint));
    index->stride = 1;
    seek_index_publish(index);
    return index;
}

void seek_index_destroy(SeekIndex *index) {
    for (int i = 0; i < index->count; i++) bytes_release(&index->points[i].image);
    free(index->points);
    drive_destroy(index->drive);
    free(index);
}

void seek_index_advance(SeekIndex *index) {
    for (int i = 0; i < TICKS_PER_STOP && drive_tick(index->drive); i++)
        index->drive->run->events.count = 0;
}

static void thin_out(SeekIndex *index) {
    for (int i = 0; i < index->count; i++) {
        if (i % 2 == 0) {
            index->points[i / 2] = index->points[i];
            continue;
        }
        index->bytes -= index->points[i].image.size;
        bytes_release(&index->points[i].image);
    }
    index->count = (index->count + 1) / 2;
    index->stride *= 2;
}

static void add_point(SeekIndex *index) {
    Run *run = index->drive->run;
    Bytes image = {0};
    run_save(run, &image);
    /* Shrink the buffer to fit, since its spare capacity would use memory that `bytes` does not
     * count. */
    image.data = memory_resize(image.data, image.capacity = image.size + 1);
    index->bytes += image.size;
    index->points[index->count++] =
        (SeekPoint){index->reached, index->drive->playback.cursor, index->journal_count, image};
    while (index->count > 1 &&
           (index->bytes > index->max_bytes || index->count == SEEK_INDEX_MAX_POINTS))
        thin_out(index);
}

void seek_index_publish(SeekIndex *index) {
    const Drive *drive = index->drive;
    const Events *events = &drive->run->events;
    index->reached = run_status(drive->run).clock;
    index->journal_count = events->journal_count;
    memcpy(index->journal, events->journal, (size_t)events->journal_count * sizeof(Event));
    index->fault = drive->playback.fault;
    index->done = drive->playback.ended || *index->fault.message;
    if (!index->done && index->stops++ % index->stride == 0) add_point(index);
}

bool seek_index_approach(const SeekIndex *index, Drive *drive, Moment goal) {
    const SeekPoint *point = &index->points[index->count - 1];
    while (point > index->points && moment_is_reached(goal, &point->clock)) point--;
    const Clock now = run_status(drive->run).clock;
    if (!moment_is_past(goal, &now) && now.ticks >= point->clock.ticks) return false;
    Events *events = &drive->run->events;
    run_restore(drive->run, &point->image);
    drive->playback = (Playback){.cursor = point->cursor};
    events->count = 0;
    events->journal_count = point->journal_count;
    memcpy(events->journal, index->journal, (size_t)point->journal_count * sizeof(Event));
    return true;
}
