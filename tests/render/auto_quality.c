/* The controller of the quality `auto`, on made-up machines. Nothing here is timed. */
#include "support/test.h"

#include "render/auto_quality.h"

enum { LAST = AUTO_LEVEL_COUNT - 1 };
static const float REFRESH_MS = 1000.0f / 60;

typedef struct Machine {
    float tick_ms;
    float draw_ms[AUTO_LEVEL_COUNT]; /* The graphics card's time at each level. */
    bool vsync;
    int frame_cap, sprites;
} Machine;

static FrameCost frame_on(Machine machine, int level) {
    const float render_ms = 1, work = machine.tick_ms + render_ms + machine.draw_ms[level],
                shown = machine.vsync ? ceilf(work / REFRESH_MS) * REFRESH_MS : work;
    return (FrameCost){machine.tick_ms,
                       render_ms,
                       shown - machine.tick_ms - render_ms,
                       auto_quality_budget(machine.frame_cap, 60),
                       machine.sprites,
                       machine.vsync};
}

/* Returns how often the level changed. */
static int play(AutoQuality *control, Machine machine, float seconds) {
    int changes = 0;
    while (seconds > 0) {
        const FrameCost cost = frame_on(machine, control->level);
        changes += auto_quality_observe(control, cost);
        seconds -= max_f(cost.update_ms + cost.render_ms + cost.present_ms, cost.budget_ms) / 1000;
    }
    return changes;
}

static const Machine FAST = {1, {3, 3, 2, 2, 1}}, SLOW = {1, {40, 30, 22, 13, 8}};

static Machine with_vsync(Machine machine) {
    machine.vsync = true;
    return machine;
}

static void waiting_for_the_display_is_not_load(void **state) {
    assert_int_equal(play(&(AutoQuality){0}, with_vsync(FAST), 600), 0);
}

static void it_settles_on_the_best_level_that_holds_the_frame_rate(void **state) {
    AutoQuality control = {0};
    assert_int_equal(play(&control, SLOW, 4), 3);
    assert_int_equal(control.level, 3);
    assert_int_equal(play(&control, SLOW, 600), 0);
}

static void a_frame_cap_or_a_slow_display_lengthens_the_budget(void **state) {
    AutoQuality control = {0};
    Machine capped = SLOW;
    capped.frame_cap = 30;
    play(&control, capped, 60);
    assert_int_equal(control.level, 1);
    assert_near(auto_quality_budget(0, 50), 20, 0.01);
    assert_near(auto_quality_budget(240, 144), REFRESH_MS, 0.01);
}

static void a_hitch_changes_nothing(void **state) {
    AutoQuality control = {0};
    for (int i = 0; i < 50; i++) {
        assert_false(auto_quality_observe(&control, frame_on((Machine){1, {900}}, 0)));
        assert_int_equal(play(&control, FAST, 1), 0);
    }
}

static void a_slow_tick_does_not_cost_detail(void **state) {
    for (int tick_ms = 13; tick_ms < 200; tick_ms += 3) {
        Machine machine = FAST;
        machine.tick_ms = (float)tick_ms;
        assert_int_equal(play(&(AutoQuality){0}, machine, 30), 0);
        assert_int_equal(play(&(AutoQuality){0}, with_vsync(machine), 30), 0);
    }
}

static void detail_comes_back_when_there_is_room(void **state) {
    for (int vsync = 0; vsync <= 1; vsync++) {
        AutoQuality control = {0};
        play(&control, vsync ? with_vsync(SLOW) : SLOW, 5);
        assert_int_equal(play(&control, vsync ? with_vsync(FAST) : FAST, 40), 3);
        assert_int_equal(control.level, 0);
    }
}

static void trials_that_fail_under_vsync_become_rare(void **state) {
    AutoQuality control = {0};
    play(&control, with_vsync(SLOW), 180);
    assert_true(play(&control, with_vsync(SLOW), 900) <= 4);
    assert_int_equal(control.level, 3);
}

static void a_much_lighter_scene_is_tried_without_the_long_wait(void **state) {
    AutoQuality control = {0};
    Machine heavy = with_vsync(SLOW), light = with_vsync(FAST);
    heavy.sprites = 20000;
    light.sprites = 500;
    play(&control, heavy, 180);
    play(&control, light, 12);
    assert_int_equal(control.level, 0);
}

static void a_machine_too_slow_for_any_level_stays_at_the_cheapest(void **state) {
    AutoQuality control = {0};
    assert_int_equal(play(&control, (Machine){1, {90, 80, 60, 45, 30}}, 600), LAST);
}

static void detail_that_gained_nothing_is_taken_back(void **state) {
    AutoQuality control = {0};
    const Machine throttled = {1, {32, 32, 32, 32, 32}};
    play(&control, throttled, 10);
    assert_int_equal(control.level, 0);
    assert_int_equal(play(&control, throttled, 600), 0);
}

RUN_TESTS(TEST(waiting_for_the_display_is_not_load),
          TEST(it_settles_on_the_best_level_that_holds_the_frame_rate),
          TEST(a_frame_cap_or_a_slow_display_lengthens_the_budget), TEST(a_hitch_changes_nothing),
          TEST(a_slow_tick_does_not_cost_detail), TEST(detail_comes_back_when_there_is_room),
          TEST(trials_that_fail_under_vsync_become_rare),
          TEST(a_much_lighter_scene_is_tried_without_the_long_wait),
          TEST(a_machine_too_slow_for_any_level_stays_at_the_cheapest),
          TEST(detail_that_gained_nothing_is_taken_back))
