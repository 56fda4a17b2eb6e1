/* Times each system, for whoever watches. The rules never read it. A zeroed Meter is off. */
#pragma once

#include <stdint.h>

enum { MOST_SYSTEMS = 32 };

typedef struct Meter {
    int64_t (*now)(void); /* in nanoseconds */
    const char *names[MOST_SYSTEMS];
    int64_t spent[MOST_SYSTEMS]; /* Whoever reads them sets them back to 0. */
} Meter;
