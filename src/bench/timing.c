#include "bench/timing.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/sort.h"
#include "platform/wall_clock.h"

void results_add(BenchResults *results, const char *name, double value) {
    results->items[results->count].name = name;
    results->items[results->count++].value = value;
}

double ms_since(int64_t nanoseconds) {
    return (double)(wall_nanoseconds() - nanoseconds) / 1e6;
}

void timings_add(Timings *timings, double ms) {
    timings->ms = memory_grow(timings->ms, &timings->capacity, timings->count + 1, sizeof(double));
    timings->ms[timings->count++] = ms;
    timings->total += ms;
}

bool timings_require(const Timings *timings, const char *what, Error *error) {
    return timings->count > 0 ||
           fail(error, "the scene had no %s to time, so there is nothing to report", what);
}

double timings_percentile(Timings *timings, double share) {
    sort_stable(timings->ms, timings->count, sizeof(double), compare_doubles);
    return timings->count ? timings->ms[min_i((int)(share * timings->count), timings->count - 1)]
                          : 0;
}

void timings_release(Timings *timings) {
    free(timings->ms);
    *timings = (Timings){0};
}
