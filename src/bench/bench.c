#include "bench/benchmarks.h"

const Benchmark BENCHMARKS[] = {
    {"crowd", bench_crowd, BENCH_USES_FOES},
    {"rules", bench_rules, BENCH_USES_FOES},
    {"water", bench_water, BENCH_USES_FOES},
    {"massacre", bench_massacre, BENCH_USES_FOES},
    {"pile", bench_pile, BENCH_USES_FOES},
    {"giants", bench_giants, BENCH_USES_FOES},
    {"deluge", bench_deluge, 0},
    {"restore", bench_restore, BENCH_USES_FOES},
    {"seek", bench_seek, 0},
    {"draw", bench_draw, BENCH_USES_FOES | BENCH_USES_QUALITY},
    {"tempest", bench_tempest, BENCH_USES_QUALITY},
    {"storm", bench_storm, 0},
    {"marsh-run", bench_marsh_run, BENCH_USES_QUALITY},
    {"deluge-run", bench_deluge_run, BENCH_USES_QUALITY},
    {"flood-run", bench_flood_run, BENCH_USES_QUALITY},
    {"storm-run", bench_storm_run, BENCH_USES_QUALITY},
    {"start", bench_start, BENCH_USES_QUALITY},
    {0},
};
