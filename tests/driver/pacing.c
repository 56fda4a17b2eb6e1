#include "support/test.h"

#include "driver/input_buffer.h"
#include "driver/tick_accumulator.h"

static const int64_t BILLION = 1000000000;

/* Feeds the frames of a display of that rate, as a real clock would report them. */
static int ticks_in(TickAccumulator *accumulator, int seconds, int frame_hz, int tick_hz,
                    double speed) {
    int ticks = 0;
    for (int64_t frame = 0; frame < (int64_t)seconds * frame_hz; frame++)
        ticks += accumulator_advance(accumulator,
                                     (frame + 1) * BILLION / frame_hz - frame * BILLION / frame_hz,
                                     tick_hz, speed);
    return ticks;
}

static void every_display_gives_the_same_ticks(void **state) {
    const int displays[] = {30, 60, 144, 240}, rates[] = {5, 30, 60, 120};
    for (int i = 0; i < 16; i++)
        assert_int_equal(ticks_in(&(TickAccumulator){0}, 100, displays[i / 4], rates[i % 4], 1),
                         100 * rates[i % 4]);
}

static void a_stall_gives_five_ticks_and_the_rest_is_dropped(void **state) {
    TickAccumulator accumulator = {0};
    assert_int_equal(accumulator_advance(&accumulator, 2 * BILLION, 60, 1), 5);
    assert_int_equal(ticks_in(&accumulator, 1, 60, 60, 1), 60);
}

static void a_frame_counts_for_a_quarter_of_a_second_at_most(void **state) {
    assert_int_equal(accumulator_advance(&(TickAccumulator){0}, 2 * BILLION, 8, 1), 2);
    assert_int_equal(accumulator_advance(&(TickAccumulator){0}, -BILLION, 60, 1), 0);
}

static void speed_scales_the_ticks_and_their_cap(void **state) {
    assert_int_equal(ticks_in(&(TickAccumulator){0}, 10, 50, 60, 0.5), 300);
    assert_int_equal(accumulator_advance(&(TickAccumulator){0}, 2 * BILLION, 60, 4), 20);
}

static void the_blend_is_the_part_of_a_tick_left_over(void **state) {
    TickAccumulator accumulator = {0};
    assert_int_equal(accumulator_advance(&accumulator, BILLION / 40, 50, 1), 1);
    assert_near(accumulator_blend(&accumulator), 0.25, 1e-6);
}

static void a_tap_between_two_ticks_is_taken_exactly_once(void **state) {
    InputBuffer buffer = {0};
    input_buffer_hold(&buffer, (Input){.move = {127, 0}, .aim = {0, 5}, .buttons = 2});
    input_buffer_hold(&buffer, (Input){0});
    const Input first = input_buffer_take(&buffer), second = input_buffer_take(&buffer);
    assert_true(first.move.x == 127 && first.aim.y == 5 && first.buttons == 2);
    assert_true(second.move.x == 0 && second.aim.y == 0 && second.buttons == 0);
}

static void what_is_held_lasts_until_it_is_let_go(void **state) {
    InputBuffer buffer = {0};
    const Input held = {.move = {0, -127}, .buttons = 1};
    input_buffer_hold(&buffer, held);
    for (int tick = 0; tick < 3; tick++) assert_int_equal(input_buffer_take(&buffer).move.y, -127);
    input_buffer_hold(&buffer, held);
    input_buffer_hold(&buffer, (Input){0});
    const Input after = input_buffer_take(&buffer);
    assert_true(after.move.y == 0 && after.buttons == 0);
}

static void two_quick_presses_are_not_taken_for_one_long_one(void **state) {
    InputBuffer buffer = {0};
    input_buffer_hold(&buffer, (Input){.buttons = 2});
    assert_int_equal(input_buffer_take(&buffer).buttons, 2);
    for (int i = 0; i < 3; i++) input_buffer_hold(&buffer, (Input){.buttons = i == 1 ? 2 : 0});
    for (int tick = 0; tick < 3; tick++)
        assert_int_equal(input_buffer_take(&buffer).buttons, tick == 1 ? 2 : 0);
}

static void commands_go_one_to_a_tick_in_order_and_cannot_overflow(void **state) {
    InputBuffer buffer = {0};
    for (int i = 0; i < 5000; i++)
        input_buffer_command(&buffer, (Command){COMMAND_PICK, (uint16_t)i});
    for (int i = 0; i < INPUT_BUFFER_COMMANDS; i++)
        assert_int_equal(input_buffer_take(&buffer).command.argument, i);
    assert_int_equal(input_buffer_take(&buffer).command.kind, COMMAND_NONE);
}

RUN_TESTS(TEST(every_display_gives_the_same_ticks),
          TEST(a_stall_gives_five_ticks_and_the_rest_is_dropped),
          TEST(a_frame_counts_for_a_quarter_of_a_second_at_most),
          TEST(speed_scales_the_ticks_and_their_cap),
          TEST(the_blend_is_the_part_of_a_tick_left_over),
          TEST(a_tap_between_two_ticks_is_taken_exactly_once),
          TEST(what_is_held_lasts_until_it_is_let_go),
          TEST(two_quick_presses_are_not_taken_for_one_long_one),
          TEST(commands_go_one_to_a_tick_in_order_and_cannot_overflow))
