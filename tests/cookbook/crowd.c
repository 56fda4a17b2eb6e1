/* The cookbook's recipes for the crowd, in both games. */
#include "support/cookbook.h"
#include "support/crowd_world.h"
#include "support/storm_world.h"
#include "support/tide_cookbook.h"

#include "mechanics/swarms.h"
#include "storm/foes.h"
#include "storm/storm.h"
#include "tide/foes/damage.h"

static void the_stamp_leaves_a_crater_and_moves_foes_beyond_its_reach(void **state) {
    World *world = cook_as("A horde like water", "warden");
    pack_disc(world, "post", vec2(0, 0), 1500);
    const Id far = store_id(&world->tide->foes, 1300);
    step_seconds(world, 3);
    const float before = vec2_length(place_of(world, far));
    press_ability(world);
    step_seconds(world, 0.15);
    assert_true(foes_near(world, vec2(0, 0), 80) < 5);
    step_seconds(world, 1);
    assert_true(vec2_length(place_of(world, far)) > before + 15);
}

static void the_whirlpool_crushes_a_crowd_and_spares_a_few(void **state) {
    for (int count = 3; count <= 1500; count *= 500) {
        World *world = with_weapon("A whirlpool", "whirlpool");
        pack_disc(world, "post", vec2(200, 0), count);
        step_seconds(world, 5);
        assert_true(count > 3 ? world->tide->state.kills > 100 : world->tide->state.kills == 0);
        assert_true(world->hero->damage_by_slot[0] >= 1000.0 * (double)world->tide->state.kills);
    }
}

static void the_millrace_crushes_against_its_wall(void **state) {
    World *world = cook("A millrace");
    pack_disc(world, "post", vec2(-100, -260), 1000);
    step_seconds(world, 6);
    assert_true(world->tide->state.kills > 50);
}

static void wildfire_runs_further_with_each_level_of_the_torch(void **state) {
    double damage[2];
    for (int i = 0; i < 2; i++) {
        World *world = cook("Wildfire");
        pack_disc(world, "post", vec2(500, 0), 1500);
        give_weapon(world, "torch", 1 + 3 * i);
        step_seconds(world, 2.9);
        damage[i] = crowd_figures(world).damage;
    }
    assert_true(damage[0] > 80 * 24 && damage[1] > 1.3 * damage[0]);
}

static void the_rod_shocks_the_stream_from_end_to_end_and_nobody_else(void **state) {
    World *world = with_weapon("Lightning through the wet", "rod");
    Id last = {0};
    for (int i = 0; i < 60; i++) last = post_at(world, 20 * (float)i, 80);
    const Id dry = post_at(world, 600, 60);
    step_seconds(world, 2.5);
    assert_near(damage_to(world, last), 20, 0);
    assert_near(damage_to(world, dry), 0, 0);
}

static void surges_pass_by_a_hero_who_shelters(void **state) {
    World *sheltered = cook("Surges"), *exposed = cook("Surges");
    walk(exposed, vec2(0, 1), 3);
    step_seconds(exposed, 19);
    step_seconds(sheltered, 22);
    assert_true(sheltered->tide->state.peak_foes > 1000);
    assert_near(health_lost(sheltered), 0, 0);
    assert_true(health_lost(exposed) > 20);
}

static void the_claw_dies_with_its_body_and_by_nothing_else(void **state) {
    World *world = cook("A boss made of foes");
    const Id claw = place_foe(world, "claw", vec2(700, 0));
    step_seconds(world, 3);
    assert_near(world->tide->foes.count, 900, 150);
    foe_take_damage(world->tide, store_find(&world->tide->foes, claw), 1e6, 0, NO_ENTRY);
    assert_near(damage_to(world, claw), 0, 0);
    for (int i = 0; i < world->tide->foes.count; i++)
        if (i % 8) foe_take_damage(world->tide, i, 1e6, 0, NO_ENTRY);
    step_seconds(world, 0.1);
    assert_int_equal(world->tide->foes.count, 0);
}

/* The ship stands still, and cannot be hurt. */
static Flight *fly(const char *title) {
    Flight *flight =
        flight_on(cookbook_tables(&STORM_SCHEMA, title,
                                  json("{'game_version': '1.1', 'replaces': ['storm.director']}")),
                  (Setup){.seed = 1, .players = 1});
    flight->state->invulnerable = true;
    return flight;
}

static void the_serpent_trails_its_head_which_its_scales_wear_down(void **state) {
    Flight *flight = fly("A serpent of motes");
    StormRun *run = flight->storm;
    fly_for(flight, 13);
    const Swarm *body = &run->mechanics.swarms[0];
    const Id head = body->fixture.follows.id;
    assert_true(body->alive > 300);
    assert_near(vec2_distance(body->joints[0].centre, where_is(flight, head)), 0, 5);
    for (int i = 0; i < run->foes.count; i += 2)
        if (swarm_of(&run->mechanics, i)) storm_foe_take_blast(run, i, 0, vec2(0, 0), FATE_GATED);
    fly_for(flight, 0.1);
    assert_near(record_of(flight, head)->health, 300 * (1 - 1.25 / 2), 3);
}

static void one_shot_burns_many_motes_once_they_have_gathered(void **state) {
    Flight *flight = fly("A swarm that burns");
    fly_for(flight, 16);
    assert_true(flight->storm->foes.count > 900);
    shoot(flight, vec2(1, 0));
    fly_for(flight, 3);
    assert_in_range(flight->state->kills, 200, 900);
}

RUN_TESTS(TEST(the_stamp_leaves_a_crater_and_moves_foes_beyond_its_reach),
          TEST(the_whirlpool_crushes_a_crowd_and_spares_a_few),
          TEST(the_millrace_crushes_against_its_wall),
          TEST(wildfire_runs_further_with_each_level_of_the_torch),
          TEST(the_rod_shocks_the_stream_from_end_to_end_and_nobody_else),
          TEST(surges_pass_by_a_hero_who_shelters),
          TEST(the_claw_dies_with_its_body_and_by_nothing_else),
          TEST(the_serpent_trails_its_head_which_its_scales_wear_down),
          TEST(one_shot_burns_many_motes_once_they_have_gathered))
