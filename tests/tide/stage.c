/* What a setup and a stage add to a run: dangers, the shop, elites, shrines, laps and the daily
 * run. */
#include "support/tide_world.h"

#include "tide/foes/damage.h"
#include "tide/foes/foes.h"
#include "tide/stage/drops.h"
#include "tide/tide.h"

static World *world_with(const char *option, const char *value, const char *tables) {
    return world_of(
        (Setup){.seed = 1, .players = 1, .options = {{option, value}}, .option_count = 1}, tables);
}

static void slay_all(World *world) {
    for (int foe = 0; foe < world->tide->foes.count; foe++)
        foe_take_damage(world->tide, foe, 1e12, 0, NO_ENTRY);
    step_ticks(world, 1);
}

static void a_danger_multiplies_foes_waves_and_the_score(void **state) {
    World *world = world_with("danger", "2",
                              "'dangers': {'1': {}, '2': {'health': 2, 'speed': 3, 'damage': 4, "
                              "'rate': 5, 'score': 6, 'stats': {'greed': 7}}},"
                              "'foes': {'imp': {'health': 1, 'speed': 1, 'damage': 1}}, 'waves': "
                              "{'w': {'stage': 'field', 'foes': {'imp': 1}}}");
    step_seconds(world, 10.1);
    assert_true(foe_at(world->tide, 0)->health == 2 && world->tide->foes.columns.speed[0] == 3 &&
                foe_damage(world->tide, 0) == 4);
    assert_true(world->tide->foes.count == 51 && run_status(world->run).score == 600 &&
                world->hero->stats.of[STAT_GREED] == 7);
}

static void the_shop_adds_its_levels_and_a_wrong_list_is_refused(void **state) {
    const char *shop = "'shop': {'a': {'max_level': 3, 'stats': {'health': 10}}, 'b': "
                       "{'max_level': 2, 'stats': {'health': 1}}}";
    const struct {
        const char *list;
        double health;
    } sound[] = {{"none", 100}, {"full", 132}, {"b,A:2", 121}};
    for (int i = 0; i < COUNT_OF(sound); i++)
        assert_near(world_with("shop", sound[i].list, shop)->hero->health, sound[i].health, 0);
    const char *const wrong[][2] = {
        {"a:4", "from 1 to 3"}, {"a:x", "from 1 to 3"}, {"most", "expected none, full"}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        Setup setup = {.players = 1};
        Error error;
        setup_set(&setup, test_arena(), "shop", wrong[i][0]);
        assert_false(
            TIDE_GAME.resolve_setup(quiet_world(shop)->run->tables, &setup, test_arena(), &error));
        assert_contains(error.message, wrong[i][1]);
    }
}

static void an_elite_is_larger_and_drops_its_prize_but_its_brood_does_not(void **state) {
    World *world = quiet_world("'pickups': {'chest': {'effect': 'chest'}}, 'foes': {'jelly': "
                               "{'like': 'post', 'splits_into': 'post'}},"
                               "'waves': {'w': {'stage': 'field', 'foes': {'jelly': 1}, 'rate': 0, "
                               "'size': 2, 'prize': {'chest': 1}}}");
    step_ticks(world, 1);
    assert_true(foe_at(world->tide, 0)->rank == RANK_ELITE &&
                store_radius(&world->tide->foes, 0) == 20);
    slay_all(world);
    assert_true(world->tide->foes.count == 2 && store_radius(&world->tide->foes, 0) == 10);
    slay_all(world);
    assert_int_equal(world->tide->items.count, 1);
}

static void a_shrine_must_be_walked_to_outlasts_other_items_and_blesses_for_good(void **state) {
    World *world = quiet_world("'rules': {'max_items': 3, 'magnet': 5000},"
                               "'pickups': {'coin': {'effect': 'coins'}, 'shrine': {'effect': "
                               "'blessing', 'landmark': true, 'stats': {'health': 20}}},"
                               "'sites': {'s': {'stage': 'field', 'pickups': {'shrine': 1}, "
                               "'from': 1, 'every': 2, 'distance': 900}}");
    step_seconds(world, 3.5);
    for (int i = 0; i < 9; i++) pickups_drop(world->tide, 0, vec2(0, 50));
    step_seconds(world, 1);
    assert_int_equal(world->tide->items.count, 2);
    assert_near(vec2_length(world->hero->pose.now = store_place(&world->tide->items, 0)), 900, 0.1);
    step_ticks(world, 2);
    assert_near(world->hero->health, 120, 0);
}

static void an_endless_run_repeats_its_end_ever_harder_with_a_boss_each_lap(void **state) {
    World *world = world_with("endless", "1",
                              "'rules': {'endless_repeat': 0.25, 'endless_toughness': 2, "
                              "'score_victory': 1000, 'score_second': 0, 'score_kill': 0},"
                              "'stages': {'field': {'seconds': 8, 'boss': 'post'}},"
                              "'waves': {'early': {'stage': 'field', 'foes': {'post': 1}, 'rate': "
                              "0}, 'late': {'like': 'early', 'from': 7}}");
    step_seconds(world, 7.5);
    slay_all(world);
    for (int lap = 1; lap <= 3; lap++) {
        step_seconds(world, 2);
        assert_true(world->tide->foes.count == 2 && foe_at(world->tide, 0)->health == 1000 << lap);
        slay_all(world);
        assert_true(run_status(world->run).outcome == OUTCOME_ALIVE &&
                    run_status(world->run).score == (int64_t)1000 * lap);
    }
}

static void the_day_alone_decides_the_daily_run(void **state) {
    const char *tables = "'heroes': {'b': {}, 'c': {}}, 'shop': {'a': {'max_level': 5}}";
    const Setup *first = &world_with("daily", "20270101", tables)->run->setup;
    assert_string_equal(setup_get(first, "shop"), "a:2");
    Setup again = *first;
    again.seed = 5;
    Error error;
    assert_true(
        TIDE_GAME.resolve_setup(quiet_world(tables)->run->tables, &again, test_arena(), &error) &&
        again.seed == first->seed);
    int other_heroes = 0;
    for (int day = 2; day < 12; day++) {
        const Setup *other =
            &world_with("daily", short_string("202701%02d", day).text, tables)->run->setup;
        assert_true(other->seed != first->seed);
        other_heroes += strcmp(setup_get(other, "hero"), setup_get(first, "hero")) != 0;
    }
    assert_true(other_heroes > 0);
}

static void the_history_covers_a_run_of_any_length_and_keeps_its_worst_moments(void **state) {
    World *world = quiet_world(
        "'rules': {'tick_hz': 5}, 'heroes': {'hero': {'stats': {'regeneration': 1000}}}");
    step_seconds(world, 300);
    place_foe(world, "post", vec2(100, 0));
    step_ticks(world, 1);
    slay_all(world);
    step_seconds(world, 400);
    const RunHistory *book = &world->tide->state.history;
    assert_true(book->seconds_apart == 8 && book->count == 700 / 8 + 1);
    for (int i = 0; i < book->count; i++) assert_int_equal(book->samples[i].foes, i == 300 / 8);
}

RUN_TESTS(TEST(a_danger_multiplies_foes_waves_and_the_score),
          TEST(the_shop_adds_its_levels_and_a_wrong_list_is_refused),
          TEST(an_elite_is_larger_and_drops_its_prize_but_its_brood_does_not),
          TEST(a_shrine_must_be_walked_to_outlasts_other_items_and_blesses_for_good),
          TEST(an_endless_run_repeats_its_end_ever_harder_with_a_boss_each_lap),
          TEST(the_day_alone_decides_the_daily_run),
          TEST(the_history_covers_a_run_of_any_length_and_keeps_its_worst_moments))
