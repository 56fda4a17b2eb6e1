/* Measures the time spent in each system, for profiling. The rules never read it. A zeroed Meter is
 * disabled. */
#pragma once

#include <stdint.h>

enum { MAX_SYSTEMS = 32 };

typedef struct Meter {
    int64_t (*now)(void); /* Returns the time in nanoseconds. */
    const char *names[MAX_SYSTEMS];
    int64_t spent[MAX_SYSTEMS]; /* Nanoseconds per system. The reader resets them to 0. */
} Meter;
