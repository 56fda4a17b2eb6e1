/* Times each system, for whoever watches. The rules never read it. A zeroed Meter is off. */
#pragma once

#include <stdint.h>

enum { MAX_SYSTEMS = 32 };

typedef struct Meter {
    int64_t (*now)(void); /* in nanoseconds */
    const char *names[MAX_SYSTEMS];
    int64_t spent[MAX_SYSTEMS]; /* Whoever reads them sets them back to 0. */
} Meter;
