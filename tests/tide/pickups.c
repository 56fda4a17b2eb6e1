#include "support/tide_world.h"

#include "tide/foes/damage.h"
#include "tide/stage/drops.h"

static World *with_pickups(const char *stats, const char *foe) {
    return quiet_world(
        json("'rules': {'magnet': 50, 'max_gems': 20, 'max_items': 200, 'xp_first': 1e9},"
             "'heroes': {'hero': {'stats': {%s}}}, 'foes': {'post': {%s}},"
             "'pickups': {'small': {'value': 1}, 'large': {'value': 10}, 'middling': {'value': 3},"
             "'coin': {'effect': 'coins', 'value': 4}, 'food': {'effect': 'heal', 'value': 30},"
             "'vacuum': {'effect': 'vacuum'}, 'flare': {'effect': 'flare', 'value': 2000}}",
             stats, foe));
}

static const Pickup *gem_at(const World *world, int index) {
    return store_record(&world->tide->gems, index);
}

static void slay(World *world, Vec2 place) {
    foe_take_damage(world->tide, store_find(&world->tide->foes, place_foe(world, "post", place)),
                    1e9, 0, NO_ENTRY);
    step_ticks(world, 1);
}

static void take(World *world, const char *id) {
    pickups_drop(world->tide, row_of(world, "pickups", id), world->hero->pose.now);
    step_ticks(world, 1);
}

static void a_foe_drops_a_gem_of_the_tier_that_it_is_worth(void **state) {
    const char *const cases[][2] = {
        {"0.5", "small"}, {"2.9", "small"}, {"3", "middling"}, {"500", "large"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        World *world = with_pickups("", json("'xp': %s", cases[i][0]));
        slay(world, vec2(300, 0));
        assert_int_equal(world->tide->gems.count, 1);
        assert_int_equal(gem_at(world, 0)->row, row_of(world, "pickups", cases[i][1]));
        assert_near(store_place(&world->tide->gems, 0).x, 300, 0);
    }
}

static void the_magnet_draws_in_only_what_is_within_its_reach(void **state) {
    World *world = with_pickups("'magnet': 1, 'growth': 0.5", "");
    pickups_drop_gem(world->tide, 2, vec2(99, 0));
    pickups_drop_gem(world->tide, 7, vec2(0, 101));
    step_seconds(world, 2);
    assert_near(world->tide->state.xp, 3, 0);
    assert_int_equal(world->tide->gems.count, 1);
}

static void too_many_gems_merge_and_a_vacuum_finds_no_experience_lost(void **state) {
    World *world = with_pickups("", "");
    Random random = {4};
    for (int i = 1; i <= 500; i++) pickups_drop_gem(world->tide, i, random_in_disc(&random, 900));
    pickups_finish_dropping(world->tide);
    assert_int_equal(world->tide->gems.count, 20);
    take(world, "vacuum");
    step_seconds(world, 3);
    assert_near(world->tide->state.xp, 500 * 501 / 2.0, 0);
}

static void coins_pay_with_greed_and_food_heals(void **state) {
    World *world = with_pickups("'greed': 0.5", "");
    world->hero->health = 50;
    take(world, "coin");
    take(world, "food");
    assert_near(world->tide->state.coins, 6, 0);
    assert_near(world->hero->health, 80, 0);
}

static void a_flare_clears_the_screen_and_no_further(void **state) {
    World *world = with_pickups("", "");
    place_foe(world, "post", vec2(700, 400));
    const Id unseen = place_foe(world, "post", vec2(0, 460));
    take(world, "flare");
    assert_int_equal(world->tide->foes.count, 1);
    assert_near(damage_to(world, unseen), 0, 0);
}

static void items_drop_at_their_chance_which_luck_raises(void **state) {
    for (int luck = 0; luck <= 1; luck++) {
        World *world = with_pickups(json("'luck': %d", luck), "'drops': {'coin': 0.05}");
        for (int i = 0; i < 1000; i++) slay(world, vec2(300, 0));
        assert_near(world->tide->items.count, 50 * (1 + luck), 22);
    }
}

static void with_too_many_items_the_farthest_vanishes(void **state) {
    World *world = with_pickups("", "");
    const int coin = row_of(world, "pickups", "coin");
    for (int i = 0; i <= 200; i++) pickups_drop(world->tide, coin, vec2(i == 7 ? 900 : 100, 0));
    assert_int_equal(world->tide->items.count, 200);
    for (int i = 0; i < 200; i++) assert_near(store_place(&world->tide->items, i).x, 100, 0);
}

RUN_TESTS(TEST(a_foe_drops_a_gem_of_the_tier_that_it_is_worth),
          TEST(the_magnet_draws_in_only_what_is_within_its_reach),
          TEST(too_many_gems_merge_and_a_vacuum_finds_no_experience_lost),
          TEST(coins_pay_with_greed_and_food_heals), TEST(a_flare_clears_the_screen_and_no_further),
          TEST(items_drop_at_their_chance_which_luck_raises),
          TEST(with_too_many_items_the_farthest_vanishes))
