#include "bench/scene.h"

const Benchmark BENCHMARKS[] = {
    {"crowd", bench_crowd},
    {"rules", bench_rules},
    {"pile", bench_pile},
    {"giants", bench_giants},
    {"deluge", bench_deluge},
    {"restore", bench_restore},
    {"seek", bench_seek},
    {"draw", bench_draw},
    {"storm", bench_storm},
    {"marsh-run", bench_marsh_run},
    {"deluge-run", bench_deluge_run},
    {0},
};
