/* A hash log: text that gives a hash of each part of a run's state after every tick. Comparing two
 * shows where two runs part ways, even if different builds or machines wrote them.
 *
 * The first line is "tick" and the names of the parts. Each later line is a tick's number, from 0
 * for the state before the first tick, and the parts' hashes in hexadecimal. */
#pragma once

#include "driver/drive.h"
#include "tables/source.h"

enum { HASH_LOG_MAX_BYTES = 1 << 30 };

/* A zeroed HashLog is empty. It owns its memory until hash_log_release. */
typedef struct HashLog {
    const char *names[MAX_STATE_PARTS];
    int part_count;
    Bytes hashes; /* `part_count` values of uint64_t for each tick */
    Arena arena;
} HashLog;

/* Plays a new drive to its end, and logs every tick. */
void hash_log_record(HashLog *log, Drive *drive);
void hash_log_write(const HashLog *log, Bytes *text);
bool hash_log_read(HashLog *log, const Source *source, Problems *problems);
void hash_log_release(HashLog *log);

/* The number of the last tick in a log that has been recorded or read. */
int64_t hash_log_last_tick(const HashLog *log);

/* Whether two logs name the same parts. Only such logs can be compared. */
bool hash_logs_have_same_parts(const HashLog *a, const HashLog *b);

typedef struct Divergence {
    int64_t tick;
    const char *parts[MAX_STATE_PARTS]; /* The names belong to the first log. */
    int part_count;                     /* 0 if the logs agree on every tick that both have. */
} Divergence;

/* Finds the first tick at which the logs differ, and the parts that differ then. */
Divergence hash_logs_compare(const HashLog *a, const HashLog *b);
