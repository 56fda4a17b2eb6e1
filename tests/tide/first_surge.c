/* The first surge of the shipped marsh, as a new player with no upgrades meets it. */
#include "support/tide_world.h"

#include "tide/tide.h"

enum { SEEDS = 10 };

static const TideSnapshot *seen_in(const World *world) {
    return run_snapshot(world->run);
}

static void step_by_pilot(World *world, Pilot *pilot) {
    world->inputs[0] = run_advise(world->run, pilot, 0);
    step_ticks(world, 1);
}

/* The average pilot plays until the surge sets out. */
static World *as_the_surge_sets_out(Tables tables, uint64_t seed, Pilot *pilot) {
    World *world = world_on(tables, (Setup){.seed = seed, .players = 1});
    *pilot = (Pilot){.briefing.skill = SKILL_AVERAGE};
    while (!seen_in(world)->surge || seen_in(world)->surge->seconds_until > 0.1) {
        assert_true(seen_in(world)->status.clock.now < 60 * (GameTime)SECOND);
        step_by_pilot(world, pilot);
    }
    return world;
}

static Vec2 nearest_refuge(const World *world) {
    const TideSnapshot *seen = seen_in(world);
    const Vec2 hero = world->hero->pose.now;
    assert_true(seen->lees.count > 0);
    Vec2 nearest = lee_refuge(&seen->lees.rows[0], 12);
    for (int i = 1; i < seen->lees.count; i++) {
        const Vec2 refuge = lee_refuge(&seen->lees.rows[i], 12);
        if (vec2_distance(refuge, hero) < vec2_distance(nearest, hero)) nearest = refuge;
    }
    return nearest;
}

static bool is_behind_a_wall(const TideSnapshot *seen, Vec2 place) {
    for (const Lee *lee = seen->lees.rows; lee < seen->lees.rows + seen->lees.count; lee++)
        if (fabsf(vec2_cross(lee->heading, vec2_sub(place, lee->base))) < lee->half_width + 20 &&
            vec2_distance(place, lee->base) < 2 * lee->length)
            return true;
    return false;
}

/* The first open ground to one side of the refuge. */
static Vec2 open_ground(const World *world) {
    const TideSnapshot *seen = seen_in(world);
    Vec2 place = nearest_refuge(world);
    while (is_behind_a_wall(seen, place))
        place = vec2_along(place, vec2_left(seen->lees.rows[0].heading), 20);
    return place;
}

/* The hero stands there with no ability until the surge has passed, and the pilot only drafts. */
static double wounds_from_standing(World *world, Pilot *pilot, Vec2 place) {
    world->hero->pose = (Pose){place, place};
    const GameTime until = seen_in(world)->status.clock.now + 8 * (GameTime)SECOND;
    double wounds = 0;
    while (seen_in(world)->status.clock.now < until && world->hero->health > 0) {
        const double health = world->hero->health;
        world->inputs[0] = (Input){.command = run_advise(world->run, pilot, 0).command};
        step_ticks(world, 1);
        wounds += fmax(health - world->hero->health, 0);
    }
    return wounds;
}

static void the_open_costs_three_times_the_health_that_a_lee_does(void **state) {
    const Tables tables = content_tables(shipped_content("{}"), &TIDE_SCHEMA);
    double sheltered = 0, exposed = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Pilot pilot;
        World *world = as_the_surge_sets_out(tables, seed, &pilot);
        sheltered += wounds_from_standing(world, &pilot, nearest_refuge(world));
        world = as_the_surge_sets_out(tables, seed, &pilot);
        exposed += wounds_from_standing(world, &pilot, open_ground(world));
    }
    print_message("Health lost: %.1f in a lee, %.1f in the open\n", sheltered / SEEDS,
                  exposed / SEEDS);
    assert_true(exposed > 0 && exposed >= 3 * sheltered);
}

static void the_average_pilot_survives_it_among_a_thousand_foes(void **state) {
    const Tables tables = content_tables(shipped_content("{}"), &TIDE_SCHEMA);
    int survivors = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Pilot pilot;
        World *world = as_the_surge_sets_out(tables, seed, &pilot);
        while (run_status(world->run).clock.now < 60 * (GameTime)SECOND && world->hero->health > 0)
            step_by_pilot(world, &pilot);
        survivors += world->hero->health > 0;
        assert_true(run_status(world->run).peak_foes >= 1000);
    }
    assert_true(survivors >= SEEDS * 9 / 10);
}

RUN_TESTS(TEST(the_open_costs_three_times_the_health_that_a_lee_does),
          TEST(the_average_pilot_survives_it_among_a_thousand_foes))
