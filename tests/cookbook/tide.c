/* Runs the recipes for items, heroes, foes and stages in docs/cookbook.md, and checks what each
 * text says. */
#include "support/tide_cookbook.h"

#include "mechanics/counters.h"
#include "mechanics/statuses.h"
#include "tide/foes/damage.h"
#include "tide/foes/foes.h"
#include "tide/heroes/loadout.h"
#include "tide/stage/drops.h"
#include "tide/tide.h"
#include "tide/weapons/hits.h"

static float might(World *world) {
    step_ticks(world, 1);
    return world->hero->stats.of[STAT_MIGHT];
}

static void life_steal_heals_a_share_of_the_health_taken(void **state) {
    World *world = with_charm("Life steal", "leech", 2);
    world->hero->health = 50;
    post_at(world, 30, 0);
    foe_record(world, post_at(world, -30, 0))->health = 4;
    give_weapon(world, "poke", 1);
    step_ticks(world, 1);
    assert_near(world->hero->health, 50 + 0.1 * (10 + 4), 1e-6);
}

static void thorns_hurt_the_foe_that_touched(void **state) {
    World *world = with_charm("Thorns", "urchin_coat", 1);
    const Id biter = place_foe(world, "biter", vec2(15, 0));
    step_ticks(world, 1);
    assert_near(damage_to(world, biter), 30, 0);
}

static void the_shield_soaks_up_damage_and_fills_again(void **state) {
    World *world = with_charm("A shield", "sea_glass", 1);
    const Id biter = place_foe(world, "biter", vec2(15, 0));
    step_seconds(world, 0.9);
    assert_near(health_lost(world), 0, 0);
    step_seconds(world, 0.3);
    assert_near(health_lost(world), 9, 0);
    foe_remove(world->tide, store_find(&world->tide->foes, biter));
    step_seconds(world, 30);
    assert_near(counter_read(&world->tide->mechanics, player_body(0),
                             (Symbol){"shield", symbol_key("shield")}),
                20, 0);
}

static void dodging_avoids_its_share_of_the_blows(void **state) {
    World *world = with_charm("Dodging", "eel_skin", 5);
    place_foe(world, "biter", vec2(15, 0));
    int hurts = 0;
    for (int blows = 0; blows < 400; blows++) {
        world->hero->health = 100;
        step_seconds(world, world->tide->rules->mercy);
        hurts += health_lost(world) > 0;
    }
    assert_near(hurts, 0.4 * 400, 30);
}

static void might_follows_missing_health(void **state) {
    World *world = with_charm("Damage by missing health", "last_gasp", 2);
    assert_near(might(world), 0, 0);
    world->hero->health = 25;
    const Id foe = post_at(world, 30, 0);
    give_weapon(world, "poke", 1);
    step_ticks(world, 1);
    assert_near(damage_to(world, foe), 17.5, 1e-5);
}

static void might_follows_coins_up_to_its_cap(void **state) {
    World *world = with_charm("Damage by coins", "gilded_edge", 1);
    world->tide->state.coins = 250;
    assert_near(might(world), 0.25, 1e-6);
    world->tide->state.coins = 9000;
    assert_near(might(world), 1, 0);
}

static void a_tagged_bonus_counts_only_for_weapons_with_the_tag(void **state) {
    World *world = with_charm("A bonus by tag", "bellows", 1);
    const Id foe = post_at(world, 40, 0);
    give_weapon(world, "ember_bolt", 1);
    give_weapon(world, "lantern_ring", 1);
    give_weapon(world, "poke", 1);
    step_ticks(world, 1);
    const float ring = world->tide->tables->weapons.rows[row_of(world, "weapons", "lantern_ring")]
                           .power.of[POWER_DAMAGE];
    assert_near(world->hero->damage_by_slot[1], 1.5 * ring, 1e-4);
    assert_near(world->hero->damage_by_slot[2], 10, 0);
    assert_true(damage_to(world, foe) > 10);
}

static void standing_still_builds_a_bonus_that_a_step_ends(void **state) {
    World *world = with_charm("A bonus for standing still", "sea_legs", 1);
    step_seconds(world, 1);
    assert_near(might(world), 0.1, 1e-4);
    step_seconds(world, 5);
    assert_near(might(world), 0.3, 1e-6);
    walk(world, vec2(1, 0), 0.1);
    assert_near(might(world), 0, 0);
}

static const Draft *next_draft(World *world) {
    world->hero->drafts_owed = 1;
    step_ticks(world, 1);
    assert_int_equal(world->tide->state.drafting, 0);
    return &world->tide->state.draft;
}

static void a_union_needs_both_weapons_and_frees_a_slot(void **state) {
    World *world = with_weapon("A union of two weapons", "rime_bell");
    give_weapon(world, "anchor", 99);
    assert_int_not_equal(next_draft(world)->offers[0].kind, OFFER_EVOLUTION);
    world->tide->state.drafting = NO_PLAYER;
    give_weapon(world, "rime_bell", 99);
    assert_int_equal(next_draft(world)->offers[0].kind, OFFER_EVOLUTION);
    give_command(world, 0, COMMAND_PICK, 0);
    assert_int_equal(world->hero->hand.weapons.count, 1);
    assert_int_equal(world->hero->hand.weapons.held[0].row,
                     row_of(world, "weapons", "frost_anchor"));
}

static void a_streak_grows_with_kills_and_lapses(void **state) {
    World *world = with_charm("A kill streak", "tally_stick", 1);
    for (int i = 0; i < 3; i++)
        foe_record(world, post_at(world, 30, 20 * (float)(i - 1)))->health = 1;
    give_weapon(world, "poke", 1);
    step_seconds(world, 1.5);
    assert_near(might(world), 0.03, 1e-6);
    step_seconds(world, 1);
    assert_near(might(world), 0, 0);
}

static void overkill_passes_down_a_line_of_foes(void **state) {
    World *world = with_charm("Overkill that carries on", "follow_through", 1);
    foe_record(world, post_at(world, 40, 0))->health = 2;
    foe_record(world, post_at(world, 140, 0))->health = 3;
    const Id last = post_at(world, 240, 0);
    give_weapon(world, "poke", 1);
    step_ticks(world, 1);
    assert_int_equal(world->tide->state.kills, 2);
    assert_near(damage_to(world, last), 5, 0);
}

static void a_freeze_hurts_and_slows_the_foes_round_it(void **state) {
    World *world = with_charm("A freeze that spreads cold", "hoar_frost", 1);
    const Id frozen = post_at(world, 200, 0), near = post_at(world, 250, 0),
             far = post_at(world, 400, 0);
    status_give(&world->tide->mechanics, (Body){KIND_FOE, frozen},
                (Dose){STATUS_FREEZE, 1, 1, 1, player_cause(0)});
    statuses_commit(&world->tide->mechanics, (Body){KIND_FOE, frozen});
    step_ticks(world, 5);
    assert_near(damage_to(world, near), 15, 0);
    assert_true(foe_record(world, near)->flags & IS_SLOWED);
    assert_near(damage_to(world, far), 0, 0);
}

static void healing_beyond_full_health_becomes_coins(void **state) {
    World *world = with_charm("Spare healing becomes coins", "ships_cook", 1);
    const int food = row_of(world, "pickups", "food");
    world->hero->health = 95;
    pickups_drop(world->tide, food, vec2(0, 0));
    step_ticks(world, 3);
    assert_near(world->tide->state.coins, world->tide->tables->pickups.rows[food].value - 5, 0);
}

static void the_caul_blocks_one_fatal_blow(void **state) {
    World *world = cook_as("Cheating death once", "diver");
    const Id biter = place_foe(world, "biter", vec2(15, 0));
    world->hero->health = 1;
    step_seconds(world, 1);
    assert_true(hero_is_alive(world->hero));
    assert_near(place_of(world, biter).x, 215, 10);
    assert_int_equal(world->hero->hand.relics.count, 0);
    assert_string_equal(((const TideSnapshot *)run_snapshot(world->run))->mechanics.announcement,
                        "Not today.");
    world->hero->health = 1;
    place_foe(world, "biter", vec2(15, 0));
    step_ticks(world, 1);
    assert_int_equal(count_events(world->run, TIDE_HURT), 1);
}

static void might_grows_with_the_level(void **state) {
    World *world = cook_as("One per cent a level", "apprentice");
    world->tide->state.level = 30;
    assert_near(might(world), 0.3, 1e-6);
}

static void a_dash_crosses_foes_unhurt_and_has_a_cooldown(void **state) {
    World *world = cook_as("A dash", "runner");
    place_foe(world, "biter", vec2(80, 0));
    press_ability(world);
    step_seconds(world, 1);
    press_ability(world);
    step_seconds(world, 1);
    assert_near(world->hero->pose.now.x, 160, 0.01);
    assert_int_equal(count_events(world->run, TIDE_HURT), 0);
    press_ability(world);
    step_seconds(world, 1);
    assert_near(world->hero->pose.now.x, 320, 0.01);
}

static void drafts_fill_only_the_slots_that_the_hero_has(void **state) {
    World *world = cook_as("A hero with fewer slots", "duellist");
    for (int drafts = 0; drafts < 40; drafts++) {
        const Draft *draft = next_draft(world);
        int pick = 0;
        while (pick + 1 < draft->count && draft->offers[pick].kind != OFFER_WEAPON) pick++;
        give_command(world, 0, COMMAND_PICK, pick);
    }
    assert_int_equal(world->hero->hand.weapons.count, world->tide->rules->weapon_slots - 4);
}

static void a_parried_shot_hurts_the_foe_that_fired_it(void **state) {
    World *world = cook_as("A parry", "fencer");
    const Id spitter = place_foe(world, "spitter", vec2(250, 0));
    for (int ticks = 0; !world->tide->attacks.count || vec2_length(attack_place(world, 0)) > 60;
         ticks++) {
        assert_true(ticks < 1200);
        step_ticks(world, 1);
    }
    store_teleport(&world->tide->foes, store_find(&world->tide->foes, spitter),
                   vec2_scale(attack_place(world, 0), 2));
    press_ability(world);
    step_seconds(world, 0.5);
    assert_int_equal(count_events(world->run, TIDE_HURT), 0);
    assert_true(world->hero->other_damage > 0);
}

static void the_healer_mends_the_three_worst_hurt_nearby(void **state) {
    World *world = cook("A healer");
    place_foe(world, "surgeon", vec2(280, 0));
    Id posts[4];
    for (int i = 0; i < COUNT_OF(posts); i++) {
        posts[i] = post_at(world, 250 + 25 * (float)i, 30);
        foe_record(world, posts[i])->health = 400 - 100 * i;
    }
    step_seconds(world, 2.1);
    for (int i = 0; i < COUNT_OF(posts); i++)
        assert_near(foe_record(world, posts[i])->health, (i ? 600 : 400) - 100 * i, 1e-3);
}

static void the_shield_bearer_is_hurt_only_from_behind(void **state) {
    World *world = with_weapon("A shield that faces one way", "ember_bolt");
    const Id bearer = place_foe(world, "bulwark", vec2(300, 0));
    step_seconds(world, 2.5);
    assert_true(world->tide->state.hits > 0);
    assert_near(damage_to(world, bearer), 0, 0);
    const Hit hit =
        hit_of_weapon(world->tide, (Cause){{0, 0}, row_of(world, "weapons", "ember_bolt"), 1, 0},
                      player_body(0), 1);
    burst_queue(world->tide, hit, vec2_add(place_of(world, bearer), vec2(80, 0)), vec2(-1, 0));
    step_seconds(world, 0.5);
    assert_near(damage_to(world, bearer), hit.power.of[POWER_DAMAGE], 0);
}

static void the_teleporter_appears_near_the_hero_on_different_sides(void **state) {
    World *world = cook("A teleporter");
    const Id foe = place_foe(world, "blinker", vec2(600, 0));
    step_seconds(world, 4);
    const Vec2 first = place_of(world, foe);
    step_seconds(world, 4);
    assert_near(vec2_length(first), 150, 0.1);
    assert_near(vec2_length(place_of(world, foe)), 150, 0.1);
    assert_true(vec2_distance(first, place_of(world, foe)) > 10);
}

static void spiral_bullets_turn_and_hurt_the_hero(void **state) {
    World *world = cook("Spiral bullets");
    place_foe(world, "sprinkler", vec2(150, 0));
    step_seconds(world, 0.45);
    assert_int_equal(world->tide->attacks.count, 6);
    const double expected[] = {18, 138, -102, 36, 156, -84};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_near(vec2_degrees(attack_at(world->tide, i)->heading), expected[i], 0.1);
    step_seconds(world, 4);
    assert_true(health_lost(world) > 0);
    assert_near(fmod(health_lost(world), 8), 0, 0);
}

static void bounds_and_pillars_hold_the_hero(void **state) {
    World *world = cook("A bounded map");
    walk(world, vec2(0, 1), 6);
    assert_near(world->hero->pose.now.y, 370, 0.01);
    world->hero->pose.now = vec2(0, 0);
    walk(world, vec2(1, 0), 10);
    assert_near(world->hero->pose.now.x, 630, 0.01);
    walk(world, vec2(1, 1), 12);
    assert_near(world->hero->pose.now.x, 1190, 0.01);
    assert_near(world->hero->pose.now.y, 190, 0.01);
}

static void acid_hurts_everyone_and_the_river_carries_them(void **state) {
    World *world = cook("Hazards");
    const Id swimmer = post_at(world, 0, -250);
    step_seconds(world, 1);
    assert_near(place_of(world, swimmer).x, 110, 0.01);
    assert_near(health_lost(world), 0, 0);
    const Placed *pool = world->tide->mechanics.placed;
    while (pool->damage == 0 || pool->box.centre.y < 0) pool++;
    world->hero->pose.now = pool->box.centre;
    const Id bather = post_at(world, pool->box.centre.x + 40, pool->box.centre.y);
    step_seconds(world, 2);
    assert_near(health_lost(world), 24, 0);
    assert_near(damage_to(world, bather), 24, 0);
}

static void the_ambush_comes_on_time_and_the_wave_ebbs(void **state) {
    World *world = cook("Timed events");
    world->tide->state.invulnerable = true;
    step_seconds(world, 29.9);
    assert_int_equal(world->tide->foes.count, 0);
    step_seconds(world, 0.1);
    assert_int_equal(world->tide->foes.count, 24);
    assert_near(vec2_length(store_place(&world->tide->foes, 7)), 400, 0.1);
    step_seconds(world, 60);
    assert_int_equal(world->tide->foes.count, 48);

    world = cook_with("Timed events", "plain", "");
    world->tide->state.invulnerable = true;
    const int *alive = &world->tide->waves[row_of(world, "waves", "ebb_and_flow")].alive;
    step_seconds(world, 30);
    assert_int_equal(*alive, 1);
    step_seconds(world, 30);
    assert_near(*alive, 1 + 2 * 60 / PI, 1);
}

static void the_circle_closes_on_a_hero_who_stays_out(void **state) {
    World *world = cook("A closing circle");
    world->hero->pose.now = vec2(1452, 0);
    step_seconds(world, 9.5);
    assert_near(health_lost(world), 0, 0);
    step_seconds(world, 3);
    assert_near(health_lost(world), 15, 0);
}

static void only_the_first_blow_on_a_foe_is_stronger(void **state) {
    World *world = with_charm("A stronger first blow", "boarding_axe", 2);
    give_weapon(world, "poke", 1);
    const Id foe = post_at(world, 30, 0);
    step_seconds(world, 0.5);
    assert_near(damage_to(world, foe), 25, 0);
    step_seconds(world, 1);
    assert_near(damage_to(world, foe), 35, 0);
}

static void an_echo_fires_the_same_weapon_once_more(void **state) {
    World *world = with_charm("An echo", "conch", 5);
    give_weapon(world, "poke", 1);
    const Id foe = post_at(world, 30, 0);
    step_seconds(world, 0.2);
    assert_near(damage_to(world, foe), 10, 0);
    step_seconds(world, 0.7);
    assert_near(damage_to(world, foe), 20, 0);
}

static void any_bolt_passes_through_one_more_foe_for_each_level(void **state) {
    World *world = with_charm("Every shot pierces", "marlinspike", 2);
    give_weapon(world, "ember_bolt", 1);
    const int own = (int)world->tide->tables->weapons.rows[row_of(world, "weapons", "ember_bolt")]
                        .power.of[POWER_PIERCE];
    step_ticks(world, 1);
    assert_int_equal(attack_at(world->tide, 0)->hits_left, 1 + own + 2);
}

static void a_kill_shortens_the_wait_of_every_weapon(void **state) {
    World *world = with_charm("Kills that recharge", "powder_horn", 1);
    give_weapon(world, "poke", 1);
    const Id foe = post_at(world, 30, 0);
    for (int i = 0; i < 5; i++) foe_record(world, post_at(world, -30, 0))->health = 1;
    step_seconds(world, 0.45);
    assert_near(damage_to(world, foe), 10, 0);
    step_seconds(world, 0.1);
    assert_near(damage_to(world, foe), 20, 0);
}

static void a_longer_hold_gives_a_stronger_stamp(void **state) {
    World *world = cook_as("Hold to charge", "bosun");
    const Id foe = post_at(world, 100, 0);
    double expected = 0;
    for (int seconds = 1; seconds <= 3; seconds++) {
        world->inputs[0].buttons = BUTTON_ABILITY;
        step_seconds(world, seconds);
        assert_near(damage_to(world, foe), expected, 2);
        world->inputs[0].buttons = 0;
        step_seconds(world, 1.1);
        expected += 40 * min_i(seconds, 2);
        assert_near(damage_to(world, foe), expected, 2);
    }
}

static void a_queen_takes_only_her_own_brood_with_her(void **state) {
    World *world = cook("Minions that die with their summoner");
    const Id queen = place_foe(world, "brood_queen", vec2(500, 0));
    place_foe(world, "brood_queen", vec2(500, 100));
    step_seconds(world, 3.1);
    assert_int_equal(world->tide->foes.count, 2 * (1 + 3));
    foe_take_damage(world->tide, store_find(&world->tide->foes, queen), 1e6, 0, NO_ENTRY);
    step_ticks(world, 2);
    assert_int_equal(world->tide->foes.count, 1 + 3);
}

RUN_TESTS(
    TEST(life_steal_heals_a_share_of_the_health_taken), TEST(thorns_hurt_the_foe_that_touched),
    TEST(the_shield_soaks_up_damage_and_fills_again), TEST(dodging_avoids_its_share_of_the_blows),
    TEST(might_follows_missing_health), TEST(might_follows_coins_up_to_its_cap),
    TEST(a_tagged_bonus_counts_only_for_weapons_with_the_tag),
    TEST(standing_still_builds_a_bonus_that_a_step_ends),
    TEST(a_union_needs_both_weapons_and_frees_a_slot), TEST(a_streak_grows_with_kills_and_lapses),
    TEST(overkill_passes_down_a_line_of_foes), TEST(a_freeze_hurts_and_slows_the_foes_round_it),
    TEST(healing_beyond_full_health_becomes_coins), TEST(the_caul_blocks_one_fatal_blow),
    TEST(might_grows_with_the_level), TEST(a_dash_crosses_foes_unhurt_and_has_a_cooldown),
    TEST(drafts_fill_only_the_slots_that_the_hero_has),
    TEST(a_parried_shot_hurts_the_foe_that_fired_it),
    TEST(the_healer_mends_the_three_worst_hurt_nearby),
    TEST(the_shield_bearer_is_hurt_only_from_behind),
    TEST(the_teleporter_appears_near_the_hero_on_different_sides),
    TEST(spiral_bullets_turn_and_hurt_the_hero), TEST(bounds_and_pillars_hold_the_hero),
    TEST(acid_hurts_everyone_and_the_river_carries_them),
    TEST(the_ambush_comes_on_time_and_the_wave_ebbs),
    TEST(the_circle_closes_on_a_hero_who_stays_out), TEST(only_the_first_blow_on_a_foe_is_stronger),
    TEST(an_echo_fires_the_same_weapon_once_more),
    TEST(any_bolt_passes_through_one_more_foe_for_each_level),
    TEST(a_kill_shortens_the_wait_of_every_weapon), TEST(a_longer_hold_gives_a_stronger_stamp),
    TEST(a_queen_takes_only_her_own_brood_with_her))
