/* The benchmarks. docs/performance.md defines their scenes and their figures. */
#pragma once

#include "base/error.h"
#include "base/words.h"
#include "render/look.h"

enum { MOST_READINGS = 12 };

typedef struct Readings {
    struct {
        const char *name;
        double value;
    } items[MOST_READINGS];
    int count;
    Words renderer; /* Empty if nothing was drawn. */
} Readings;

typedef struct Trying {
    int foes; /* 0 for the benchmark's usual number */
    Quality quality;
} Trying;

typedef struct Benchmark {
    const char *name;
    bool (*run)(Trying trying, Readings *readings, Error *error);
} Benchmark;

/* Ended by one with no name. */
extern const Benchmark BENCHMARKS[];
