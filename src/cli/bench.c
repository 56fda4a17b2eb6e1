/* The crowd benchmark. docs/performance.md defines its scene and its figures. */
#include "cli/commands.h"

#include "base/sort.h"
#include "cli/summary.h"
#include "platform/wall_clock.h"
#include "tide/snapshot.h" /* core-loop-reason: this benchmark is of one game. */
#include "tide/tide.h"     /* core-loop-reason: as above. */

enum { SETTLING_TICKS = 600, TIMED_TICKS = 600, USUAL_FOES = 2000 };

/* The scene is an ordinary mod over the shipped rules, so it is the real game that is timed.
 * A bolt every 1/24 s that lasts 1.5 s keeps 36 in the air. */
static void write_scene(Bytes *mod, int foes) {
    bytes_print(
        mod,
        "{\"replaces\": [\"tide.waves\"],  \"tide\": {"
        "\"rules\": {\"tick_hz\": 60, \"max_alive\": %d, \"straggler_margin\": 100000,"
        "  \"first_hero\": \"bench\", \"first_stage\": \"bench\"},"
        "\"heroes\": {\"bench\": {\"weapon\": \"bench_aura\", \"extra_weapons\": {\"bench_bolt\": "
        "1}}},"
        "\"weapons\": {"
        "  \"bench_aura\": {\"shape\": \"aura\", \"size\": 90, \"damage\": 1, \"cooldown\": "
        "0.016666},"
        "  \"bench_bolt\": {\"aim\": \"random\", \"size\": 6, \"speed\": 400, \"range\": 600, "
        "\"duration\": 1.5,"
        "    \"damage\": 1, \"cooldown\": 0.041666, \"pierce\": 1e6, \"interval\": 0.01}},"
        "\"foes\": {\"bench\": {\"radius\": 10, \"speed\": 60, \"health\": 1e9, \"damage\": 0}},"
        "\"formations\": {\"bench\": {\"layout\": \"around\", \"count\": %d, \"size\": %.1f}},"
        "\"stages\": {\"bench\": {}},"
        "\"waves\": {\"bench\": {\"stage\": \"bench\", \"foes\": {\"bench\": 1}, \"formation\": "
        "\"bench\", \"rate\": 0}}}}",
        foes, foes, 15 * sqrt(foes));
}

/* Returns the milliseconds that it took. */
static double tick(Run *run) {
    static const Input STANDING[MAX_PLAYERS];
    const int64_t start = wall_nanoseconds();
    run_step(run, STANDING); /* core-loop-reason: the step alone is what is timed. */
    run->events.count = 0;
    return (double)(wall_nanoseconds() - start) / 1e6;
}

static void measure(Run *run, Summary *summary) {
    for (int i = 0; i < SETTLING_TICKS; i++) tick(run);
    const int64_t hits_before = ((const TideSnapshot *)run_snapshot(run))->hits;
    double costs[TIMED_TICKS], total = 0;
    for (int i = 0; i < TIMED_TICKS; i++) total += costs[i] = tick(run);
    sort_stable(costs, TIMED_TICKS, sizeof costs[0], compare_doubles);

    const TideSnapshot *seen = run_snapshot(run);
    double squares = 0, motion = 0;
    for (int i = 0; i < seen->foes.count; i++) {
        const Pose pose = seen->foes.rows[i].pose;
        squares += vec2_distance_squared(pose.now, seen->heroes[0].pose.now);
        motion += vec2_distance(pose.was, pose.now);
    }
    summary_int(summary, "foes", seen->foes.count);
    summary_real(summary, "ms_per_tick", total / TIMED_TICKS, 5);
    summary_real(summary, "p99_ms", costs[TIMED_TICKS * 99 / 100], 5);
    summary_real(summary, "spread", sqrt(squares / seen->foes.count), 1);
    summary_real(summary, "motion", motion / seen->foes.count, 3);
    summary_real(summary, "hits_per_tick", (double)(seen->hits - hits_before) / TIMED_TICKS, 1);
    summary_text(summary, "simd", simd_name(simd_chosen()));
}

ExitStatus command_bench(const Request *request) {
    if (strcmp(request->operands[0], "crowd") != 0)
        return complain(request, EXIT_WRONG_USAGE, "unknown benchmark \"%s\"; use crowd",
                        request->operands[0]);
    Bytes scene = {0};
    write_scene(&scene, request->foes ? request->foes : USUAL_FOES);
    Content *content = load_content(
        request, &(Mod){.path = "the benchmark's scene", .text = bytes_as_text(&scene)}, 1);
    bytes_release(&scene);
    if (!content) return EXIT_BAD_INPUT;
    Error error;
    Run *run = run_create(&TIDE_GAME, content_tables(content, TIDE_GAME.schema), &request->setup,
                          simd_chosen(), &error);
    Summary summary = {.json = request->json};
    measure(run, &summary);
    summary_print(&summary, request->console.out);
    run_destroy(run);
    content_destroy(content);
    return EXIT_OK;
}
