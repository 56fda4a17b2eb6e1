/* The function behind each benchmark, for the list in bench.c. */
#pragma once

#include "bench/bench.h"

/* In ticks.c. */
BenchFunction bench_crowd, bench_rules, bench_water, bench_massacre, bench_pile, bench_giants;
BenchFunction bench_deluge, bench_restore, bench_seek;
/* In draw.c. */
BenchFunction bench_draw, bench_tempest;
/* In frames.c. */
BenchFunction bench_storm, bench_marsh_run, bench_deluge_run, bench_flood_run, bench_storm_run;
/* In start.c. */
BenchFunction bench_start;
