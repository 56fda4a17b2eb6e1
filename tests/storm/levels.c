/* Levels, goals, medals, chains, and the fields that the campaign's foes and arenas are made of. */
#include "support/storm_world.h"

#include "storm/contact.h"
#include "storm/ending.h"
#include "storm/foes.h"
#include "storm/storm.h"

static Flight *level_flight(const char *level, const char *more) {
    return quiet_flight(
        json("'modes': {'test': {'levels': true}}, 'levels': {'1': {'gun': 'pea', %s}}%s%s", level,
             *more ? ", " : "", more));
}

static void kill_the_ship(Flight *flight) {
    ship_take_blow(flight->storm, 0, (Occasion){.cause = player_cause(NO_PLAYER), .amount = 1},
                   NO_ROW);
}

static void a_medal_takes_a_win_and_its_score(void **state) {
    static const struct {
        const char *goal;
        int score;
        Outcome outcome;
        Medal medal;
    } CASES[] = {
        {"score", 9, OUTCOME_OVER, MEDAL_NONE},    {"score", 10, OUTCOME_WON, MEDAL_BRONZE},
        {"score", 29, OUTCOME_WON, MEDAL_SILVER},  {"survive", 30, OUTCOME_WON, MEDAL_GOLD},
        {"escort", 10, OUTCOME_WON, MEDAL_BRONZE}, {"clear", 30, OUTCOME_OVER, MEDAL_NONE}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Flight *flight = level_flight(
            json("'seconds': 1, 'goal': '%s', 'medals': {'bronze': 10, 'silver': 20, 'gold': 30}",
                 CASES[i].goal),
            "");
        flight->state->score = CASES[i].score;
        assert_int_equal(storm_medal(flight->storm), MEDAL_NONE);
        fly_for(flight, 1.1);
        assert_int_equal(flight->state->outcome, CASES[i].outcome);
        assert_int_equal(storm_medal(flight->storm), CASES[i].medal);
    }
}

static void a_level_gets_its_own_rows_and_those_of_no_level(void **state) {
    Flight *flight = quiet_flight(
        "'modes': {'test': {'levels': true}}, 'levels': {'1': {'order': 1}, '2': {'order': 2}},"
        "'director': {'all': {'mode': 'test', 'every': 9, 'batch': 1, 'foes': {'dummy': 1}},"
        "'own': {'like': 'all', 'level': '1', 'batch': 2}, 'other': {'like': 'all', 'level': '2', "
        "'batch': 4}}");
    fly_for(flight, 1);
    assert_int_equal(flight->storm->foes.count, 3);
}

static void a_boss_keeps_its_wounds_in_a_wave_that_goes_on(void **state) {
    for (int goes_on = 0; goes_on <= 1; goes_on++) {
        Flight *flight = quiet_flight(
            json("'foes': {'boss': {'like': 'dummy', 'boss': true, 'health': 9}}, 'waves': {'a': "
                 "{'mode': "
                 "'test', 'order': 1, 'goes_on': %s, 'groups': {'1': {'foe': 'boss'}}}}",
                 goes_on ? "true" : "false"));
        fly_for(flight, 3);
        storm_foe(flight->storm, 0)->health = 2;
        kill_the_ship(flight);
        fly_for(flight, 6);
        assert_int_equal(flight->storm->foes.count, 1);
        assert_near(storm_foe(flight->storm, 0)->health, goes_on ? 2 : 9, 0);
    }
}

static void armour_stops_a_shot_from_the_front_only(void **state) {
    Flight *flight = quiet_flight("'foes': {'dummy': {'guard': 170, 'behaviour': 'rocket'}}");
    const Id facing_us = put_foe(flight, "dummy", -200, 0),
             facing_away = put_foe(flight, "dummy", 200, 0);
    for (int side = -1; side <= 1; side += 2) {
        shoot(flight, vec2((float)side, 0));
        fly_for(flight, 0.5);
    }
    assert_true(is_there(flight, facing_us) && !is_there(flight, facing_away));
    assert_int_equal(flight->storm->shots.count, 0);
}

static void a_foe_arrives_on_its_path_and_follows_it(void **state) {
    Flight *flight = quiet_flight(
        "'foes': {'dummy': {'behaviour': 'path', 'speed': 500, 'x': '100 * age', 'y': 200}}");
    const Id foe = put_foe(flight, "dummy", -500, -300);
    assert_true(vec2_distance(where_is(flight, foe), vec2(0, 200)) < 1);
    fly_for(flight, 2);
    assert_true(vec2_distance(where_is(flight, foe), vec2(200, 200)) < 3);
}

static void a_seeker_with_a_range_keeps_its_distance(void **state) {
    Flight *flight =
        quiet_flight("'foes': {'dummy': {'behaviour': 'seek', 'speed': 150, 'range': 200}}");
    const Id near = put_foe(flight, "dummy", 60, 0), far = put_foe(flight, "dummy", -550, 0);
    fly_for(flight, 8);
    assert_near(vec2_length(where_is(flight, near)), 200, 20);
    assert_near(vec2_length(where_is(flight, far)), 200, 20);
}

static void a_raider_makes_for_the_ward(void **state) {
    Flight *flight =
        level_flight("'goal': 'escort', 'ward': 'barge', 'arena': 'sea'",
                     "'arenas': {'sea': {'geometry': {'barge': {'kind': 'zone', 'x': 400, 'y': "
                     "200, 'radius': 40}}}},"
                     "'foes': {'dummy': {'behaviour': 'seek', 'speed': 200, 'raids': true}}");
    const Id foe = put_foe(flight, "dummy", 400, -200);
    fly_for(flight, 4);
    assert_true(vec2_distance(where_is(flight, foe), vec2(400, 200)) < 40);
}

static void a_ship_and_a_foe_come_in_at_the_other_edge_of_an_arena_that_wraps(void **state) {
    Flight *flight =
        quiet_flight("'arenas': {'torus': {'wraps': true}}, 'modes': {'test': {'arena': 'torus'}},"
                     "'foes': {'dummy': {'behaviour': 'rocket', 'speed': 100}}");
    const Id foe = put_foe(flight, "dummy", 560, 100);
    flight->inputs[0].move = (Stick){0, 127};
    fly_for(flight, 1.5);
    assert_near(flight->ship->pose.now.y, 450 - 640, 1);
    assert_near(where_is(flight, foe).x, 710 - 1220, 3);
}

static void zoom_widens_the_arena(void **state) {
    Flight *flight = quiet_flight("'modes': {'test': {'zoom': 1.5}}");
    flight->inputs[0].move = (Stick){0, 127};
    fly_for(flight, 3);
    assert_near(flight->ship->pose.now.y, 480 - flight->storm->rules->ship_size, 0.01);
}

static void a_chain_pays_by_a_power_of_its_length(void **state) {
    Flight *flight =
        quiet_flight("'foes': {'dummy': {'score': 0, 'geoms': 0}}, 'statuses': {'lit': {'spread': "
                     "{'generations': 99, 'damage': 1}}},"
                     "'modes': {'test': {'chain_score': 10, 'triggers': {'light': {'on': "
                     "'before_hit', 'do': {'1': "
                     "{'effect': 'status', 'to': 'foe', 'status': 'lit', 'side': 'party'}}}}}}");
    for (int i = 0; i <= 16; i++) put_foe(flight, "dummy", 100 + 21 * (float)i, 0);
    shoot(flight, vec2(1, 0));
    fly_for(flight, 3);
    assert_int_equal(flight->state->records.longest_chain, 16);
    assert_int_equal(flight->state->score, 368); /* This is 10 times 16 to the power of 1.3. */
}

static void a_swarm_chases_stays_behind_walls_and_kills_by_touch(void **state) {
    Flight *flight = quiet_flight(
        "'arenas': {'dam': {'geometry': {'dam': {'x': 200, 'width': 4, 'height': 900}}}},"
        "'modes': {'test': {'arena': 'dam'}}, 'foes': {'dummy': {'behaviour': 'swarm', 'speed': "
        "200, 'size': 3}}");
    for (int i = 0; i < 500; i++) put_foe(flight, "dummy", 590 + (float)(i % 10), (float)i - 250);
    fly_for(flight, 4);
    assert_int_equal(flight->storm->loners.count, 0);
    for (int i = 0; i < flight->storm->foes.count; i++) {
        const Vec2 place = store_place(&flight->storm->foes, i);
        assert_true(place.x > 202 && place.x < 400 && fabsf(place.y) <= 317);
    }
    put_foe(flight, "dummy", -100, 0);
    fly_for(flight, 1);
    assert_int_equal(flight->state->deaths, 1);
}

static void only_a_swarm_may_use_the_room_above_the_ceiling(void **state) {
    Flight *flight = quiet_flight(
        "'rules': {'max_alive': 5, 'swarm_room': 40},"
        "'director': {'row': {'mode': 'test', 'from': 1, 'batch': 30, 'foes': {'dummy': 1}}},"
        "'modes': {'test': {'triggers': {'go': {'on': 'start', 'do': {'1': {'effect': 'body', "
        "'foe': 'dummy', "
        "'from': 'world', 'x': 400, 'amount': 30, 'seconds': 99, 'ribbon': {'length': 300}}}}}}}");
    fly_for(flight, 1.2);
    assert_int_equal(flight->storm->foes.count, 35);
}

static const char *refusal(const char *first, const char *value, const char *second,
                           const char *other) {
    Setup setup = {.seed = 1, .players = 1};
    setup_set(&setup, test_arena(), first, value);
    if (second) setup_set(&setup, test_arena(), second, other);
    Error error;
    return game_resolve_setup(&STORM_GAME, content_tables(shipped_content("{}"), &STORM_SCHEMA),
                              &setup, test_arena(), &error)
               ? json("%s %s", setup_get(&setup, "mode"), setup_get(&setup, "level"))
               : json("%s", error.message);
}

static void a_setup_that_makes_no_sense_is_refused(void **state) {
    assert_string_equal(refusal("level", "7", NULL, NULL), "campaign 7");
    assert_string_equal(refusal("mode", "campaign", NULL, NULL), "campaign 1");
    assert_contains(refusal("level", "31", NULL, NULL), "31");
    assert_contains(refusal("level", "3", "mode", "waves"), "has no levels");
    assert_contains(refusal("level", "3", "wave", "2"), "takes no --wave");
    assert_contains(refusal("daily", "20270101", "mode", "waves"), "takes no --mode");
    assert_contains(refusal("daily", "20270101", NULL, NULL), "campaign ");
}

RUN_TESTS(TEST(a_medal_takes_a_win_and_its_score),
          TEST(a_level_gets_its_own_rows_and_those_of_no_level),
          TEST(a_boss_keeps_its_wounds_in_a_wave_that_goes_on),
          TEST(armour_stops_a_shot_from_the_front_only),
          TEST(a_foe_arrives_on_its_path_and_follows_it),
          TEST(a_seeker_with_a_range_keeps_its_distance), TEST(a_raider_makes_for_the_ward),
          TEST(a_ship_and_a_foe_come_in_at_the_other_edge_of_an_arena_that_wraps),
          TEST(zoom_widens_the_arena), TEST(a_chain_pays_by_a_power_of_its_length),
          TEST(a_swarm_chases_stays_behind_walls_and_kills_by_touch),
          TEST(only_a_swarm_may_use_the_room_above_the_ceiling),
          TEST(a_setup_that_makes_no_sense_is_refused))
