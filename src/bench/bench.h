/* The benchmarks. docs/performance.md defines their scenes and their figures. */
#pragma once

#include "base/error.h"
#include "base/short_string.h"
#include "render/display_options.h"

enum { MAX_READINGS = 12 };

typedef struct Readings {
    struct {
        const char *name;
        double value;
    } items[MAX_READINGS];
    int count;
    ShortString renderer; /* Empty if nothing was drawn. */
} Readings;

typedef struct BenchOptions {
    int foes; /* 0 for the benchmark's usual number */
    Quality quality;
} BenchOptions;

typedef struct Benchmark {
    const char *name;
    bool (*run)(BenchOptions options, Readings *readings, Error *error);
} Benchmark;

/* Ended by one with no name. */
extern const Benchmark BENCHMARKS[];
