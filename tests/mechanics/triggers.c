/* When triggers go off, in what order, for whom, and what the budget does to them. */
#include "support/tide_world.h"

#include "mechanics/counters.h"
#include "tide/heroes/loadout.h"
#include "tide/stage/drops.h"

#define COUNT(name, more) "'do': {'1': {'effect': 'counter', 'counter': '" name "'" more "}}"
/* A formula's quoted id, inside JSON that is written with single quotes. */
#define ID(name) "\\u0027" name "\\u0027"
#define AURA "'weapons': {'gun': {'shape': 'aura', 'size': 100, 'damage': 1, 'cooldown': 0.5}}"

static double counter(const World *world, Body body, const char *name) {
    return counter_read(&world->tide->mechanics, body, (Symbol){name, symbol_key(name)});
}

static double heros(const World *world, const char *name) {
    return counter(world, player_body(0), name);
}

static World *armed_with_triggers(const char *triggers) {
    return quiet_world(
        json(AURA ", 'heroes': {'hero': {'weapon': 'gun', 'triggers': {%s}}}", triggers));
}

static void numbered_triggers_run_first_and_then_names_in_byte_order(void **state) {
#define APPEND(digit)                                                                              \
    "{'on': 'start', " COUNT(                                                                      \
        "n", ", 'replace': true, 'amount': '10 * counter(" ID("n") ") + " digit "'") "}"
    World *world = armed_with_triggers(
        "'b': " APPEND("4") ", '10': " APPEND("2") ", 'a': " APPEND("3") ", '2': " APPEND("1"));
    step_ticks(world, 2);
    assert_near(heros(world, "n"), 1234, 0);
}

static void effects_have_no_cooldown_but_the_shorthand_has(void **state) {
    World *world = armed_with_triggers(
        "'1': {'on': 'hit', 'heal': 1}, 'count': {'on': 'hit', " COUNT("n", "") "}");
    for (int i = 0; i < 3; i++) place_foe(world, "post", vec2(50, 30 * (float)(i - 1)));
    world->hero->health = 50;
    step_ticks(world, 1);
    assert_near(heros(world, "n"), 3, 0);
    assert_near(world->hero->health, 51, 0);
}

static void a_limit_of_times_belongs_to_whom_per_says(void **state) {
    const char *once = "{'on': 'hit', 'times': 1, 'per': '%s', " COUNT("%s", ", 'to': 'world'") "}";
    const char *triggers = json("'a': %s, 'b': %s, 'c': %s", json(once, "self", "self"),
                                json(once, "foe", "foe"), json(once, "party", "party"));
    World *world = party_world(
        2, 1, json(AURA ", 'heroes': {'hero': {'weapon': 'gun', 'triggers': {%s}}}", triggers));
    for (int i = 0; i < 3; i++) place_foe(world, "post", vec2(30 * (float)(i - 1), 50));
    step_seconds(world, 3);
    assert_near(counter(world, world_body(), "self"), 2, 0);
    assert_near(counter(world, world_body(), "foe"), 2 * 3, 0);
    assert_near(counter(world, world_body(), "party"), 1, 0);
}

static void a_delayed_effect_happens_later_even_if_its_holder_has_gone(void **state) {
    World *world = armed_world("'shape': 'aura', 'size': 100, 'damage': 2000, 'cooldown': 100",
                               "'foes': {'post': {'triggers': {'rise': {'on': 'death', 'delay': 2, "
                               "'do': {'1': {'effect': 'spawn', 'foe': 'post'}}}}}}");
    place_foe(world, "post", vec2(50, 0));
    step_seconds(world, 1.9);
    assert_int_equal(world->tide->foes.count, 0);
    step_seconds(world, 0.2);
    assert_int_equal(world->tide->foes.count, 1);
    assert_near(store_place(&world->tide->foes, 0).x, 50, 0);
}

static void a_timer_keeps_its_pace_at_any_tick_rate(void **state) {
    const int rates[] = {5, 60, 120};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        World *world =
            quiet_world(json("'rules': {'tick_hz': %d}, 'heroes': {'hero': {'triggers': {"
                             "'t': {'on': 'timer', 'at': 1, 'every': 0.07, " COUNT("n", "") "}}}}",
                             rates[i]));
        step_seconds(world, 11);
        assert_near(heros(world, "n"), 1 + floor(10 / 0.07), 0);
    }
}

static void an_item_keeps_its_timer_as_it_levels_and_loses_it_when_it_goes(void **state) {
    World *world =
        quiet_world("'charms': {'clock': {'triggers': {'t': {'on': 'timer', 'every': 1, " COUNT(
            "n", ", 'amount': 'level'") "}}}}");
    step_seconds(world, 0.5);
    hero_add_levels(world->tide, world->hero, (Offer){OFFER_CHARM, 0}, 1);
    step_seconds(world, 0.8);
    hero_add_levels(world->tide, world->hero, (Offer){OFFER_CHARM, 0}, 2);
    assert_near(heros(world, "n"), 0, 0);
    step_seconds(world, 0.3);
    assert_near(heros(world, "n"), 3, 0);
    hero_add_levels(world->tide, world->hero, (Offer){OFFER_CHARM, 0}, -3);
    step_seconds(world, 5);
    assert_near(heros(world, "n"), 3, 0);
}

static void for_a_foe_the_hero_is_the_nearest(void **state) {
    World *world =
        party_world(2, 1,
                    "'foes': {'post': {'triggers': {'t': {'on': 'timer', 'at': 0.1, " COUNT(
                        "n", ", 'to': 'hero'") "}}}}");
    place_foe(world, "post", vec2(200, 0));
    step_seconds(world, 1);
    assert_near(counter(world, player_body(0), "n"), 0, 0);
    assert_near(counter(world, player_body(1), "n"), 1, 0);
}

static void a_stat_that_reads_itself_sees_the_last_tick(void **state) {
    World *world = quiet_world("'heroes': {'hero': {'stats': {'armour': 'stat.armour + 1'}}}");
    step_ticks(world, 1);
    const float before = world->hero->stats.of[STAT_ARMOUR];
    step_ticks(world, 10);
    assert_near(world->hero->stats.of[STAT_ARMOUR], before + 10, 0);
}

static void the_ability_is_raised_once_for_each_press(void **state) {
    World *world = armed_with_triggers("'a': {'on': 'ability', " COUNT("n", "") "}");
    for (int presses = 1; presses <= 2; presses++) {
        world->inputs[0].buttons = BUTTON_ABILITY;
        step_ticks(world, 10);
        world->inputs[0].buttons = 0;
        step_ticks(world, 1);
        assert_near(heros(world, "n"), presses, 0);
    }
}

static void a_level_up_that_changes_the_hand_does_so_before_the_draft_is_dealt(void **state) {
    World *world = armed_with_triggers(
        "'a': {'on': 'level_up', 'do': {'1': {'effect': 'grant', 'weapon': 'gun', 'amount': -1}}}");
    world->tide->state.xp = 5;
    step_ticks(world, 1);
    assert_int_equal(world->hero->hand.weapons.count, 0);
    assert_int_equal(world->tide->state.draft.offers[0].kind, OFFER_WEAPON);
}

static void a_pickup_runs_its_triggers_and_can_end_the_run(void **state) {
    World *world = quiet_world(
        "'pickups': {'grail': {'effect': 'none', 'triggers': {'t': {'on': 'pickup', 'do': {"
        "'1': {'effect': 'score', 'amount': 777}, '2': {'effect': 'win'}}}}}}");
    pickups_drop(world->tide, 0, vec2(0, 0));
    step_ticks(world, 1);
    assert_int_equal(run_status(world->run).outcome, OUTCOME_WON);
    assert_int_equal(run_status(world->run).score, 777 + (int)world->tide->rules->score_victory);
}

/* Each death sets off the next, far deeper than one step allows. */
static void a_long_chain_waits_and_goes_on_in_later_steps(void **state) {
    World *world = armed_with_triggers("'a': {'on': 'kill', 'do': {'1': {'effect': 'damage', 'to': "
                                       "'foes', 'radius': 30, 'amount': 1000}}}");
    for (int i = 0; i < 40; i++) place_foe(world, "post", vec2(100 + 25 * (float)i, 0));
    foe_at(world->tide, 0)->health = 1;
    step_ticks(world, 1);
    assert_true(world->run->limits.reached[LIMIT_TRIGGER_BUDGET]);
    assert_true(((const TideSnapshot *)run_snapshot(world->run))->mechanics.waiting_triggers > 0);
    assert_true(world->tide->foes.count > 0);
    step_ticks(world, 5);
    assert_int_equal(world->tide->foes.count, 0);
    assert_false(world->run->limits.reached[LIMIT_TRIGGER_WORK]);
}

static void triggers_that_never_end_are_reported_and_contact_still_hurts(void **state) {
    World *world = quiet_world(AURA ", 'heroes': {'hero': {'weapon': 'gun'}}, 'foes': {'post': "
                                    "{'health': 1e9, 'damage': 7, 'triggers': {"
                                    "'echo': {'on': 'hurt', 'do': {'1': {'effect': 'damage', 'to': "
                                    "'foes', 'radius': 1000, 'repeat': 360}}}}}}");
    for (int i = 0; i < 50; i++) place_foe(world, "post", vec2(15 + 20 * (float)i, 0));
    step_ticks(world, 3);
    assert_true(world->run->limits.reached[LIMIT_TRIGGER_BUDGET] &&
                world->run->limits.reached[LIMIT_TRIGGER_WORK]);
    assert_near(health_lost(world), 7, 0);
}

RUN_TESTS(TEST(numbered_triggers_run_first_and_then_names_in_byte_order),
          TEST(effects_have_no_cooldown_but_the_shorthand_has),
          TEST(a_limit_of_times_belongs_to_whom_per_says),
          TEST(a_delayed_effect_happens_later_even_if_its_holder_has_gone),
          TEST(a_timer_keeps_its_pace_at_any_tick_rate),
          TEST(an_item_keeps_its_timer_as_it_levels_and_loses_it_when_it_goes),
          TEST(for_a_foe_the_hero_is_the_nearest),
          TEST(a_stat_that_reads_itself_sees_the_last_tick),
          TEST(the_ability_is_raised_once_for_each_press),
          TEST(a_level_up_that_changes_the_hand_does_so_before_the_draft_is_dealt),
          TEST(a_pickup_runs_its_triggers_and_can_end_the_run),
          TEST(a_long_chain_waits_and_goes_on_in_later_steps),
          TEST(triggers_that_never_end_are_reported_and_contact_still_hurts))
