/* Wall-clock time. The game rules never read it, so that they stay deterministic. */
#pragma once

#include "base/short_string.h"

/* A monotonic clock, which counts from an arbitrary moment. */
int64_t wall_nanoseconds(void);
/* The CPU time that all of this program's threads have used. */
int64_t wall_cpu_nanoseconds(void);
/* A seed that differs from one launch to the next. */
uint64_t wall_seed(void);
/* Today's date in UTC, as YYYYMMDD. */
int wall_date(void);
/* Seconds since the Unix epoch. */
int64_t wall_time(void);
/* Formats a wall_time value in local time, as "2031-04-09 18:30". */
ShortString format_wall_time(int64_t time);
