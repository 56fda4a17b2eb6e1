#include "cli/commands.h"

#include "bench/bench.h"
#include "cli/summary.h"

/* Without the option the quality is high, so that a benchmark always does the same work. */
static bool read_quality(const char *name, Quality *quality) {
    static const char *const NAMES[] = {"low", "medium", "high", "auto"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        *quality = (Quality)i;
        if (text_equal_any_case(name ? name : "high", NAMES[i])) return true;
    }
    return false;
}

static void warn_of_unused_options(const Request *request, const Benchmark *benchmark) {
    if (request->foes && !(benchmark->uses & BENCH_USES_FOES))
        warn_ignored(request, "foes",
                     short_string("\"%s\" has a fixed size", benchmark->name).text);
    if (request->quality && !(benchmark->uses & BENCH_USES_QUALITY))
        warn_ignored(request, "quality",
                     short_string("\"%s\" draws nothing", benchmark->name).text);
}

ExitStatus command_bench(const Request *request) {
    const Benchmark *benchmark = BENCHMARKS;
    ShortString names = {{0}};
    for (; benchmark->name && strcmp(benchmark->name, request->operands[0]) != 0; benchmark++)
        names = short_string("%s%s%s", names.text, *names.text ? ", " : "", benchmark->name);
    if (!benchmark->name)
        return complain(request, EXIT_WRONG_USAGE, "unknown benchmark \"%s\"; use one of %s",
                        request->operands[0], names.text);
    BenchOptions options = {.foes = request->foes, .parallel = request->parallel};
    if (!read_quality(request->quality, &options.quality))
        return complain(request, EXIT_WRONG_USAGE, "--quality: expected low, medium, high or auto");
    warn_of_unused_options(request, benchmark);
    BenchResults readings = {0};
    Error error;
    if (!benchmark->run(options, &readings, &error))
        return complain(request, EXIT_BAD_INPUT, "%s", error.message);
    Summary summary = {.json = request->json};
    for (int i = 0; i < readings.count; i++)
        summary_real(&summary, readings.items[i].name, readings.items[i].value, 5);
    if (*readings.renderer.text) summary_text(&summary, "renderer", readings.renderer.text);
    summary_real(&summary, "threads", request->parallel.threads, 0);
    summary_text(&summary, "simd", simd_name(simd_chosen()));
    summary_print(&summary, request->console.out);
    return EXIT_OK;
}
