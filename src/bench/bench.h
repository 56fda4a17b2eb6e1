/* The benchmarks that the `bench` command runs. docs/performance.md defines their scenes and
 * measurements. */
#pragma once

#include "base/error.h"
#include "base/parallel.h"
#include "base/short_string.h"
#include "render/display_options.h"

enum { MAX_READINGS = 12 };

/* A benchmark's results, as named measurements. */
typedef struct BenchResults {
    struct {
        const char *name;
        double value;
    } items[MAX_READINGS];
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

typedef struct Benchmark {
    const char *name;
    bool (*run)(BenchOptions options, BenchResults *readings, Error *error);
    unsigned uses;
} Benchmark;

/* Terminated by an entry whose name is NULL. */
extern const Benchmark BENCHMARKS[];
