/* What the benchmarks share. Each scene is an ordinary mod over the shipped tables, so it is the
 * real game that is timed. */
#pragma once

#include "bench/bench.h"
#include "content/content.h"
#include "sim/setup.h"

/* Foes that chase a hero who stands still. Nobody dies. */
typedef struct BenchCrowd {
    int foes, giants;
    double disc;     /* The radius that they start within. */
    double zoom_out; /* 0 counts as 1. */
    int max_alive;   /* 0 for just enough */
    bool unarmed;
} BenchCrowd;

/* Both return NULL if the tables do not load. */
Content *scene_crowd(BenchCrowd crowd, Error *error);
Content *scene_of(const char *mod, Error *error);

void readings_add(Readings *readings, const char *name, double value);
double ms_since(int64_t nanoseconds);

/* A list of times. It owns its memory until timings_release, and a zeroed one is empty. */
typedef struct Timings {
    double *ms, total;
    int count, capacity;
} Timings;

void timings_add(Timings *timings, double ms);
/* The time that this share of them are within. It sorts them. */
double timings_within(Timings *timings, double share);
void timings_release(Timings *timings);

typedef bool Bench(BenchOptions options, Readings *readings, Error *error);
Bench bench_crowd, bench_pile, bench_giants, bench_deluge, bench_restore, bench_seek;
Bench bench_draw, bench_storm, bench_marsh_run, bench_deluge_run;

/* One player on that stage, with every upgrade. It borrows the stage's id. */
static inline Setup scene_full_shop_run(const char *stage) {
    return (Setup){.seed = 1,
                   .players = 1,
                   .options = {{"stage", stage}, {"shop", "full"}},
                   .option_count = 2};
}
