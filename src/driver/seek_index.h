/* Plays a replay through once, ahead of whoever watches it, and keeps points to seek from. */
#pragma once

#include "driver/drive.h"

/* A point in a run: the first at which either is reached. */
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

enum { SEEK_INDEX_MAX_BYTES = 48 << 20, SEEK_INDEX_MAX_POINTS = 1024 };

/* Owns all that it points to but the replay. Only seek_index_advance touches `drive`, and it
 * touches nothing else, so it may run while another thread reads the rest. */
typedef struct SeekIndex {
    Drive *drive;
    size_t max_bytes;

    struct SeekPoint *points;
    int count, stride; /* Every `stride`th stop is kept. */
    int stops;
    size_t bytes;

    Event journal[JOURNAL_LENGTH];
    int journal_count;
    Clock reached;
    bool done;
    Error fault; /* as the playback's */
} SeekIndex;

/* Takes a replay that drive_create_playback has taken. */
SeekIndex *seek_index_create(const Replay *replay, size_t max_bytes);
void seek_index_destroy(SeekIndex *index);

/* Call the two in turn until it is `done`. When the points outgrow their memory, every other one
 * goes. */
void seek_index_advance(SeekIndex *index);
void seek_index_publish(SeekIndex *index);

/* Moves a drive of the same replay to the last point before the goal, unless it stands nearer
 * already. Returns whether it moved. */
bool seek_index_approach(const SeekIndex *index, Drive *drive, Moment goal);
