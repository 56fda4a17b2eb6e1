/* Real time, which the rules never see. */
#pragma once

#include "base/short_string.h"

/* Counts from an arbitrary moment, and never runs backwards. */
int64_t wall_nanoseconds(void);
/* The CPU time that all of this program's threads have used. */
int64_t wall_cpu_nanoseconds(void);
/* A seed that differs from one launch to the next. */
uint64_t wall_seed(void);
/* Today's date by UTC, as YYYYMMDD. */
int wall_date(void);
/* Seconds since 1970, and such a time on the local clock, as "2031-04-09 18:30". */
int64_t wall_time(void);
ShortString format_wall_time(int64_t time);
