/* Times a benchmark's work, and collects its results. */
#pragma once

#include "bench/bench.h"

/* `name` must outlive the results. */
void results_add(BenchResults *results, const char *name, double value);
/* Returns the milliseconds since wall_nanoseconds returned that value. */
double ms_since(int64_t nanoseconds);

/* A growable list of durations in milliseconds. A zeroed Timings is empty; free it with
 * timings_release. */
typedef struct Timings {
    double *ms, total;
    int count, capacity;
} Timings;

void timings_add(Timings *timings, double ms);
/* Fails if the list is empty. `what` says what was to be timed, such as "ticks". */
bool timings_require(const Timings *timings, const char *what, Error *error);
/* Returns a percentile: a `share` of 0.5 gives the median, and 1 the maximum. Sorts the list. */
double timings_percentile(Timings *timings, double share);
void timings_release(Timings *timings);
