/* Statuses that spread through a crowd, and conduction. */
#include "support/crowd_world.h"

#include "mechanics/statuses.h"

static void give(World *world, Id foe, const char *id) {
    const Body body = {KIND_FOE, foe};
    status_give(&world->tide->mechanics, body,
                dose_of(row_of(world, "statuses", id), 1, USUAL_TIME, player_cause(0)));
    statuses_commit(&world->tide->mechanics, body);
}

static bool has(const World *world, Id foe, const char *id) {
    const Mechanics *mechanics = &world->tide->mechanics;
    return status_stacks(mechanics, holder_find(mechanics, (Body){KIND_FOE, foe}),
                         row_of(world, "statuses", id));
}

static Id line_of_posts(World *world, int count, float spacing, Id *posts) {
    for (int i = 0; i < count; i++)
        posts[i] = place_foe(world, "post", vec2(100 + spacing * (float)i, 0));
    return posts[0];
}

/* A fire that kills nobody, and marks each foe that it reaches with 1 damage. */
static World *fire_world(const char *spread) {
    return crowd_world(
        "", json("'statuses': {'fire': {'seconds': 0.8, 'spread': {'damage': 1, %s}}}", spread));
}

static Id middle_of(const World *world) {
    return store_id(&world->tide->foes, 0);
}

static void a_status_passes_on_for_as_many_generations_as_it_has(void **state) {
    World *world = fire_world("'generations': 'hero.level + 2'");
    Id posts[6];
    give(world, line_of_posts(world, 6, 22, posts), "fire");
    step_seconds(world, 0.6);
    for (int i = 0; i < 6; i++) assert_int_equal(has(world, posts[i], "fire"), i <= 3);
}

static void it_crosses_only_a_gap_within_its_reach(void **state) {
    for (int spacing = 29; spacing <= 31; spacing += 2) {
        World *world = fire_world("'generations': 1, 'reach': 10");
        Id posts[2];
        give(world, line_of_posts(world, 2, (float)spacing, posts), "fire");
        step_seconds(world, 0.5);
        assert_int_equal(has(world, posts[1], "fire"), spacing < 30);
    }
}

static double burnt_by_one_spark(int generations) {
    World *world =
        fire_world(json("'generations': %d, 'chance': 0.35, 'immunity': 60", generations));
    pack_disc(world, "post", vec2(2000, 0), 3000);
    give(world, middle_of(world), "fire");
    step_seconds(world, 12);
    assert_int_equal(foes_with(world, "fire"), 0);
    assert_int_equal(world->tide->mechanics.state.contagion_count, 0);
    return crowd_figures(world).damage;
}

static void generations_bound_a_fire_and_each_foe_burns_once(void **state) {
    assert_near(burnt_by_one_spark(6), 110, 35);
    assert_near(burnt_by_one_spark(16), 750, 150);
    assert_in_range(burnt_by_one_spark(1000), 2950, 2999);
}

static void a_bearer_takes_the_generations_of_its_strongest_neighbour(void **state) {
    World *world = fire_world("'generations': 'if(time < 0.1, 1, 4)'");
    Id posts[6];
    line_of_posts(world, 6, 22, posts);
    give(world, posts[1], "fire");
    step_seconds(world, 0.2);
    assert_true(has(world, posts[2], "fire") && !has(world, posts[3], "fire"));
    give(world, posts[0], "fire");
    step_seconds(world, 0.55);
    assert_true(has(world, posts[4], "fire") && !has(world, posts[5], "fire"));
}

static void a_fire_that_kills_at_once_still_spreads_and_is_credited(void **state) {
    World *world = crowd_world(
        "",
        "'statuses': {'fire': {'spread': {'generations': 1000, 'chance': 0.35, 'damage': 500}}},"
        "'heroes': {'hero': {'triggers': {'tally': {'on': 'kill', 'if': "
        "'event.is(\\u0027spread\\u0027)',"
        "'do': {'1': {'effect': 'score'}}}}}}");
    pack_disc(world, "post", vec2(2000, 0), 2000);
    give(world, middle_of(world), "fire");
    step_seconds(world, 10);
    assert_true(world->tide->state.kills > 1900);
    assert_near(world->tide->state.bonus_score, (double)world->tide->state.kills, 0);
    assert_near(world->hero->other_damage, 100.0 * (double)world->tide->state.kills, 0);
}

static void a_foe_is_immune_for_a_while_after_the_status_ends(void **state) {
    World *world = fire_world("'generations': 1, 'immunity': 2");
    Id posts[2];
    line_of_posts(world, 2, 22, posts);
    for (int round = 0; round < 3; round++) {
        give(world, posts[0], "fire");
        step_seconds(world, 0.3);
        assert_int_equal(has(world, posts[1], "fire"), round != 1);
        step_seconds(world, 1.3);
    }
}

static void it_passes_over_foes_that_resist_it_wholly(void **state) {
    World *world =
        crowd_world("", "'statuses': {'fire': {'spread': {'generations': 9}}}, 'foes': {'stone': {"
                        "'like': 'post', 'resists': {'statuses': {'fire': 1}}}}");
    give(world, place_foe(world, "post", vec2(100, 0)), "fire");
    place_foe(world, "stone", vec2(122, 0));
    place_foe(world, "post", vec2(144, 0));
    step_seconds(world, 1);
    assert_int_equal(foes_with(world, "fire"), 1);
    assert_int_equal(count_events(world->run, TIDE_SPREAD), 0);
}

/* The shock kills, so the count of kills is how far it reached. */
static World *wet_crowd(bool (*is_wet)(Vec2 offset, Random *random)) {
    World *world = crowd_world(
        "",
        "'statuses': {'wet': {'seconds': 0}, 'shock': {'seconds': 0.2, 'spread': {'through': 'wet',"
        "'generations': 1000, 'every': 0.016, 'tries': 1, 'damage': 100}}},"
        "'heroes': {'hero': {'triggers': {'tally': {'on': 'kill', 'if': "
        "'event.is(\\u0027conduction\\u0027)',"
        "'do': {'1': {'effect': 'score'}}}}}}");
    Random random = {1};
    pack_disc(world, "post", vec2(2000, 0), 10000);
    const Id middle = middle_of(world);
    step_seconds(world, 0.5);
    for (int i = 0; i < world->tide->foes.count; i++)
        if (is_wet(vec2_sub(store_place(&world->tide->foes, i), vec2(2000, 0)), &random))
            give(world, store_id(&world->tide->foes, i), "wet");
    give(world, middle, "shock");
    return world;
}

static bool everywhere(Vec2 offset, Random *random) {
    return true;
}

static bool in_two_streaks(Vec2 offset, Random *random) {
    return fabsf(offset.y) < 50 || fabsf(offset.y - 300) < 50;
}

static bool by_chance(Vec2 offset, Random *random) {
    return random_chance(random, 0.35f);
}

static void conduction_floods_every_wet_foe_that_touches(void **state) {
    World *world = wet_crowd(everywhere);
    int widest_ring = 0;
    for (int tick = 0; tick < 100; tick++) {
        step_ticks(world, 1);
        widest_ring = max_i(widest_ring, world->tide->mechanics.state.contagion_count);
    }
    assert_int_equal(world->tide->state.kills, 9999);
    assert_near(world->tide->state.bonus_score, 9999, 0);
    assert_in_range(widest_ring, 100, 700);
}

static void conduction_follows_a_streak_and_does_not_jump_dry_ground(void **state) {
    World *world = wet_crowd(in_two_streaks);
    step_seconds(world, 2);
    assert_int_equal(foes_between(world, vec2(0, -25), vec2(4000, 25)), 1);
    assert_true(foes_with(world, "wet") > 500);
    assert_in_range(world->tide->state.kills, 500, 650);
}

static void conduction_dies_out_among_foes_wetted_by_chance(void **state) {
    World *world = wet_crowd(by_chance);
    step_seconds(world, 2);
    assert_true(world->tide->state.kills < 100);
}

static void a_wall_is_a_firebreak(void **state) {
    World *world = crowd_world("'geometry': {'break': {'x': 145, 'height': 500}}",
                               "'statuses': {'fire': {'spread': {'generations': 9, 'reach': 30}}}");
    Id posts[4];
    give(world, line_of_posts(world, 4, 30, posts), "fire");
    step_seconds(world, 1);
    for (int i = 0; i < 4; i++) assert_int_equal(has(world, posts[i], "fire"), i < 2);
}

RUN_TESTS(TEST(a_status_passes_on_for_as_many_generations_as_it_has),
          TEST(it_crosses_only_a_gap_within_its_reach),
          TEST(generations_bound_a_fire_and_each_foe_burns_once),
          TEST(a_bearer_takes_the_generations_of_its_strongest_neighbour),
          TEST(a_fire_that_kills_at_once_still_spreads_and_is_credited),
          TEST(a_foe_is_immune_for_a_while_after_the_status_ends),
          TEST(it_passes_over_foes_that_resist_it_wholly),
          TEST(conduction_floods_every_wet_foe_that_touches),
          TEST(conduction_follows_a_streak_and_does_not_jump_dry_ground),
          TEST(conduction_dies_out_among_foes_wetted_by_chance), TEST(a_wall_is_a_firebreak))
