/* Surges, and bodies that are made of foes. */
#include "support/crowd_world.h"

#include "mechanics/swarms.h"
#include "tide/foes/damage.h"

static const char *const CROWDS[] = {"'crowd': {'momentum': false}", "'crowd': {'momentum': true}"};

/* The stage's fields for one effect at the start. */
static const char *stage_with(const char *crowd, const char *effect) {
    return json("%s, 'triggers': {'t': {'on': 'timer', 'at': 0.1, 'do': {'1': {%s}}}}", crowd,
                effect);
}

#define SURGE "'effect': 'surge', 'foe': 'post', 'angle': 0, 'distance': -700"

static Vec2 middle_of_members(const World *world) {
    Vec2 sum = {0, 0};
    int count = 0;
    for (int i = 0; i < world->tide->foes.count; i++)
        if (swarm_of(&world->tide->mechanics, i))
            sum = vec2_add(sum, store_place(&world->tide->foes, i)), count++;
    assert_true(count > 0);
    return vec2_scale(sum, 1 / (float)count);
}

static void a_surge_fills_its_band_and_keeps_its_speed_through_a_crowd(void **state) {
    for (int i = 0; i < COUNT_OF(CROWDS); i++) {
        World *world = crowd_world(
            stage_with(CROWDS[i], SURGE ", 'ribbon': {'length': 1000, 'width': 200}"), "");
        pack_disc(world, "walker", vec2(0, 0), 500);
        step_seconds(world, 0.2);
        assert_in_range(foes_between(world, vec2(-800, -510), vec2(-570, 510)), 500, 550);
        const float before = middle_of_members(world).x;
        step_seconds(world, 7);
        assert_near((middle_of_members(world).x - before) / 7, 140, 10);
    }
}

static void a_wall_leaves_a_lee_that_no_foe_of_a_surge_enters(void **state) {
    for (int i = 0; i < COUNT_OF(CROWDS); i++) {
        World *world =
            crowd_world(json("%s, 'geometry': {'dam': {'x': -40, 'height': 260, 'radius': 12}}",
                             stage_with(CROWDS[i], SURGE ", 'ribbon': {'width': 400}")),
                        "");
        int most_beside = 0;
        for (int tick = 0; tick < 540; tick++) {
            step_ticks(world, 1);
            assert_int_equal(foes_between(world, vec2(-25, -60), vec2(300, 60)), 0);
            most_beside = max_i(most_beside, foes_between(world, vec2(-25, 300), vec2(300, 420)));
        }
        assert_true(most_beside > 80);
    }
}

static void a_surge_is_gone_without_reward_once_it_has_passed(void **state) {
    World *world = crowd_world(stage_with(CROWDS[1], SURGE ", 'amount': 800"),
                               "'rules': {'straggler_margin': 0}");
    step_seconds(world, 5);
    assert_int_equal(world->tide->foes.count, 800);
    step_seconds(world, 7);
    assert_int_equal(world->tide->foes.count, 0);
    assert_int_equal(world->tide->state.kills, 0);
    assert_int_equal(world->tide->mechanics.state.swarm_count, 0);
}

static void a_surge_is_crushed_against_a_wall_that_crushes(void **state) {
    World *world =
        crowd_world(stage_with(CROWDS[1], SURGE ", 'ribbon': {'width': 600}"),
                    "'heroes': {'hero': {'triggers': {'t': {'on': 'start', 'do': {'1': {'effect': "
                    "'wall', 'angle': 0,"
                    "'shape': {'x': -40, 'height': 400, 'radius': 12, 'crush': 1}}}}}}}");
    step_seconds(world, 8);
    assert_true(world->tide->state.kills > 100);
    assert_true(world->hero->other_damage >= 100.0 * (double)world->tide->state.kills);
}

static void a_surge_with_no_foe_sweeps_up_those_that_are_there_and_then_lets_go(void **state) {
    World *world = crowd_world(
        stage_with(CROWDS[0],
                   "'effect': 'surge', 'angle': 90, 'seconds': 2, 'ribbon': {'gather': 300}"),
        "'foes': {'boss': {'like': 'post', 'rank': 'boss'}}");
    const Id near = place_foe(world, "walker", vec2(200, 0)),
             far = place_foe(world, "post", vec2(400, 0)),
             boss = place_foe(world, "boss", vec2(-200, 0));
    step_seconds(world, 2.1);
    assert_near(place_of(world, near).y, 300, 6);
    assert_true(place_of(world, far).y == 0 && place_of(world, boss).y == 0);
    step_seconds(world, 1);
    assert_near(place_of(world, near).y, 250, 8);
}

static void a_swarm_that_does_not_fit_says_so_and_still_covers_its_ribbon(void **state) {
    World *world =
        crowd_world(stage_with(CROWDS[0], SURGE ", 'amount': 900"), "'rules': {'max_alive': 100}");
    step_seconds(world, 0.2);
    assert_true(world->run->limits.reached[LIMIT_SPAWN_ROOM]);
    assert_int_equal(foes_between(world, vec2(-1000, 0), vec2(0, 1000)), 50);
}

#define RING "'x': '300 * cos(360 * along)', 'y': '300 * sin(360 * along)', 'width': 100"

/* A world whose foe "head" makes a body when it arrives. */
static World *body_world(const char *stage, const char *head, const char *effect) {
    return crowd_world(stage,
                       json("'foes': {'head': {'like': 'post', 'rank': 'boss', 'health': 1000, %s "
                            "'triggers': {'t': {"
                            "'on': 'start', 'do': {'1': {'effect': 'body', 'angle': 0, %s}}}}}}",
                            head, effect));
}

static int foes_on_ring(const World *world, Vec2 centre) {
    return foes_near(world, centre, 375) - foes_near(world, centre, 225);
}

static void a_body_forms_from_afar_unhurt_and_follows_its_leader(void **state) {
    for (int i = 0; i < COUNT_OF(CROWDS); i++) {
        World *world =
            body_world(json("%s, 'geometry': {'press': {'kind': 'zone', 'affects': 'foes', "
                            "'radius': 1e5, 'flow': 0.001, 'crush': 9}}",
                            CROWDS[i]),
                       "'speed': 40, 'radius': 40,",
                       "'foe': 'walker', 'amount': 500, 'ribbon': {" RING ", 'gather': 900}");
        const Id head = place_foe(world, "head", vec2(2000, 0));
        step_seconds(world, 0.2);
        assert_true(foes_on_ring(world, place_of(world, head)) < 100);
        step_seconds(world, 7);
        assert_true(place_of(world, head).x < 1850);
        assert_true(foes_on_ring(world, place_of(world, head)) > 490);
        assert_near(crowd_figures(world).damage, 0, 0);
    }
}

static void a_body_packed_too_tight_is_not_crushed(void **state) {
    World *world = body_world("'geometry': {'press': {'kind': 'zone', 'affects': 'foes', 'radius': "
                              "1e5, 'flow': 0.001, 'crush': 9}}",
                              "", "'foe': 'post', 'amount': 1500, 'ribbon': {" RING "}");
    place_foe(world, "head", vec2(2000, 0));
    step_seconds(world, 2);
    assert_true(crowd_figures(world).top_pressure > 3);
    assert_near(crowd_figures(world).damage, 0, 0);
}

static int kill_members_beyond(World *world, float x) {
    int count = 0;
    for (int i = 0; i < world->tide->foes.count; i++) {
        if (!swarm_of(&world->tide->mechanics, i) || store_place(&world->tide->foes, i).x < x)
            continue;
        foe_take_damage(world->tide, i, 1000, 0, NO_ENTRY);
        count++;
    }
    return count;
}

static void a_body_is_its_leaders_health_and_its_wounds_stay_open(void **state) {
    World *world = body_world(CROWDS[1], "",
                              "'foe': 'post', 'amount': 400, 'ribbon': {" RING
                              ", 'vital': 1.25, 'then': 'die'}");
    const Id head = place_foe(world, "head", vec2(2000, 0));
    step_seconds(world, 1);
    const int killed = kill_members_beyond(world, 2000);
    step_seconds(world, 2);
    assert_in_range(killed, 190, 210);
    assert_near(damage_to(world, head), 1000 * 1.25 * killed / 400, 0.01);
    assert_int_equal(foes_between(world, vec2(2030, -500), vec2(2500, 500)), 0);
    kill_members_beyond(world, 1730);
    step_seconds(world, 0.2);
    assert_int_equal(world->tide->foes.count, 0);
    assert_int_equal(world->tide->state.kills, 401);
}

static void a_leader_dies_with_the_last_foe_of_a_wholly_vital_body(void **state) {
    World *world =
        body_world("", "", "'foe': 'post', 'amount': 333, 'ribbon': {" RING ", 'vital': 1}");
    place_foe(world, "head", vec2(2000, 0));
    for (int x = 2400; x > 1500; x -= 70) {
        step_seconds(world, 0.1);
        kill_members_beyond(world, (float)x);
    }
    assert_int_equal(world->tide->foes.count, 0);
}

static void a_trailing_body_lies_along_its_leaders_path(void **state) {
    World *world = body_world(
        "", "'speed': 150,",
        "'foe': 'post', 'distance': -30, 'ribbon': {'trails': true, 'length': 400, 'width': 60}");
    const Id head = place_foe(world, "head", vec2(0, 2000));
    step_seconds(world, 0.1);
    assert_near(middle_of_members(world).x, -230, 15);
    step_seconds(world, 6);
    assert_near(middle_of_members(world).x, -30, 30);
    assert_near(middle_of_members(world).y - place_of(world, head).y, 220, 40);
}

static void a_body_with_no_foe_is_made_of_the_crowd(void **state) {
    World *world = body_world(CROWDS[1], "", "'amount': 400, 'ribbon': {" RING ", 'gather': 2000}");
    pack_disc(world, "post", vec2(1000, 0), 600);
    place_foe(world, "head", vec2(2000, 0));
    step_seconds(world, 7);
    assert_int_equal(world->tide->foes.count, 601);
    assert_in_range(foes_on_ring(world, vec2(2000, 0)), 395, 450);
}

static void a_foe_in_a_restored_run_does_not_inherit_a_later_place_in_a_swarm(void **state) {
    World *world = crowd_world(stage_with(CROWDS[1], SURGE ", 'amount': 50"), "");
    Bytes image = {0};
    run_save(world->run, &image);
    step_seconds(world, 1);
    run_restore(world->run, &image);
    bytes_release(&image);
    const Id post = place_foe(world, "post", vec2(300, 0));
    step_seconds(world, 1);
    assert_near(place_of(world, post).x, 300, 0);
}

static void a_body_cannot_push_its_own_leader(void **state) {
    for (int i = 0; i < COUNT_OF(CROWDS); i++) {
        World *world =
            body_world(CROWDS[i], "", "'foe': 'post', 'x': -45, 'ribbon': {'length': 200}");
        const Id head = place_foe(world, "head", vec2(2000, 0));
        step_seconds(world, 3);
        assert_near(vec2_distance(place_of(world, head), vec2(2000, 0)), 0, 0);
    }
}

static void a_vital_body_makes_room_for_itself_out_of_sight(void **state) {
    World *world =
        body_world("", "", "'foe': 'walker', 'amount': 400, 'ribbon': {" RING ", 'vital': 1}");
    pack_disc(world, "post", vec2(0, 0), 29999);
    const int in_sight = foes_near(world, vec2(0, 0), 400);
    place_foe(world, "head", vec2(5000, 0));
    step_ticks(world, 3);
    assert_int_equal(foes_on_ring(world, vec2(5000, 0)), 400);
    assert_near(foes_near(world, vec2(0, 0), 400), in_sight, 15);
    assert_int_equal(world->run->limits.count + world->tide->state.kills, 0);
}

static void a_vital_body_made_of_the_crowd_waits_for_one(void **state) {
    World *world = body_world("", "", "'ribbon': {" RING ", 'vital': 1, 'gather': 500}");
    place_foe(world, "head", vec2(2000, 0));
    step_seconds(world, 1);
    pack_disc(world, "post", vec2(2200, 0), 20);
    step_ticks(world, 2);
    assert_int_equal(kill_members_beyond(world, 0), 20);
    step_ticks(world, 3);
    assert_int_equal(world->tide->foes.count, 0);
}

static void a_leader_that_changes_its_row_gives_the_same_foes_a_new_shape(void **state) {
    World *world = crowd_world(
        "",
        "'foes': {'head': {'like': 'post', 'phases': {'2': {'foe': 'later', 'after': 1}}, "
        "'triggers': {'t': {'on': 'start',"
        "'do': {'1': {'effect': 'body', 'foe': 'post', 'amount': 100, 'ribbon': {'length': "
        "800}}}}}},"
        "'later': {'like': 'head', 'triggers': {'t': {'do': {'1': {'ribbon': {'length': 0, " RING
        "}}}}}}}");
    place_foe(world, "head", vec2(2000, 0));
    step_seconds(world, 5);
    assert_int_equal(world->tide->foes.count, 101);
    assert_int_equal(foes_on_ring(world, vec2(2000, 0)), 100);
}

static void a_surge_that_bounds_hold_up_ends_by_itself_and_does_not_look_crushed(void **state) {
    World *world = crowd_world(json("%s, 'geometry': {'pen': {'kind': 'bounds', 'radius': 500}}",
                                    stage_with(CROWDS[1], SURGE ", 'ribbon': {'width': 400}")),
                               "");
    step_seconds(world, 13);
    assert_true(crowd_figures(world).top_pressure > 3);
    const TideSnapshot *seen = run_snapshot(world->run);
    for (int i = 0; i < seen->foes.count; i++)
        assert_true(seen->foes.rows[i].crowd.pressure < CRUSHING);
    step_seconds(world, 3);
    assert_int_equal(world->tide->mechanics.state.swarm_count, 0);
    assert_true(world->tide->foes.count > 300);
}

RUN_TESTS(TEST(a_surge_fills_its_band_and_keeps_its_speed_through_a_crowd),
          TEST(a_wall_leaves_a_lee_that_no_foe_of_a_surge_enters),
          TEST(a_surge_is_gone_without_reward_once_it_has_passed),
          TEST(a_surge_is_crushed_against_a_wall_that_crushes),
          TEST(a_surge_with_no_foe_sweeps_up_those_that_are_there_and_then_lets_go),
          TEST(a_swarm_that_does_not_fit_says_so_and_still_covers_its_ribbon),
          TEST(a_body_forms_from_afar_unhurt_and_follows_its_leader),
          TEST(a_body_packed_too_tight_is_not_crushed),
          TEST(a_body_is_its_leaders_health_and_its_wounds_stay_open),
          TEST(a_leader_dies_with_the_last_foe_of_a_wholly_vital_body),
          TEST(a_trailing_body_lies_along_its_leaders_path),
          TEST(a_body_with_no_foe_is_made_of_the_crowd),
          TEST(a_foe_in_a_restored_run_does_not_inherit_a_later_place_in_a_swarm),
          TEST(a_body_cannot_push_its_own_leader),
          TEST(a_vital_body_makes_room_for_itself_out_of_sight),
          TEST(a_vital_body_made_of_the_crowd_waits_for_one),
          TEST(a_leader_that_changes_its_row_gives_the_same_foes_a_new_shape),
          TEST(a_surge_that_bounds_hold_up_ends_by_itself_and_does_not_look_crushed))
