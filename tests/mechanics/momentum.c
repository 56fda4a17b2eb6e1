/* How a crowd with momentum flows, and that it still comes to rest. */
#include "support/crowd_world.h"

#define WATER "'crowd': {'momentum': true}"
#define SAND "'crowd': {'momentum': false}"

/* Returns the fastest mean outward speed of the foes 450 from a blast, in the second after it. */
static double swell_far_from_a_blast(const char *crowd) {
    World *world = crowd_world(
        json("%s, 'triggers': {'blast': {'on': 'timer', 'at': 6, 'do': {'1': {'effect': 'push', "
             "'to': 'foes', 'radius': 150, 'amount': 80}}}}",
             crowd),
        "");
    pack_disc(world, "walker", vec2(0, 0), 3000);
    step_seconds(world, 6);
    double fastest = 0;
    for (int tick = 0; tick < 60; tick++) {
        step_ticks(world, 1);
        double sum = 0, count = 0;
        for (int i = 0; i < world->tide->foes.count; i++) {
            const Pose pose = store_pose(&world->tide->foes, i);
            if (fabsf(vec2_length(pose.now) - 450) > 20) continue;
            sum += 60 * (vec2_length(pose.now) - vec2_length(pose.was));
            count++;
        }
        fastest = fmax(fastest, sum / count);
    }
    return fastest;
}

static void a_blast_sends_a_swell_through_the_crowd(void **state) {
    assert_true(swell_far_from_a_blast(WATER) > 25);
    assert_true(swell_far_from_a_blast(SAND) < 3);
}

static int foes_round_a_wall(const char *crowd) {
    World *world = crowd_world(
        json("%s, 'geometry': {'dam': {'x': -80, 'height': 300, 'radius': 12}}", crowd), "");
    pack_disc(world, "walker", vec2(-700, 0), 3000);
    step_seconds(world, 8);
    return foes_between(world, vec2(-70, -1e4f), vec2(1e4f, 1e4f));
}

static void a_crowd_pours_round_a_wall_where_sand_trickles(void **state) {
    assert_true(foes_round_a_wall(WATER) > 4 * foes_round_a_wall(SAND));
}

static void a_packed_crowd_marches_at_nearly_its_full_speed(void **state) {
    World *world = crowd_world(WATER, "");
    pack_disc(world, "walker", vec2(-3000, 0), 3000);
    step_seconds(world, 8);
    assert_near(crowd_figures(world).motion, 60, 4);
}

/* The whole crowd stands in a zone that would crush it, and whose current is too weak to matter. */
static void a_crowd_that_only_chases_comes_to_rest_unhurt(void **state) {
    static const struct {
        int count, speed, radius, tick_hz;
    } CASES[] = {{30, 60, 10, 60},    {1000, 20, 10, 60},  {1000, 120, 10, 60}, {1000, 600, 10, 60},
                 {500, 5000, 10, 60}, {1000, 200, 2, 60},  {500, 120, 15, 5},   {500, 120, 10, 37},
                 {500, 300, 10, 120}, {12000, 120, 10, 60}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = crowd_world(
            WATER ", 'geometry': {'press': {'kind': 'zone', 'affects': 'foes', 'radius': 1e5, "
                  "'flow': 0.001, 'crush': 1}}",
            json("'rules': {'tick_hz': %d, 'cell_size': %d}, 'foes': {'walker': {'speed': %d, "
                 "'radius': %d}}",
                 CASES[i].tick_hz, 3 * CASES[i].radius, CASES[i].speed, CASES[i].radius));
        const float size = (float)CASES[i].radius * sqrtf((float)CASES[i].count);
        pack_disc(world, "walker", vec2(size / 4, 0), CASES[i].count);
        step_seconds(world, 14);
        const CrowdFigures figures = crowd_figures(world);
        assert_true(figures.damage == 0 && world->tide->foes.count == CASES[i].count);
        assert_true(figures.motion < 10);
        assert_near(figures.spread * 10 / CASES[i].radius, 7.2, 0.9);
    }
}

static void a_crowd_comes_to_rest_at_the_ends_of_each_range(void **state) {
    static const char *const EXTREMES[] = {
        "'spring': 400, 'push': 0.17, 'squeeze': 0.1, 'acceleration': 24",
        "'spring': 100, 'push': 0.05, 'squeeze': 0.4, 'drag': 0.1, 'pace_growth': 10",
        "'spring': 100, 'push': 0.05, 'squeeze': 0.1, 'acceleration': 24",
        "'spring': 400, 'push': 0.05, 'drag': 10, 'acceleration': 6, 'pace_growth': 0"};
    for (int i = 0; i < COUNT_OF(EXTREMES); i++) {
        World *world = crowd_world(json("'crowd': {'momentum': true, %s}", EXTREMES[i]),
                                   "'foes': {'walker': {'speed': 200}}");
        pack_disc(world, "walker", vec2(100, 0), 1000);
        step_seconds(world, 20);
        assert_true(crowd_figures(world).motion < 15);
    }
}

static void a_swell_does_not_move_a_foe_that_resists_knockback(void **state) {
    World *world =
        crowd_world(WATER, "'foes': {'rock': {'like': 'post', 'resists': {'knockback': 1}}}");
    const Id rock = place_foe(world, "rock", vec2(500, 0)),
             post = place_foe(world, "post", vec2(510, 0));
    step_seconds(world, 1);
    assert_near(place_of(world, rock).x, 500, 5);
    assert_true(place_of(world, post).x > 560);
}

static void a_crowd_of_foes_wider_than_a_cell_comes_to_rest_too(void **state) {
    for (int radius = 16; radius <= 22; radius += 3) {
        World *world = crowd_world(WATER, json("'foes': {'walker': {'radius': %d}}", radius));
        pack_disc(world, "walker", vec2(0, 0), 2000);
        step_seconds(world, 12);
        assert_true(crowd_figures(world).motion < 5 && crowd_figures(world).top_pressure < 2.5);
    }
}

RUN_TESTS(TEST(a_blast_sends_a_swell_through_the_crowd),
          TEST(a_crowd_pours_round_a_wall_where_sand_trickles),
          TEST(a_packed_crowd_marches_at_nearly_its_full_speed),
          TEST(a_crowd_that_only_chases_comes_to_rest_unhurt),
          TEST(a_crowd_comes_to_rest_at_the_ends_of_each_range),
          TEST(a_swell_does_not_move_a_foe_that_resists_knockback),
          TEST(a_crowd_of_foes_wider_than_a_cell_comes_to_rest_too))
