/* Runs the recipes for weapons and shots in docs/cookbook.md, and checks what each text says. */
#include "support/tide_cookbook.h"

#include "mechanics/counters.h"
#include "mechanics/statuses.h"
#include "tide/foes/foes.h"
#include "tide/heroes/loadout.h"
#include "tide/stage/pickups.h"
#include "tide/tide.h"
#include "tide/weapons/hits.h"

static void the_whip_strikes_ahead_and_then_behind(void **state) {
    World *world = with_weapon("A whip that alternates sides", "whip");
    const Id ahead = post_at(world, 100, 0), behind = post_at(world, -100, 0);
    for (int firings = 1; firings <= 4; firings++) {
        step_seconds(world, firings == 1 ? 0.4 : 0.8);
        assert_near(damage_to(world, ahead), 15 * (firings - (firings >> 1)), 0);
        assert_near(damage_to(world, behind), 15 * (firings >> 1), 0);
    }
}

static void five_mines_wait_and_one_blows_up_the_foe_that_touches_it(void **state) {
    World *world = with_weapon("Mines", "mine");
    walk(world, vec2(1, 0), 9);
    assert_int_equal(world->tide->attacks.count, 5);
    const Id near = post_at(world, 0, 70);
    step_seconds(world, 1);
    assert_near(damage_to(world, near), 0, 0);
    post_at(world, 0, 0);
    step_ticks(world, 2);
    assert_near(damage_to(world, near), 40, 0);
}

static void the_turret_fires_from_where_it_was_put_until_it_ends(void **state) {
    World *world = with_weapon("A turret", "turret");
    const Id foe = post_at(world, -300, 0);
    walk(world, vec2(1, 0), 7.5);
    assert_near(damage_to(world, foe), 12 * 12, 0);
    assert_int_equal(world->tide->attacks.count, 0);
}

static void the_pet_follows_the_hero_and_hunts_only_within_range(void **state) {
    World *world = with_weapon("A pet", "tame_gull");
    const Id far = post_at(world, 0, 400);
    walk(world, vec2(1, 0), 5);
    assert_int_equal(world->tide->attacks.count, 1);
    assert_true(vec2_distance(attack_place(world, 0), world->hero->pose.now) < 150);
    assert_near(damage_to(world, far), 0, 0);
    const Id near = post_at(world, 500, 200);
    give_weapon(world, "tame_gull", 1);
    step_seconds(world, 4);
    assert_true(damage_to(world, near) >= 24);
    assert_int_equal(world->tide->attacks.count, 2);
}

static void the_trail_burns_where_the_hero_has_walked(void **state) {
    World *world = with_charm("A trail", "ember_boots", 1);
    const Id foe = post_at(world, 100, 25);
    step_seconds(world, 1);
    assert_int_equal(world->tide->mechanics.state.placed_count, 0);
    walk(world, vec2(1, 0), 3);
    step_seconds(world, 4);
    assert_near(damage_to(world, foe), 3 * 20, 0);
    assert_near(health_lost(world), 0, 0);
    assert_int_equal(world->tide->mechanics.state.placed_count, 0);
}

static void the_vortex_draws_foes_to_where_it_landed(void **state) {
    World *world = with_weapon("A vortex", "whirlpool_jar");
    post_at(world, 200, 0);
    const Id outer = post_at(world, 330, 0), beyond = post_at(world, 200, 300);
    step_seconds(world, 3);
    assert_true(vec2_distance(place_of(world, outer), vec2(200, 0)) < 40);
    assert_near(place_of(world, beyond).y, 300, 0);
    assert_near(world->hero->pose.now.x, 0, 0);
}

static void a_turned_foe_fights_the_others_and_spares_the_hero_for_a_while(void **state) {
    World *world = with_weapon("Turning foes to your side", "siren_song");
    const Id turned = place_foe(world, "biter", vec2(60, 0)), victim = post_at(world, 80, 0);
    step_seconds(world, 0.5);
    give_weapon(world, "siren_song", -1);
    world->hero->pose.now = vec2(45, 0);
    step_seconds(world, 5);
    assert_true(foe_record(world, turned)->flags & IS_ALLY);
    assert_true(damage_to(world, victim) >= 100);
    assert_near(health_lost(world), 0, 0);
    step_seconds(world, 4);
    assert_true(health_lost(world) > 0);
}

static void execution_finishes_weak_foes_but_no_boss(void **state) {
    World *world = with_charm("Execution", "headsman", 1);
    const Id weak = post_at(world, 30, 0), sound = post_at(world, -30, 0),
             boss = post_at(world, 0, 30);
    foe_record(world, weak)->health = foe_record(world, boss)->health = 205;
    foe_record(world, sound)->health = 215;
    foe_record(world, boss)->rank = RANK_BOSS;
    give_weapon(world, "poke", 1);
    step_ticks(world, 1);
    assert_true(is_gone(world, weak));
    assert_false(is_gone(world, sound) || is_gone(world, boss));
}

static void lightning_jumps_twice_and_forks(void **state) {
    World *world = with_weapon("Chain lightning", "forked_bolt");
    Id line[4];
    for (int i = 0; i < COUNT_OF(line); i++) line[i] = post_at(world, 100 * (float)(i + 1), 0);
    const Id aside = post_at(world, 200, 40);
    step_ticks(world, 1);
    assert_near(damage_to(world, line[0]), 20, 0);
    assert_near(damage_to(world, aside), 20, 0);
    assert_near(damage_to(world, line[1]), 5, 0);
    assert_near(damage_to(world, line[3]), 0, 0);
}

static void poison_stacks_and_a_poisoned_foe_explodes(void **state) {
    World *world = with_weapon("Stacking poison with exploding kills", "venom_dart");
    const Id poisoned = post_at(world, 60, 0), neighbour = post_at(world, 60, 70);
    step_seconds(world, 8);
    const double before = damage_to(world, poisoned);
    step_seconds(world, 1);
    assert_near(damage_to(world, poisoned) - before, 10 * 3 + 2 * 2, 0);
    give_weapon(world, "venom_dart", -1);
    store_clear(&world->tide->attacks);
    foe_record(world, poisoned)->health = 1;
    step_seconds(world, 1);
    assert_near(damage_to(world, neighbour), 10 * 10, 0);
}

static void the_magazine_fires_six_and_then_reloads(void **state) {
    World *world = with_weapon("A magazine and a reload", "pepperbox");
    step_seconds(world, 2.7);
    assert_int_equal(count_events(world->run, TIDE_FIRED), 6);
    step_seconds(world, 1);
    assert_int_equal(count_events(world->run, TIDE_FIRED), 12);
}

static void the_curse_strikes_two_seconds_after_the_first_hit(void **state) {
    World *world = with_weapon("A curse that strikes later", "black_mark");
    const Id foe = post_at(world, 30, 0);
    step_seconds(world, 1.9);
    assert_near(damage_to(world, foe), 4, 0);
    step_seconds(world, 0.3);
    assert_near(damage_to(world, foe), 104, 0);
}

static void a_growing_shot_is_larger_and_stronger_far_away(void **state) {
    World *world = with_weapon("Growing shots", "snowball");
    const Id near = post_at(world, 50, 45), far = post_at(world, 500, 60);
    step_seconds(world, 3);
    assert_near(damage_to(world, near), 0, 0);
    assert_near(damage_to(world, far), 29, 2);
}

static void a_wavy_shot_swings_to_both_sides(void **state) {
    World *world = with_weapon("Wavy shots", "eel_bolt");
    step_seconds(world, 0.25);
    assert_near(attack_place(world, 0).y, 45, 8);
    step_seconds(world, 0.5);
    assert_near(attack_place(world, 0).y, -45, 8);
    assert_true(attack_place(world, 0).x > 150);
}

static void a_shell_splits_into_a_fan_of_three(void **state) {
    World *world = with_weapon("Splitting shots", "shell");
    const Id foes[] = {post_at(world, 380, 0), post_at(world, 380, 100), post_at(world, 380, -100)};
    step_seconds(world, 1.5);
    for (int i = 0; i < COUNT_OF(foes); i++) assert_near(damage_to(world, foes[i]), 6, 0);
}

static void a_ricochet_comes_back_from_the_edge_stronger(void **state) {
    World *world = with_weapon("Shots that bounce off the edge", "ricochet");
    const Id behind = post_at(world, -200, 0);
    step_seconds(world, 3.2);
    assert_near(damage_to(world, behind), 12.5, 0);
}

static void each_jump_of_the_fading_bolt_deals_half(void **state) {
    World *world = with_weapon("A chain that weakens", "fading_bolt");
    const Id foes[] = {post_at(world, 100, 0), post_at(world, 200, 0), post_at(world, 300, 0)};
    step_ticks(world, 2);
    for (int i = 0; i < COUNT_OF(foes); i++) assert_near(damage_to(world, foes[i]), 40 >> i, 0);
}

RUN_TESTS(TEST(the_whip_strikes_ahead_and_then_behind),
          TEST(five_mines_wait_and_one_blows_up_the_foe_that_touches_it),
          TEST(the_turret_fires_from_where_it_was_put_until_it_ends),
          TEST(the_pet_follows_the_hero_and_hunts_only_within_range),
          TEST(the_trail_burns_where_the_hero_has_walked),
          TEST(the_vortex_draws_foes_to_where_it_landed),
          TEST(a_turned_foe_fights_the_others_and_spares_the_hero_for_a_while),
          TEST(execution_finishes_weak_foes_but_no_boss), TEST(lightning_jumps_twice_and_forks),
          TEST(poison_stacks_and_a_poisoned_foe_explodes),
          TEST(the_magazine_fires_six_and_then_reloads),
          TEST(the_curse_strikes_two_seconds_after_the_first_hit),
          TEST(a_growing_shot_is_larger_and_stronger_far_away),
          TEST(a_wavy_shot_swings_to_both_sides), TEST(a_shell_splits_into_a_fan_of_three),
          TEST(a_ricochet_comes_back_from_the_edge_stronger),
          TEST(each_jump_of_the_fading_bolt_deals_half))
