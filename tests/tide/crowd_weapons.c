/* Each shipped weapon that plays the crowd does what its card says. */
#include "support/shipped_world.h"

#include "mechanics/damage_report.h"

static World *holding(const char *weapon, int level) {
    World *world = shipped_world("plain");
    give_weapon(world, weapon, level);
    return world;
}

/* The label is BY_CRUSH, BY_SPREAD or BY_CONDUCTION, whose tallies follow those of the rows. */
static double damage_by(const World *world, int label) {
    return world->tide
        ->damage_by_source[world->tide->mechanics.book.entry_count + label - BY_CRUSH];
}

/* A few seconds of the weapons, at their top level, against a deep crowd on every side. */
static World *after_a_fight(const char *weapon, const char *partner) {
    World *world = holding(weapon, 8);
    if (partner) give_weapon(world, partner, 8);
    place_ring(world, "walker", 40, 400);
    step_seconds(world, 4);
    return world;
}

static void a_breakwater_holds_foes_and_hurts_them_but_lets_the_hero_through(void **state) {
    World *world = holding("breakwater", 1);
    post_at(world, 150, 0);
    step_seconds(world, 0.4);
    const Id walker = place_foe(world, "walker", vec2(230, 0));
    step_seconds(world, 1.5);
    assert_true(place_of(world, walker).x > first_shape(world, SHAPE_KIND_WALL)->box.centre.x);
    assert_true(damage_to(world, walker) > 0);

    world = holding("breakwater", 1);
    post_at(world, 80, 0);
    walk(world, vec2(1, 0), 2.5);
    assert_true(world->hero->pose.now.x > first_shape(world, SHAPE_KIND_WALL)->box.centre.x + 50);
    assert_near(health_lost(world), 0, 0);
}

static void a_tide_race_sweeps_foes_away_and_soaks_them(void **state) {
    World *world = holding("tide_race", 1);
    const Id walker = place_foe(world, "walker", vec2(80, 0));
    step_seconds(world, 1.4);
    assert_true(place_of(world, walker).x > 200 && has_status(world, walker, "wet"));
    assert_true(vec2_is_zero(world->hero->pose.now));
}

static void a_tide_race_crushes_far_more_against_a_breakwater(void **state) {
    const double alone = damage_by(after_a_fight("tide_race", NULL), BY_CRUSH),
                 paired = damage_by(after_a_fight("tide_race", "breakwater"), BY_CRUSH);
    assert_near(damage_by(after_a_fight("breakwater", NULL), BY_CRUSH), 0, 0);
    assert_true(paired > 10000 && paired > 2 * alone);
}

static void a_capstan_gathers_a_few_foes_but_crushes_only_a_crowd(void **state) {
    World *world = holding("capstan", 1);
    const Id upper = post_at(world, 200, 40), lower = post_at(world, 200, -40);
    step_seconds(world, 2);
    assert_true(vec2_distance(place_of(world, upper), place_of(world, lower)) < 50);
    assert_near(damage_by(world, BY_CRUSH), 0, 0);
    assert_true(damage_by(after_a_fight("capstan", NULL), BY_CRUSH) > 10000);
}

static void a_new_capstan_does_not_wipe_out_a_tough_crowd(void **state) {
    World *world = holding("capstan", 1);
    place_ring(world, "walker", 40, 400);
    step_seconds(world, 4);
    assert_true(damage_by(world, BY_CRUSH) > 0 && world->tide->state.kills < 20);
}

static int foes_hurt(const World *world) {
    int count = 0;
    for (int foe = 0; foe < world->tide->foes.count; foe++)
        count += damage_to(world, store_id(&world->tide->foes, foe)) > 0;
    return count;
}

static int burnt_by(const char *weapon, int level) {
    World *world = holding(weapon, level);
    place_block(world, "post", vec2(330, 0), 27, 41);
    step_seconds(world, 2.5);
    assert_true(damage_by(world, BY_SPREAD) > 0);
    return foes_hurt(world);
}

static void a_firebrands_wildfire_runs_further_with_its_level(void **state) {
    assert_true(burnt_by("firebrand", 1) > 40);
    assert_true(burnt_by("firebrand", 4) > 1.3 * burnt_by("firebrand", 1));
}

static void a_wildfire_burns_hotter_in_a_capstans_knot(void **state) {
    assert_true(damage_by(after_a_fight("firebrand", "capstan"), BY_SPREAD) >
                1.2 * damage_by(after_a_fight("firebrand", NULL), BY_SPREAD));
}

static void a_bilge_pool_soaks_slows_and_stings(void **state) {
    World *world = holding("bilge_bucket", 1);
    const Id walker = place_foe(world, "walker", vec2(250, 0)), dry = post_at(world, -400, 0);
    step_seconds(world, 2);
    assert_true(has_status(world, walker, "wet") && !has_status(world, dry, "wet"));
    assert_true(damage_to(world, walker) > 0 && place_of(world, walker).x > 250 - 2 * 60 + 10);
}

static void a_lightning_rod_floods_the_wet_and_only_strikes_the_dry(void **state) {
    const World *dry = after_a_fight("lightning_rod", NULL),
                *wet = after_a_fight("lightning_rod", "bilge_bucket");
    assert_true(damage_in_all(dry) > 0);
    assert_near(damage_by(dry, BY_CONDUCTION), 0, 0);
    assert_true(damage_by(wet, BY_CONDUCTION) > damage_in_all(dry));
}

static void might_area_amount_and_duration_improve_each_of_them(void **state) {
    const char *const weapons[] = {"breakwater", "tide_race",    "capstan",
                                   "firebrand",  "bilge_bucket", "lightning_rod"};
    const Stat stats[] = {STAT_MIGHT, STAT_AREA, STAT_AMOUNT, STAT_DURATION};
    int failures = 0;
    for (int weapon = 0; weapon < COUNT_OF(weapons); weapon++) {
        double damage[1 + COUNT_OF(stats)];
        for (int i = 0; i < COUNT_OF(damage); i++) {
            World *world = shipped_world("plain");
            if (i > 0) world->hero->hand.bonuses.of[stats[i - 1]] = 1;
            give_weapon(world, weapons[weapon], 1);
            place_ring(world, "walker", 40, 240);
            step_seconds(world, 6);
            damage[i] = damage_in_all(world);
            if (i == 0 || damage[i] > 1.05 * damage[0]) continue;
            print_error("%s gains nothing from stat %d\n", weapons[weapon], stats[i - 1]);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

static void tar_and_sunlances_start_wildfires(void **state) {
    const char *const weapons[] = {"tar_pot", "pitch_sea", "sunlance"};
    for (int i = 0; i < COUNT_OF(weapons); i++) assert_true(burnt_by(weapons[i], 1) > 30);
}

static void chains_of_lightning_flood_the_wet(void **state) {
    const char *const weapons[] = {"marsh_spark", "skybreaker"};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        World *world = holding(weapons[i], 1);
        place_block(world, "post", vec2(220, 0), 15, 15);
        give_all_foes(world, "wet");
        step_seconds(world, 1);
        assert_true(foes_hurt(world) > 100);
    }
}

static void the_rime_bell_sets_only_the_wet_foes_behind_the_hero_solid(void **state) {
    World *world = shipped_world("plain");
    const Id ahead = post_at(world, 100, 0), behind = post_at(world, -100, 0);
    give_all_foes(world, "wet");
    const Id dry = post_at(world, -100, 50);
    step_ticks(world, 1);
    give_weapon(world, "rime_bell", 1);
    step_seconds(world, 0.5);
    assert_true(has_status(world, behind, "ice_wall"));
    assert_true(!has_status(world, ahead, "ice_wall") && !has_status(world, dry, "ice_wall"));
}

static void the_foghorn_blows_a_current_and_the_net_drags_foes_together(void **state) {
    World *world = holding("foghorn", 1);
    step_seconds(world, 0.2);
    const Id late = post_at(world, 120, 0);
    step_seconds(world, 0.6);
    assert_true(place_of(world, late).x > 200);

    world = holding("drift_net", 1);
    const Id upper = post_at(world, 200, 35), lower = post_at(world, 200, -35);
    step_seconds(world, 2);
    assert_true(vec2_distance(place_of(world, upper), place_of(world, lower)) < 40);
}

static void a_wet_foe_costs_a_skipping_stone_no_skip(void **state) {
    int struck[2];
    for (int wet = 0; wet < 2; wet++) {
        World *world = holding("skipping_stone", 1);
        for (int i = 0; i < 8; i++) post_at(world, 60 + 40 * (float)i, 0);
        if (wet) give_all_foes(world, "wet");
        step_seconds(world, 1);
        struck[wet] = foes_hurt(world);
    }
    assert_true(struck[0] == 4 && struck[1] == 8);
}

static void every_weapon_that_can_be_held_has_a_family(void **state) {
    const TideTables *tables = shipped_world("plain")->tide->tables;
    for (int row = 0; row < tables->weapons.count; row++)
        assert_true(!weapon_can_be_held(tables, row) || tables->weapons.rows[row].tags.count > 0);
}

RUN_TESTS(TEST(a_breakwater_holds_foes_and_hurts_them_but_lets_the_hero_through),
          TEST(a_tide_race_sweeps_foes_away_and_soaks_them),
          TEST(a_tide_race_crushes_far_more_against_a_breakwater),
          TEST(a_capstan_gathers_a_few_foes_but_crushes_only_a_crowd),
          TEST(a_new_capstan_does_not_wipe_out_a_tough_crowd),
          TEST(a_firebrands_wildfire_runs_further_with_its_level),
          TEST(a_wildfire_burns_hotter_in_a_capstans_knot),
          TEST(a_bilge_pool_soaks_slows_and_stings),
          TEST(a_lightning_rod_floods_the_wet_and_only_strikes_the_dry),
          TEST(might_area_amount_and_duration_improve_each_of_them),
          TEST(tar_and_sunlances_start_wildfires), TEST(chains_of_lightning_flood_the_wet),
          TEST(the_rime_bell_sets_only_the_wet_foes_behind_the_hero_solid),
          TEST(the_foghorn_blows_a_current_and_the_net_drags_foes_together),
          TEST(a_wet_foe_costs_a_skipping_stone_no_skip),
          TEST(every_weapon_that_can_be_held_has_a_family))
