/* Real time, which the rules never see. */
#pragma once

#include <stdint.h>

/* Counts from an arbitrary moment, and never runs backwards. */
int64_t wall_nanoseconds(void);
/* A seed that differs from one call and one launch to the next. It has 32 bits, which keeps a setup
 * code short. */
uint64_t wall_seed(void);
/* Today's date by UTC, as YYYYMMDD. */
int wall_date(void);
