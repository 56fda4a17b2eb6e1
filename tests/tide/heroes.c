#include "support/tide_world.h"

static const char FOES[] = "'foes': {'crab': {'like': 'post', 'radius': 6, 'damage': 9},"
                           "'brute': {'like': 'post', 'radius': 14, 'damage': 4},"
                           "'doom': {'like': 'post', 'damage': 1000},"
                           "'hound': {'like': 'post', 'speed': 50}},";

static World *with_stats(const char *stats, const char *more) {
    return quiet_world(json("%s 'heroes': {'hero': {'stats': {%s}}}, %s", FOES, stats, more));
}

static void the_hero_covers_the_same_ground_at_any_tick_rate(void **state) {
    const int rates[] = {5, 7, 30, 60, 120};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        World *world = quiet_world(json("'rules': {'tick_hz': %d}", rates[i]));
        world->inputs[0].move = stick_from(vec2(0, 1));
        step_seconds(world, 2);
        assert_near(world->hero->pose.now.y, 200, 0.01);
    }
}

static void a_diagonal_is_no_faster_and_half_a_stick_tilt_gives_half_speed(void **state) {
    World *world = quiet_world("");
    world->inputs[0].move = (Stick){127, 127};
    step_seconds(world, 1);
    assert_near(vec2_length(world->hero->pose.now), 100, 0.01);
    world->inputs[0].move = stick_from(vec2(-0.5f, 0));
    step_seconds(world, 1);
    assert_near(world->hero->pose.now.x, 70.7 - 50, 0.5);
}

static void only_the_largest_touching_foe_hurts(void **state) {
    World *world = quiet_world(FOES);
    place_foe(world, "crab", vec2(5, 0));
    place_foe(world, "brute", vec2(-15, 0));
    place_foe(world, "doom", vec2(0, 21));
    step_ticks(world, 1);
    assert_near(health_lost(world), 4, 0);
}

static void contact_hurts_per_hit_with_mercy_between(void **state) {
    const int rates[] = {5, 60, 120};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        World *world =
            quiet_world(json("%s 'rules': {'mercy': 0.5, 'tick_hz': %d}", FOES, rates[i]));
        place_foe(world, "crab", vec2(5, 0));
        step_seconds(world, 0.4);
        assert_near(health_lost(world), 9, 0);
        step_seconds(world, 1.4);
        assert_near(health_lost(world), 4 * 9, 0);
    }
}

static void armour_softens_a_hit_but_never_to_nothing(void **state) {
    const char *const armours[] = {"'armour': 3", "'armour': 50"};
    const double losses[] = {6, 1};
    for (int i = 0; i < 2; i++) {
        World *world = with_stats(armours[i], "");
        place_foe(world, "crab", vec2(5, 0));
        step_ticks(world, 1);
        assert_near(health_lost(world), losses[i], 0);
    }
}

static void a_foe_with_no_damage_never_hurts(void **state) {
    World *world = with_stats("'armour': -5", "");
    place_foe(world, "post", vec2(5, 0));
    step_seconds(world, 1);
    assert_near(health_lost(world), 0, 0);
}

static void a_crowd_blocks_the_way_through_but_not_the_way_back(void **state) {
    for (int way = -1; way <= 1; way += 2) {
        World *world = quiet_world("'rules': {'crowd_drag': 0.25, 'crowd_push': 0}");
        place_foe(world, "post", vec2(12, 4));
        place_foe(world, "post", vec2(12, -4));
        world->inputs[0].move = stick_from(vec2((float)way, 0));
        step_ticks(world, 2);
        assert_near((world->hero->pose.now.x - world->hero->pose.was.x) * 60, way > 0 ? 50 : -100,
                    0.01);
    }
}

static void regeneration_heals_up_to_full_and_speed_adds_a_share(void **state) {
    World *world = with_stats("'regeneration': 2, 'speed': 0.5, 'health': 20", "");
    assert_near(world->hero->health, 120, 0);
    world->hero->health = 110;
    world->inputs[0].move = stick_from(vec2(1, 0));
    step_seconds(world, 2);
    assert_near(world->hero->health, 114, 0.001);
    assert_near(world->hero->pose.now.x, 300, 0.01);
    step_seconds(world, 9);
    assert_near(world->hero->health, 120, 0);
}

static void one_point_of_damage_registers_at_any_health(void **state) {
    World *world = quiet_world("'heroes': {'hero': {'health': 1e9, 'weapon': 'gun'}}, 'weapons': "
                               "{'gun': {'shape': 'aura', 'damage': 1}},"
                               "'foes': {'post': {'health': 1e9, 'damage': 1}}");
    const Id foe = place_foe(world, "post", vec2(5, 0));
    step_ticks(world, 1);
    assert_near(health_lost(world), 1, 0);
    assert_near(damage_to(world, foe), 1, 0);
}

static void the_run_is_lost_when_the_hero_falls_and_the_clock_then_stops(void **state) {
    World *world = with_stats("'regeneration': 5", "");
    place_foe(world, "doom", vec2(5, 0));
    step_ticks(world, 9);
    assert_int_equal(run_status(world->run).outcome, OUTCOME_DEAD);
    assert_int_equal(run_status(world->run).clock.now, SECOND / 60);
}

static void a_revival_is_used_once(void **state) {
    World *world =
        with_stats("'revivals': 1", "'rules': {'revival_health': 0.5, 'revival_mercy': 3}");
    place_foe(world, "doom", vec2(5, 0));
    step_seconds(world, 2.9);
    assert_near(world->hero->health, 50, 0);
    step_seconds(world, 0.2);
    assert_int_equal(run_status(world->run).outcome, OUTCOME_DEAD);
}

static void a_party_plays_on_until_its_last_hero_falls(void **state) {
    World *world = party_world(4, 1, FOES);
    for (int player = 0; player < 4; player++) {
        assert_int_equal(run_status(world->run).outcome, OUTCOME_ALIVE);
        place_foe(world, "doom", world->tide->state.heroes[player].pose.now);
        step_ticks(world, 1);
        assert_false(hero_is_alive(&world->tide->state.heroes[player]));
    }
    assert_int_equal(run_status(world->run).outcome, OUTCOME_DEAD);
}

static void each_player_steers_one_hero_within_the_shared_view(void **state) {
    World *world = party_world(2, 1, "'rules': {'view': 200, 'party_margin': 50}");
    world->inputs[0].move = stick_from(vec2(0, 1));
    step_seconds(world, 9);
    assert_near(world->hero->pose.now.y, 300, 0.01);
    assert_near(world->tide->state.heroes[1].pose.now.y, 0, 0);
    assert_near(world->tide->state.centre.now.y, 150, 0.01);
}

static void a_foe_chases_the_nearest_standing_hero(void **state) {
    World *world = party_world(2, 1, FOES);
    world->tide->state.heroes[1].pose.now = vec2(600, 0);
    const Id hound = place_foe(world, "hound", vec2(400, 0));
    step_seconds(world, 1);
    assert_near(place_of(world, hound).x, 450, 0.01);
    world->tide->state.heroes[1].health = 0;
    step_seconds(world, 1);
    assert_near(place_of(world, hound).x, 400, 0.01);
}

static void foes_keep_apart(void **state) {
    World *world = quiet_world("");
    const Id first = place_foe(world, "post", vec2(100, 0)),
             second = place_foe(world, "post", vec2(100, 0));
    step_seconds(world, 1);
    assert_near(vec2_distance(place_of(world, first), place_of(world, second)), 20, 0.1);
}

RUN_TESTS(TEST(the_hero_covers_the_same_ground_at_any_tick_rate),
          TEST(a_diagonal_is_no_faster_and_half_a_stick_tilt_gives_half_speed),
          TEST(only_the_largest_touching_foe_hurts), TEST(contact_hurts_per_hit_with_mercy_between),
          TEST(armour_softens_a_hit_but_never_to_nothing), TEST(a_foe_with_no_damage_never_hurts),
          TEST(a_crowd_blocks_the_way_through_but_not_the_way_back),
          TEST(regeneration_heals_up_to_full_and_speed_adds_a_share),
          TEST(one_point_of_damage_registers_at_any_health),
          TEST(the_run_is_lost_when_the_hero_falls_and_the_clock_then_stops),
          TEST(a_revival_is_used_once), TEST(a_party_plays_on_until_its_last_hero_falls),
          TEST(each_player_steers_one_hero_within_the_shared_view),
          TEST(a_foe_chases_the_nearest_standing_hero), TEST(foes_keep_apart))
