#include "support/tide_world.h"

#include "tide/foes/damage.h"
#include "tide/foes/foes.h"

static World *with_wave(const char *wave, const char *more) {
    return quiet_world(
        json("'waves': {'w': {'stage': 'field', 'foes': {'post': 1}, %s}}, %s", wave, more));
}

static int alive(const World *world) {
    return world->tide->foes.count;
}

static void slay(World *world, int index) {
    foe_take_damage(world->tide, index, 1e18, 0, NO_ENTRY);
    step_ticks(world, 1);
}

static void a_wave_spawns_at_its_rate_between_its_times_at_any_tick_rate(void **state) {
    const int rates[] = {5, 60, 120};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        World *world = with_wave("'from': 2, 'until': 12, 'rate': 7",
                                 json("'rules': {'tick_hz': %d}", rates[i]));
        step_seconds(world, 2);
        assert_int_equal(alive(world), 0);
        step_seconds(world, 20);
        assert_near(alive(world), 70, 1);
    }
}

static void a_wave_belongs_to_its_stage(void **state) {
    World *world = quiet_world(
        "'stages': {'moor': {}}, 'waves': {'w': {'stage': 'moor', 'foes': {'post': 1}}}");
    step_seconds(world, 3);
    assert_int_equal(alive(world), 0);
}

static void a_wave_mixes_its_foes_by_weight_and_toughens_them(void **state) {
    World *world =
        quiet_world("'foes': {'rare': {'like': 'post'}}, 'waves': {'w': {'stage': 'field', 'foes': "
                    "{'post': 3, 'rare': 1}, 'rate': 400, 'toughness': 2.5}}");
    step_seconds(world, 1);
    int rare = 0;
    for (int i = 0; i < alive(world); i++)
        rare += foe_at(world->tide, i)->row == row_of(world, "foes", "rare");
    assert_near(rare, 100, 25);
    assert_near(foe_at(world->tide, 0)->health, 2500, 0);
}

static void a_curse_brings_more_and_tougher_foes(void **state) {
    World *world = with_wave("'rate': 10", "'heroes': {'hero': {'stats': {'curse': 0.5}}}");
    step_seconds(world, 10);
    assert_near(alive(world), 150, 1);
    assert_near(foe_at(world->tide, 0)->health, 1500, 0);
}

static void a_wave_waits_at_its_own_cap(void **state) {
    World *world = with_wave("'rate': 100, 'max_alive': 9", "");
    place_foe(world, "post", vec2(100, 0));
    step_seconds(world, 2);
    assert_int_equal(alive(world), 10);
    slay(world, foe_at(world->tide, 0)->wave == NO_WAVE);
    step_ticks(world, 1);
    assert_int_equal(alive(world), 10);
}

static void max_alive_is_one_ceiling_over_all_waves_and_the_boss(void **state) {
    World *world = quiet_world("'rules': {'max_alive': 25}, 'formations': {'mob': {'count': 7}}, "
                               "'stages': {'field': {'seconds': 1, 'boss': 'post'}},"
                               "'waves': {'a': {'stage': 'field', 'foes': {'post': 1}, 'rate': "
                               "500}, 'b': {'like': 'a', 'formation': 'mob'}}");
    step_seconds(world, 2);
    assert_int_equal(run_status(world->run).peak_foes, 25);

    assert_true(world->tide->state.boss_came);
    assert_int_equal(alive(world), 25);
}

static void every_formation_arrives_whole_and_off_screen(void **state) {
    const char *const layouts[] = {"scatter", "cluster", "ring", "wall"};
    for (int i = 0; i < 10 * COUNT_OF(layouts); i++) {
        World *world = party_world(1, i,
                                   json("'rules': {'spawn_margin': 0}, 'formations': {'f': "
                                        "{'layout': '%s', 'count': 40, 'size': 300}},"
                                        "'waves': {'w': {'stage': 'field', 'foes': {'post': 1}, "
                                        "'formation': 'f', 'rate': 0, 'from': 0.5}}",
                                        layouts[i % 4]));
        world->hero->pose.now = vec2(5000, -7000);
        while (alive(world) == 0) step_ticks(world, 1);
        assert_int_equal(alive(world), 40);
        const Vec2 half = world->tide->half_view;
        for (int foe = 0; foe < 40; foe++) {
            const Vec2 offset =
                vec2_sub(store_pose(&world->tide->foes, foe).was, world->hero->pose.now);
            assert_true(fabsf(offset.x) > half.x + 9.9f || fabsf(offset.y) > half.y + 9.9f);
            assert_true(vec2_length(offset) < 1700);
        }
        step_seconds(world, 1);
        assert_int_equal(alive(world), 40);
    }
}

static void a_ring_surrounds_and_a_cluster_huddles(void **state) {
    for (int ring = 0; ring <= 1; ring++) {
        World *world =
            with_wave("'formation': 'f', 'rate': 0",
                      json("'formations': {'f': {'layout': '%s', 'count': 30, 'size': 80}}",
                           ring ? "ring" : "cluster"));
        step_ticks(world, 1);
        Vec2 mean = {0, 0};
        for (int i = 0; i < 30; i++)
            mean = vec2_along(mean, store_place(&world->tide->foes, i), 1.0f / 30);
        assert_true(ring ? vec2_length(mean) < 1
                         : vec2_distance(mean, store_place(&world->tide->foes, 0)) < 120);
    }
}

static void a_foe_left_far_behind_re_enters_ahead_without_smearing(void **state) {
    World *world = quiet_world("");
    const Id foe = place_foe(world, "post", vec2(-100, 0));
    world->inputs[0].move = stick_from(vec2(1, 0));
    for (int tick = 0; tick < 1200 && place_of(world, foe).x < 0; tick++) step_ticks(world, 1);
    const Pose pose = store_pose(&world->tide->foes, 0);
    assert_near(world->hero->pose.now.x, 1230, 60);
    assert_near(pose.now.x - world->hero->pose.now.x, 824, 3);
    assert_near(pose.was.x, pose.now.x, 0);
}

static const char BOSS[] =
    "'rules': {'enrage_after': 5, 'enrage_speed': 0.1, 'enrage_damage': 0.2, 'score_kill': 2, "
    "'score_second': 10, 'score_level': 100, 'score_victory': 5000},"
    "'foes': {'boss': {'like': 'post', 'speed': 10, 'damage': 10}}, 'stages': {'field': "
    "{'seconds': 3, 'boss': 'boss'}}";

static void killing_the_boss_that_ends_the_stage_wins(void **state) {
    World *world = quiet_world(BOSS);
    place_foe(world, "boss", vec2(300, 0));
    slay(world, 0);
    step_seconds(world, 2.9);
    assert_int_equal(alive(world), 0);
    step_seconds(world, 1.2);
    assert_int_equal(run_status(world->run).outcome, OUTCOME_ALIVE);
    world->tide->state.level = 4;
    slay(world, 0);
    assert_int_equal(run_status(world->run).outcome, OUTCOME_WON);
    assert_int_equal(run_status(world->run).score, 2 * 2 + 4 * 10 + 3 * 100 + 5000);
}

static void a_boss_that_is_kept_waiting_enrages(void **state) {
    World *world = quiet_world(BOSS);
    step_seconds(world, 7.9);
    assert_int_equal(count_events(world->run, TIDE_ENRAGED), 0);
    assert_near(foe_damage(world->tide, 0), 10, 0);
    step_seconds(world, 10.1);
    const Pose pose = store_pose(&world->tide->foes, 0);
    assert_int_equal(count_events(world->run, TIDE_ENRAGED), 1);
    assert_near(vec2_distance(pose.was, pose.now) * 60, 20, 0.1);
    assert_near(foe_damage(world->tide, 0), 30, 0.1);
}

static void a_stage_with_no_boss_is_won_by_lasting(void **state) {
    World *world = quiet_world("'stages': {'field': {'seconds': 2}}");
    step_seconds(world, 3);
    assert_int_equal(run_status(world->run).outcome, OUTCOME_WON);
    assert_int_equal(run_status(world->run).clock.now, 2 * SECOND);
}

static void combat_does_not_disturb_what_spawns(void **state) {
    World *calm = with_wave("'rate': 20", "");
    World *armed =
        with_wave("'rate': 20", "'heroes': {'hero': {'weapon': 'gun'}}, 'weapons': {'gun': "
                                "{'shape': 'aura', 'size': 2000, 'critical': 0.5}}");
    step_seconds(calm, 5);
    step_seconds(armed, 5);
    Hash hashes[2] = {{0}};
    store_hash(&calm->tide->foes, &hashes[0]);
    store_hash(&armed->tide->foes, &hashes[1]);
    assert_true(armed->tide->state.hits > 100 && hashes[0].value == hashes[1].value);
}

RUN_TESTS(TEST(a_wave_spawns_at_its_rate_between_its_times_at_any_tick_rate),
          TEST(a_wave_belongs_to_its_stage),
          TEST(a_wave_mixes_its_foes_by_weight_and_toughens_them),
          TEST(a_curse_brings_more_and_tougher_foes), TEST(a_wave_waits_at_its_own_cap),
          TEST(max_alive_is_one_ceiling_over_all_waves_and_the_boss),
          TEST(every_formation_arrives_whole_and_off_screen),
          TEST(a_ring_surrounds_and_a_cluster_huddles),
          TEST(a_foe_left_far_behind_re_enters_ahead_without_smearing),
          TEST(killing_the_boss_that_ends_the_stage_wins),
          TEST(a_boss_that_is_kept_waiting_enrages), TEST(a_stage_with_no_boss_is_won_by_lasting),
          TEST(combat_does_not_disturb_what_spawns))
