/* Each shipped hero's ability does what its line says. */
#include "support/shipped_world.h"

#include "tide/stage/drops.h"

static const Vec2 START = {0, 0};
/* It comes from the right, and reaches the hero after about a second and a half. */
static const char SURGE[] =
    "'tide': {'on': 'start', 'do': {'1': {'effect': 'surge', 'foe': 'biter', 'angle': 180, "
    "'distance': -400, 'ribbon': {'length': 600, 'width': 220}}}}";

/* Returns the hero at the moment of casting, with a crowd on every side. */
static World *casting_in_a_ring(const char *hero, const char *foe) {
    World *world = shipped_world(hero);
    place_ring(world, foe, 40, 320);
    step_ticks(world, 2);
    press_ability(world);
    return world;
}

static void every_hero_has_a_named_ability_with_an_icon_and_a_cooldown(void **state) {
    const TideTables *tables = content_tables(shipped_content("{}"), &TIDE_SCHEMA).rows;
    for (int row = 0; row < tables->heroes.count; row++) {
        const HeroRow *hero = &tables->heroes.rows[row];
        assert_true(*hero->ability_name && *hero->ability_description && *hero->ability_icon);
        World *world = shipped_world(hero->id);
        step_ticks(world, 1);
        press_ability(world);
        const TideSnapshot *seen = run_snapshot(world->run);
        assert_in_range(lroundf(seen->mechanics.players[0].ability_wait), 8, 20);
        world->inputs[0].move = stick_from(vec2(1, 0)); /* One hero is hurt by standing still. */
        step_seconds(world, 5);
        assert_near(health_lost(world), 0, 0);
    }
}

static void every_ability_hits_far_harder_as_the_party_gains_levels(void **state) {
    const TideTables *tables = content_tables(shipped_content("{}"), &TIDE_SCHEMA).rows;
    for (int row = 0; row < tables->heroes.count; row++) {
        World *world = shipped_world(tables->heroes.rows[row].id);
        world->tide->state.level = 65;
        place_ring(world, "walker", 40, 320);
        step_ticks(world, 2);
        press_ability(world);
        step_seconds(world, 5);
        World *young = casting_in_a_ring(tables->heroes.rows[row].id, "walker");
        step_seconds(young, 5);
        assert_true(damage_in_all(world) > damage_in_all(young) + 50000);
    }
}

/* The band is far too tough for a new hero's ability to kill, so only its hold on the crowd helps.
 * The hero stands still, facing the band. */
static double harm_from_a_surge(const char *hero, bool casts) {
    World *world = shipped_world_with(hero, SURGE);
    step_seconds(world, 1.4);
    if (casts) press_ability(world);
    step_seconds(world, 3);
    return health_lost(world);
}

static void every_ability_lessens_the_harm_of_a_surge(void **state) {
    skip_in_brief_run();
    const TideTables *tables = content_tables(shipped_content("{}"), &TIDE_SCHEMA).rows;
    for (int row = 0; row < tables->heroes.count; row++) {
        const char *hero = tables->heroes.rows[row].id;
        const double open = harm_from_a_surge(hero, false);
        assert_true(open > 0);
        assert_string_equal(harm_from_a_surge(hero, true) < open ? "" : hero, "");
    }
}

static void a_sunburst_leaves_a_crater_with_a_burning_rim(void **state) {
    World *world = casting_in_a_ring("warden", "walker");
    step_seconds(world, 0.6);
    assert_int_equal(foes_within(world, START, 130), 0);
    assert_true(foes_with_status(world, "wildfire") > 100);
}

static void a_reaping_dash_crosses_a_crowd_unharmed_and_cuts_a_lane(void **state) {
    World *world = shipped_world("reedcutter");
    const Id inside = place_block(world, "biter", vec2(130, 0), 9, 9),
             aside = post_at(world, 130, 200);
    step_ticks(world, 2);
    press_ability(world);
    step_seconds(world, 0.5);
    assert_true(world->hero->pose.now.x > 230);
    assert_near(health_lost(world), 0, 0);
    assert_true(damage_to(world, inside) > 0 && damage_to(world, aside) == 0);
}

static void a_cloudburst_soaks_stuns_and_shocks(void **state) {
    World *world = shipped_world("weatherwife");
    const Id walker = place_block(world, "walker", vec2(140, 0), 7, 7);
    step_ticks(world, 2);
    press_ability(world);
    int shocked = 0;
    for (int tick = 0; tick < 60; tick++) {
        step_ticks(world, 1);
        shocked = max_i(shocked, foes_with_status(world, "shock"));
    }
    assert_true(foes_with_status(world, "wet") == 49 && shocked == 49);
    assert_near(place_of(world, walker).x, 140, 10);
}

static void a_diving_bell_shuts_foes_out_and_crushes_them_but_not_the_diver_in(void **state) {
    World *world = casting_in_a_ring("diver", "biter");
    step_seconds(world, 2.5);
    assert_int_equal(foes_within(world, START, 90), 0);
    assert_near(health_lost(world), 0, 0);
    assert_true(world->tide->state.kills > 0);

    world = shipped_world("diver");
    press_ability(world);
    walk(world, vec2(1, 0), 2);
    assert_true(world->hero->pose.now.x > 200);
}

static void the_smuggler_slips_away_and_his_keg_lures_foes_and_blows_up(void **state) {
    World *world = shipped_world("smuggler");
    place_block(world, "biter", vec2(100, 0), 5, 5);
    const Id lured = post_at(world, -140, 0);
    step_ticks(world, 2);
    press_ability(world);
    walk(world, vec2(1, 0), 1.4);
    assert_true(world->hero->pose.now.x > 1.4 * 160 && health_lost(world) == 0);
    assert_true(vec2_length(place_of(world, lured)) < 70 && damage_to(world, lured) < 10);
    step_seconds(world, 0.5);
    assert_true(damage_to(world, lured) > 40);
}

static void a_salt_rake_ploughs_the_crowd_away(void **state) {
    World *world = shipped_world("salter");
    place_block(world, "walker", vec2(-140, 0), 7, 5);
    step_ticks(world, 2);
    press_ability(world);
    step_seconds(world, 1.8);
    assert_true(foes_within(world, START, 200) < 5 && damage_in_all(world) > 0);
}

static void an_eddy_follows_the_mudlark_flings_foes_out_and_gathers_gems(void **state) {
    World *world = casting_in_a_ring("mudlark", "walker");
    pickups_drop_gem(world->tide, 1, vec2(0, 450));
    walk(world, vec2(0.4f, 0), 2.5);
    assert_int_equal(foes_within(world, world->hero->pose.now, 80), 0);
    assert_int_equal(world->tide->gems.count, 0);
}

static void the_ghost_ship_sails_at_the_crowd_and_fires_to_both_sides(void **state) {
    World *world = shipped_world("captain");
    const Id rammed = post_at(world, 0, 250), port = post_at(world, -200, 330),
             starboard = post_at(world, 200, 330), astern = post_at(world, 0, -400);
    step_ticks(world, 2);
    press_ability(world);
    step_seconds(world, 3);
    assert_true(damage_to(world, rammed) > 0 && damage_to(world, astern) == 0);
    assert_true(damage_to(world, port) > 0 && damage_to(world, starboard) > 0);
}

RUN_TESTS(TEST(every_hero_has_a_named_ability_with_an_icon_and_a_cooldown),
          TEST(every_ability_hits_far_harder_as_the_party_gains_levels),
          TEST(every_ability_lessens_the_harm_of_a_surge),
          TEST(a_sunburst_leaves_a_crater_with_a_burning_rim),
          TEST(a_reaping_dash_crosses_a_crowd_unharmed_and_cuts_a_lane),
          TEST(a_cloudburst_soaks_stuns_and_shocks),
          TEST(a_diving_bell_shuts_foes_out_and_crushes_them_but_not_the_diver_in),
          TEST(the_smuggler_slips_away_and_his_keg_lures_foes_and_blows_up),
          TEST(a_salt_rake_ploughs_the_crowd_away),
          TEST(an_eddy_follows_the_mudlark_flings_foes_out_and_gathers_gems),
          TEST(the_ghost_ship_sails_at_the_crowd_and_fires_to_both_sides))
