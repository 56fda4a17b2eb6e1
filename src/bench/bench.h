/* The benchmarks that the `bench` command runs. docs/performance.md defines their scenes and
 * measurements. */
#pragma once

#include "base/error.h"
#include "base/parallel.h"
#include "base/short_string.h"
#include "render/display_options.h"

enum { BENCH_MAX_RESULTS = 12 };

/* A benchmark's results, as named measurements. */
typedef struct BenchResults {
    struct {
        const char *name;
        double value;
    } items[BENCH_MAX_RESULTS];
    int count;
    ShortString renderer; /* The SDL renderer's name, or empty if nothing was drawn. */
} BenchResults;

typedef struct BenchOptions {
    int foes; /* 0 for the benchmark's default. */
    Quality quality;
    ParallelFor parallel;
} BenchOptions;

/* The options that a benchmark reads, as bits. */
enum { BENCH_USES_FOES = 1 << 0, BENCH_USES_QUALITY = 1 << 1 };

typedef bool BenchFunction(BenchOptions options, BenchResults *results, Error *error);

typedef struct Benchmark {
    const char *name;
    BenchFunction *run;
    unsigned uses;
} Benchmark;

/* Terminated by an entry whose name is NULL. */
extern const Benchmark BENCHMARKS[];
