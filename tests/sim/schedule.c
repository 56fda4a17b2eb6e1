#include "support/test.h"

#include "sim/events.h"
#include "sim/schedule.h"

typedef struct Log {
    Clock clock;
    ShortString calls;
    float longest_step;
} Log;

static void note(Log *log, char letter) {
    log->calls = short_string("%.100s%c", log->calls.text, letter);
}

static void first(void *log) {
    note(log, 'F');
}

static void move(void *state) {
    Log *log = state;
    log->longest_step = max_f(log->longest_step, log->clock.dt);
    note(log, 'm');
}

static void collide(void *log) {
    note(log, 'c');
}

static void heavy(void *log) {
    note(log, 'H');
}

static int every_third(const void *log) {
    return 3;
}

static void run_ticks(Log *log, int ticks) {
    static const System SYSTEMS[] = {
        {"first", EACH_TICK, first, NULL},
        {"move", EACH_STEP, move, NULL},
        {"collide", EACH_STEP, collide, NULL},
        {"heavy", EACH_TICK, heavy, every_third},
    };
    for (int i = 0; i < ticks; i++)
        schedule_run(SYSTEMS, COUNT_OF(SYSTEMS), log, &log->clock, &(Meter){0});
}

static void systems_run_in_order_at_their_own_rate(void **state) {
    Log log = {.clock.hz = 30};
    run_ticks(&log, 4);
    assert_string_equal(log.calls.text, "FmcmcHFmcmcFmcmcFmcmcH");
}

static void every_rate_keeps_exact_time_in_short_steps(void **state) {
    for (int hz = MIN_TICK_HZ; hz <= MAX_TICK_HZ; hz++) {
        Log log = {.clock.hz = hz};
        run_ticks(&log, 3 * hz);
        assert_int_equal(log.clock.now, 3 * SECOND);
        assert_true(log.longest_step <= 1.0f / 60);
    }
}

static void a_command_changes_the_rate_within_its_range(void **state) {
    Clock clock = {.hz = 60};
    clock_begin_tick(&clock, &(Input){.command = {COMMAND_TICK_RATE, 30}}, 1);
    assert_int_equal(clock.hz, 30);
    clock_begin_tick(&clock, &(Input){.command = {COMMAND_TICK_RATE, 0}}, 1);
    assert_int_equal(clock.hz, MIN_TICK_HZ);
}

static void a_flood_of_events_cannot_crowd_out_a_notable_one(void **state) {
    Events *events = ARENA_NEW(test_arena(), Events);
    const Clock clock = {.ticks = 9};
    for (int i = 0; i < 3 * EVENTS_QUEUED; i++) events_emit(events, &clock, (Event){.kind = 1});
    events_emit_notable(events, &clock, (Event){.kind = 2});
    assert_true(events->count <= EVENTS_QUEUED);
    assert_int_equal(events->queue[events->count - 1].kind, 2);
    assert_int_equal(events->journal_count, 1);
    assert_int_equal(events->journal[0].tick, 9);
}

RUN_TESTS(TEST(systems_run_in_order_at_their_own_rate),
          TEST(every_rate_keeps_exact_time_in_short_steps),
          TEST(a_command_changes_the_rate_within_its_range),
          TEST(a_flood_of_events_cannot_crowd_out_a_notable_one))
