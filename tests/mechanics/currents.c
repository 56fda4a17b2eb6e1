/* Vortices and currents, the crushing that they do, and walls that hold against them. */
#include "support/crowd_world.h"

static const char *const CROWDS[] = {"'crowd': {'momentum': false}", "'crowd': {'momentum': true}"};

#define VORTEX                                                                                     \
    "'kind': 'zone', 'x': 400, 'radius': 250, 'pull': 120, 'swirl': 200, 'affects': 'foes'"

static void a_current_carries_foes_at_its_own_speed_less_what_they_resist(void **state) {
    for (int i = 0; i < COUNT_OF(CROWDS); i++) {
        World *world = crowd_world(
            json(
                "%s, 'geometry': {'stream': {'kind': 'zone', 'y': 500, 'angle': 180, 'width': 2000,"
                "'height': 200, 'flow': 200}}",
                CROWDS[i]),
            "'foes': {'heavy': {'like': 'post', 'resists': {'knockback': 0.5}}}");
        const Id light = place_foe(world, "post", vec2(0, 450)),
                 heavy = place_foe(world, "heavy", vec2(0, 550)),
                 ashore = place_foe(world, "post", vec2(0, 620));
        step_seconds(world, 2);
        assert_near(place_of(world, light).x, -380, 30);
        assert_near(place_of(world, heavy).x, -190, 15);
        assert_near(place_of(world, ashore).x, 0, 0);
    }
}

static void a_vortex_gathers_foes_and_turns_them_anticlockwise(void **state) {
    for (int i = 0; i < COUNT_OF(CROWDS); i++) {
        World *world = crowd_world(json("%s, 'geometry': {'v': {" VORTEX "}}", CROWDS[i]), "");
        const Id foe = place_foe(world, "post", vec2(600, 0));
        step_seconds(world, 0.5);
        assert_true(place_of(world, foe).y > 50);
        step_seconds(world, 3);
        assert_true(vec2_distance(place_of(world, foe), vec2(400, 0)) < 60);
    }
}

static void a_vortex_crushes_and_its_maker_is_credited(void **state) {
    for (int i = 0; i < COUNT_OF(CROWDS); i++) {
        World *world =
            crowd_world(CROWDS[i], "'heroes': {'hero': {'triggers': {'cast': {'on': 'timer', 'at': "
                                   "2, 'do': {'1': {'effect':"
                                   "'field', 'x': 300, 'seconds': 3, 'shape': {'radius': 250, "
                                   "'pull': 120, 'swirl': 200, 'crush': 1}}}},"
                                   "'tally': {'on': 'kill', 'if': 'event.is(\\u0027crush\\u0027)', "
                                   "'do': {'1': {'effect': 'score'}}}}}}");
        pack_disc(world, "walker", vec2(0, 0), 3000);
        step_seconds(world, 5.2);
        const int64_t kills = world->tide->state.kills;
        assert_in_range(kills, 250, 900);
        assert_near(world->tide->state.bonus_score, (double)kills, 0);
        assert_near(world->hero->other_damage, 100.0 * (double)kills + crowd_figures(world).damage,
                    1);
        step_seconds(world, 2);
        assert_int_equal(world->tide->state.kills, kills);
    }
}

static void a_vortex_without_crush_hurts_nobody_and_bursts_when_it_ends(void **state) {
    World *world =
        crowd_world(json("%s, 'geometry': {'v': {" VORTEX ", 'if': 'time < 3'}}", CROWDS[1]), "");
    pack_disc(world, "post", vec2(400, 0), 500);
    step_seconds(world, 3);
    assert_true(crowd_figures(world).top_pressure > 4);
    step_seconds(world, 1);
    assert_true(crowd_figures(world).top_pressure < 1);
    assert_near(crowd_figures(world).damage, 0, 0);
}

static double damage_at_a_wall(const char *crowd, int flow, const char *resists) {
    World *world = crowd_world(json("%s, 'geometry': {'dam': {'x': -60, 'height': 900, 'radius': "
                                    "12, 'crush': 0.01}, 'stream': {"
                                    "'kind': 'zone', 'affects': 'foes', 'x': -400, 'width': 800, "
                                    "'height': 600, 'flow': %d}}",
                                    crowd, flow),
                               json("'foes': {'walker': {'resists': {%s}}}", resists));
    pack_disc(world, "walker", vec2(-500, 0), 1500);
    step_seconds(world, 5);
    return crowd_figures(world).damage;
}

static void a_wall_crushes_only_what_a_current_presses_against_it(void **state) {
    for (int i = 0; i < COUNT_OF(CROWDS); i++) {
        assert_true(damage_at_a_wall(CROWDS[i], 200, "") > 500);
        assert_near(damage_at_a_wall(CROWDS[i], 0, ""), 0, 0);
        assert_near(damage_at_a_wall(CROWDS[i], 200, "'crush': 1"), 0, 0);
    }
}

#define PRESS                                                                                      \
    "'geometry': {'press': {'kind': 'zone', 'affects': 'foes', 'radius': 1e5, 'flow': 0.001, "     \
    "'crush': 1}}"

static void a_foe_that_arrives_inside_the_crowd_is_not_crushed(void **state) {
    for (int i = 0; i < COUNT_OF(CROWDS); i++) {
        World *world = crowd_world(json("%s, " PRESS, CROWDS[i]),
                                   "'foes': {'giant': {'like': 'walker', 'radius': 80}}");
        pack_disc(world, "walker", vec2(0, 0), 2000);
        step_seconds(world, 3);
        for (int nth = 0; nth < 40; nth++)
            place_foe(world, nth ? "walker" : "giant", vec2_scale(vec2_from_degrees(9 * nth), 250));
        step_seconds(world, 3);
        assert_near(crowd_figures(world).damage, 0, 0);
    }
}

/* The pen is four walls with no thickness, and a wedge of two more. */
static void nothing_leaks_through_a_wall(void **state) {
    static const char *const FORCES[] = {"'flow': 300", "'flow': 5000, 'angle': 45",
                                         "'pull': -2000, 'swirl': 3000"};
    for (int i = 0; i < 12; i++) {
        World *world = crowd_world(
            json("%s, 'geometry': {'side': {'count': 4, 'angle': '90 * index', 'height': 600,"
                 "'x': '1000 + 300 * cos(90 * index)', 'y': '300 * sin(90 * index)'},"
                 "'wedge': {'count': 2, 'x': 1200, 'y': '20 - 40 * index', 'angle': '23 * index - "
                 "11.5', 'width': 204},"
                 "'storm': {'kind': 'zone', 'affects': 'foes', 'x': 1000, 'radius': 2000, %s}},"
                 "'triggers': {'blast': {'on': 'timer', 'every': 0.5, 'do': {'1': {'effect': "
                 "'push', 'to': 'foes',"
                 "'x': 1000, 'radius': 1000, 'amount': 3000}}}}",
                 CROWDS[i % 2], FORCES[i / 2 % 3]),
            i < 6 ? ""
                  : "'rules': {'tick_hz': 5}, 'foes': {'walker': {'radius': 1, 'speed': 900}}");
        pack_disc(world, "walker", vec2(900, 0), 250);
        step_seconds(world, 3);
        assert_int_equal(foes_between(world, vec2(700, -300), vec2(1300, 300)), 250);
    }
}

static void a_current_cannot_force_a_foe_through_an_obstacle(void **state) {
    World *world = crowd_world(
        "'obstacles': {'block': 1}, 'obstacle_chance': 1, 'geometry': {'stream': {'kind': 'zone',"
        "'affects': 'foes', 'radius': 1e4, 'flow': 5000, 'if': 'time > 0.5'}}",
        "'obstacles': {'block': {'radius': 20}}");
    const Wall wall = terrain_wall(&world->tide->terrain, 1, 0);
    const Id foe = place_foe(world, "post", vec2(wall.from.x - 50, wall.from.y));
    step_seconds(world, 0.55);
    assert_near(place_of(world, foe).x, wall.from.x - 30, 1);
}

static void a_moving_wall_sweeps_foes_before_it(void **state) {
    World *world =
        crowd_world("'geometry': {'plough': {'x': '200 + 200 * time', 'height': 4000}}", "");
    pack_disc(world, "post", vec2(400, 0), 200);
    step_seconds(world, 3);
    assert_int_equal(foes_between(world, vec2(800, -2000), vec2(2000, 2000)), 200);
}

static void hundreds_of_walls_stay_within_the_budget_in_a_large_crowd(void **state) {
    World *world = crowd_world(
        "'zoom_out': 3, 'geometry': {'rock': {'radius': 30, 'spacing': 250, 'chance': 1}}", "");
    pack_disc(world, "walker", vec2(0, 0), 30000);
    step_ticks(world, 20);
    assert_true(world->tide->mechanics.state.solid_shapes > 300);
    assert_int_equal(world->run->limits.count, 0);
    const Vec2 rock =
        world->tide->mechanics.placed[world->tide->mechanics.state.solid_shapes / 2].box.centre;
    assert_int_equal(foes_near(world, rock, 39), 0);
    assert_true(foes_near(world, rock, 60) > 5);
}

static void ten_thousand_deaths_in_one_tick_lose_no_experience_and_are_credited(void **state) {
    World *world =
        crowd_world("'crowd': {'crush_pressure': 0.5}",
                    "'foes': {'post': {'xp': 3}}, 'weapons': {'press': {'shape': 'aura', 'damage': "
                    "0, 'cooldown': 99, 'triggers': {"
                    "'t': {'on': 'fire', 'delay': 0.7, 'do': {'1': {'effect': 'field', 'shape': "
                    "{'radius': 1e5, 'flow': 0.001, 'crush': 1000}}}}}}},"
                    "'heroes': {'hero': {'weapon': 'press'}}, 'rules': {'crowd_push': 0}");
    for (int i = 0; i < 10000; i++)
        place_foe(world, "post", vec2(500 + 12 * (float)(i % 100), 12 * floorf((float)i / 100)));
    while (!world->tide->state.kills && world->tide->state.clock.ticks < 300) step_ticks(world, 1);
    assert_int_equal(world->tide->state.kills, 10000);
    double xp = 0;
    for (int i = 0; i < world->tide->gems.count; i++)
        xp += ((const Pickup *)store_record(&world->tide->gems, i))->value;
    assert_near(xp, 30000, 0);
    assert_near(world->hero->damage_by_slot[0], 1e6, 0);
}

static void foes_wider_than_a_cell_are_crushed_too_but_bosses_are_not(void **state) {
    for (int i = 0; i < COUNT_OF(CROWDS); i++) {
        World *world = crowd_world(
            json("%s, 'geometry': {'v': {'kind': 'zone', 'x': 400, 'radius': 500, 'pull': 200, "
                 "'crush': 1, 'affects': 'foes'}}",
                 CROWDS[i]),
            "'foes': {'post': {'radius': 21}, 'boss': {'like': 'post', 'rank': 'boss'}}");
        const Id boss = place_foe(world, "boss", vec2(400, 0));
        pack_disc(world, "post", vec2(400, 0), 500);
        step_seconds(world, 5);
        assert_true(world->tide->state.kills > 20);
        assert_near(damage_to(world, boss), 0, 0);
    }
}

RUN_TESTS(TEST(a_current_carries_foes_at_its_own_speed_less_what_they_resist),
          TEST(a_vortex_gathers_foes_and_turns_them_anticlockwise),
          TEST(a_vortex_crushes_and_its_maker_is_credited),
          TEST(a_vortex_without_crush_hurts_nobody_and_bursts_when_it_ends),
          TEST(a_wall_crushes_only_what_a_current_presses_against_it),
          TEST(a_foe_that_arrives_inside_the_crowd_is_not_crushed),
          TEST(nothing_leaks_through_a_wall),
          TEST(a_current_cannot_force_a_foe_through_an_obstacle),
          TEST(a_moving_wall_sweeps_foes_before_it),
          TEST(hundreds_of_walls_stay_within_the_budget_in_a_large_crowd),
          TEST(ten_thousand_deaths_in_one_tick_lose_no_experience_and_are_credited),
          TEST(foes_wider_than_a_cell_are_crushed_too_but_bosses_are_not))
