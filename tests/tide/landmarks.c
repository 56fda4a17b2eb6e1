/* Places worth walking to: pickups that vanish, that must be held, or that are a choice. */
#include "support/tide_world.h"

#include "sim/rules_version.h"
#include "tide/stage/drops.h"

static World *with_landmarks(const char *fields, const char *more) {
    return quiet_world(json("'pickups': {'a': {'effect': 'coins', 'value': 1, 'landmark': true%s},"
                            "'b': {'like': 'a', 'value': 10}, 'c': {'like': 'a', 'value': 100}}%s",
                            fields, more));
}

static void drop_at(World *world, Vec2 place) {
    pickups_drop(world->tide, row_of(world, "pickups", "a"), place);
}

static const PickupSnapshot *first_pickup(const World *world) {
    return ((const TideSnapshot *)run_snapshot(world->run))->pickups.rows;
}

static void a_timed_pickup_counts_down_and_vanishes(void **state) {
    World *world = with_landmarks(", 'seconds': 3", "");
    step_seconds(world, 5);
    drop_at(world, vec2(300, 0));
    step_seconds(world, 2);
    assert_near(first_pickup(world)->seconds_left, 1, 0.02);
    step_seconds(world, 1.1);
    assert_int_equal(world->tide->items.count, 0);
    assert_near(world->tide->state.coins, 0, 0);
}

static void a_held_pickup_takes_its_time_and_keeps_its_progress(void **state) {
    World *world = with_landmarks(", 'hold': 4", "");
    drop_at(world, vec2(20, 0));
    step_seconds(world, 3);
    world->hero->pose.now = vec2(500, 0);
    step_seconds(world, 5);
    assert_near(first_pickup(world)->held, 0.75, 0.01);
    assert_near(world->tide->state.coins, 0, 0);
    world->hero->pose.now = vec2(120, 0);
    step_seconds(world, 1.6);
    assert_near(world->tide->state.coins, 1, 0);
}

static const char *site_with(int choices) {
    return json(", 'sites': {'s': {'stage': 'field', 'choices': %d, 'distance': 900,"
                "'pickups': {'a': 100, 'b': 1, 'c': 1}}}",
                choices);
}

static void a_choice_offers_different_rows_and_gives_only_one(void **state) {
    World *world = with_landmarks("", site_with(3));
    step_ticks(world, 1);
    const Store *items = &world->tide->items;
    assert_int_equal(items->count, 3);
    double total = 0;
    for (int i = 0; i < 3; i++) total += ((const Pickup *)store_record(items, i))->value;
    assert_near(total, 111, 0);
    const double middle = ((const Pickup *)store_record(items, 1))->value;
    world->hero->pose.now = store_place(items, 1);
    drop_at(world, vec2(0, 0));
    step_seconds(world, 1);
    assert_near(world->tide->state.coins, middle, 0);
    assert_int_equal(items->count, 1);
}

static void a_choice_within_reach_all_at_once_still_gives_only_one(void **state) {
    World *world = with_landmarks("", json("%s, 'rules': {'choice_spacing': 0}", site_with(2)));
    step_ticks(world, 1);
    world->hero->pose.now = store_place(&world->tide->items, 0);
    step_seconds(world, 1);
    int64_t taken = 0;
    for (int row = 0; row < 3; row++) taken += world->tide->pickups_taken[row];
    assert_int_equal(taken, 1);
}

static void a_wide_view_lengthens_the_reach_from_rules_version_2(void **state) {
    for (int version = 1; version <= 2; version++) {
        World *world = world_of((Setup){.seed = 1, .players = 1, .rules_version = version},
                                "'stages': {'field': {'zoom_out': 4}},"
                                "'pickups': {'a': {'effect': 'coins', 'landmark': true}}");
        drop_at(world, vec2(80, 0));
        step_seconds(world, 1);
        assert_near(world->tide->state.coins, version - 1, 0);
    }
}

RUN_TESTS(TEST(a_timed_pickup_counts_down_and_vanishes),
          TEST(a_held_pickup_takes_its_time_and_keeps_its_progress),
          TEST(a_choice_offers_different_rows_and_gives_only_one),
          TEST(a_choice_within_reach_all_at_once_still_gives_only_one),
          TEST(a_wide_view_lengthens_the_reach_from_rules_version_2))
