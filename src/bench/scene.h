/* Scenes and timing helpers for the benchmarks. Each scene is an ordinary mod on top of the frozen
 * tables (frozen.h), so the benchmarks time the real game. */
#pragma once

#include "bench/bench.h"
#include "content/content.h"
#include "sim/setup.h"

/* Describes a scene in which foes chase a stationary hero and nobody dies. */
typedef struct BenchCrowd {
    int foes, giants;
    double disc;     /* The radius of the disc in which the foes spawn. */
    double zoom_out; /* 0 counts as 1. */
    int max_alive;   /* 0 for exactly the number of foes and giants. */
    bool unarmed;
    const char *more; /* The text of a second mod, or NULL. */
} BenchCrowd;

/* For BenchCrowd.more; docs/performance.md describes each. */
extern const char RULES_MOD[], WATER_MOD[], MASSACRE_MOD[];

/* Both load a scene's content, or return NULL if its tables fail to load. `mod` is JSON text. */
Content *scene_crowd(BenchCrowd crowd, Error *error);
Content *scene_of(const char *mod, Error *error);
enum { FLOOD_FOES = 100000 };

/* Loads today's own tables, and not the frozen ones. */
Content *scene_shipped(Error *error);

void readings_add(BenchResults *readings, const char *name, double value);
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

typedef bool Bench(BenchOptions options, BenchResults *readings, Error *error);
Bench bench_crowd, bench_rules, bench_pile, bench_giants, bench_deluge, bench_restore, bench_seek;
Bench bench_water, bench_massacre;
Bench bench_draw, bench_tempest, bench_storm, bench_marsh_run, bench_deluge_run, bench_flood_run,
    bench_storm_run, bench_start;
