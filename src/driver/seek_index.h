/* An index for seeking in a replay. It plays the replay through once, ahead of the viewer, and
 * keeps saved states (seek points) along the way. */
#pragma once

#include "driver/drive.h"

/* A position in a run, which is reached as soon as either the tick or the game time is. */
typedef struct Moment {
    int64_t tick;
    GameTime time;
} Moment;

static inline Moment moment_of_tick(int64_t tick) {
    return (Moment){tick, INT64_MAX};
}

static inline Moment moment_of_time(GameTime time) {
    return (Moment){INT64_MAX, time};
}

static inline bool moment_is_reached(Moment moment, const Clock *clock) {
    return clock->ticks >= moment.tick || clock->now >= moment.time;
}

static inline bool moment_is_past(Moment moment, const Clock *clock) {
    return clock->ticks > moment.tick || clock->now > moment.time;
}

enum { SEEK_INDEX_MAX_BYTES = 48 << 20, SEEK_INDEX_MAX_POINTS = 1024 };

/* Owns everything that it points to, except the replay. seek_index_advance uses only `drive`, so it
 * may run while another thread reads the other members. seek_index_publish reads `drive` and writes
 * those members. */
typedef struct SeekIndex {
    Drive *drive;
    size_t max_bytes;

    struct SeekPoint *points;
    int count, stride; /* The number of seek points, and the stops from one to the next. */
    int stops;         /* How many times indexing has stopped to publish its progress. */
    size_t bytes;

    Event journal[JOURNAL_LENGTH];
    int journal_count;
    Clock reached; /* How far the replay has been indexed. */
    bool done;
    Error fault; /* A copy of the playback's fault. */
} SeekIndex;

/* The replay must be one that drive_create_playback has already accepted. */
SeekIndex *seek_index_create(const Replay *replay, size_t max_bytes);
void seek_index_destroy(SeekIndex *index);

/* Call these two alternately until `done` is set. The first simulates a batch of ticks, and the
 * second records the progress and may add a seek point. When the points exceed `max_bytes` or
 * SEEK_INDEX_MAX_POINTS, every other one is discarded. */
void seek_index_advance(SeekIndex *index);
void seek_index_publish(SeekIndex *index);

/* Restores a drive of the same replay to the last seek point before the goal, unless it is already
 * between that point and the goal. Returns whether it moved. The caller ticks the rest of the
 * way. */
bool seek_index_approach(const SeekIndex *index, Drive *drive, Moment goal);
