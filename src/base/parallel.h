/* Splits a loop over many items between threads. The threads are the caller's: it supplies a
 * ParallelFor, so the code that uses one knows nothing of the platform.
 *
 * A result must not depend on how the loop was split. So a part writes only its own items, and
 * anything that is combined across parts is exact, such as a minimum or a whole-number sum. */
#pragma once

typedef void ParallelJob(void *context, int number);

/* A zeroed ParallelFor, or a null pointer to one, runs everything on the calling thread. */
typedef struct ParallelFor {
    /* Calls `job` once with each number below `count`, on any threads, and waits for them all. */
    void (*run)(void *pool, int count, ParallelJob *job, void *context);
    void *pool;
    int threads;
} ParallelFor;

/* Every part but the last has a multiple of PART_ALIGNMENT items, so no vector spans two parts. */
enum { MAX_LOOP_PARTS = 64, PART_ALIGNMENT = 256 };

/* The items from `first` up to `end`. */
typedef struct Part {
    int number, first, end;
} Part;

/* Returns how many threads are worth using for this many items, which is 1 for a small loop. */
int parallel_threads(const ParallelFor *parallel, int items);
/* Returns how many parts parallel_for makes of this many items. */
int parallel_parts(const ParallelFor *parallel, int items);
Part parallel_part(int items, int parts, int number);

/* Runs the jobs, on other threads too if there is more than one. */
void parallel_jobs(const ParallelFor *parallel, int count, ParallelJob *job, void *context);
/* Calls `work` for each part of the items. */
void parallel_for(const ParallelFor *parallel, int items, void (*work)(void *context, Part part),
                  void *context);
