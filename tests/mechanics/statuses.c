/* What statuses do to foes and players, and how walls and zones treat them. */
#include "support/tide_world.h"

#include "mechanics/statuses.h"

static void give(World *world, Body body, const char *id, int stacks) {
    status_give(&world->tide->mechanics, body,
                (Dose){.row = row_of(world, "statuses", id),
                       .stacks = stacks,
                       .strength = 1,
                       .seconds = USUAL_TIME,
                       .cause = player_cause(0)});
    statuses_commit(&world->tide->mechanics, body);
}

static Body post_at(World *world, float x) {
    return (Body){KIND_FOE, place_foe(world, "post", vec2(x, 0))};
}

static int stacks(const World *world, Body body) {
    return status_stacks(&world->tide->mechanics, holder_find(&world->tide->mechanics, body), 0);
}

/* The status is given by hand, so this adds a trigger that uses it, or `check` would warn. */
static World *world_with(const char *status, const char *more) {
    return quiet_world(
        json("'statuses': {'s': {%s}}, 'heroes': {'hero': {'triggers': {'t': {'on': 'kill', 'do': {"
             "'1': {'effect': 'status', 'status': 's'}}}}}}, %s",
             status, more));
}

static void stacks_add_up_to_their_limit_and_can_be_taken_away(void **state) {
    World *world = world_with("'stacks': 5, 'seconds': 0, 'damage': 2", "");
    const Body foe = post_at(world, 100);
    give(world, foe, "s", 3);
    give(world, foe, "s", 3);
    step_seconds(world, 10);
    assert_near(damage_to(world, foe.id), 5 * 2 * 10, 0);
    assert_near(world->hero->other_damage, 100, 0);
    give(world, foe, "s", -5);
    step_seconds(world, 10);
    assert_near(damage_to(world, foe.id), 100, 0);
    assert_int_equal(foe_at(world->tide, 0)->holder, 0);
}

static void giving_a_status_again_restarts_or_extends_it(void **state) {
    const char *const fields[] = {"'seconds': 2", "'seconds': 2, 'refresh': 'extend'"};
    for (int extends = 0; extends <= 1; extends++) {
        World *world = world_with(fields[extends], "");
        const Body foe = post_at(world, 100);
        give(world, foe, "s", 1);
        step_seconds(world, 1);
        give(world, foe, "s", 1);
        step_seconds(world, 1.9 + extends);
        assert_int_equal(stacks(world, foe), 1);
        step_seconds(world, 0.2);
        assert_int_equal(stacks(world, foe), 0);
    }
}

static void resistance_shortens_a_status(void **state) {
    World *world =
        world_with("'seconds': 4", "'foes': {'post': {'resists': {'statuses': {'s': 0.75}}}}");
    const Body foe = post_at(world, 100);
    give(world, foe, "s", 1);
    step_seconds(world, 0.9);
    assert_int_equal(stacks(world, foe), 1);
    step_seconds(world, 0.2);
    assert_int_equal(stacks(world, foe), 0);
}

static void a_solid_foe_is_harmless_and_stops_the_hero(void **state) {
    World *world =
        world_with("'seconds': 5, 'solid': true", "'foes': {'post': {'speed': 50, 'damage': 5}}");
    const Body foe = post_at(world, 100);
    give(world, foe, "s", 1);
    world->inputs[0].move = stick_from(vec2(1, 0));
    step_seconds(world, 4);
    assert_near(place_of(world, foe.id).x, 100, 0);
    assert_near(world->hero->pose.now.x, 80, 0.01);
    assert_near(health_lost(world), 0, 0);
}

static void a_status_on_a_hero_changes_speed_stats_and_damage_taken_until_it_ends(void **state) {
    World *world =
        world_with("'seconds': 1, 'speed': -0.5, 'damage_taken': 1, 'stats': {'luck': 3}",
                   "'foes': {'post': {'damage': 5}}");
    give(world, player_body(0), "s", 1);
    post_at(world, -15);
    world->inputs[0].move = stick_from(vec2(1, 0));
    step_seconds(world, 0.5);
    assert_near(world->hero->pose.now.x, 25, 0.01);
    assert_near(world->hero->stats.of[STAT_LUCK], 3, 0);
    assert_near(health_lost(world), 10, 0);
    step_seconds(world, 1.5);
    assert_near(world->hero->pose.now.x, 150, 0.01);
    assert_near(world->hero->stats.of[STAT_LUCK], 0, 0);
}

static void a_heros_wall_holds_foes_but_not_heroes_and_then_ends(void **state) {
    World *world = quiet_world("'foes': {'post': {'speed': 200}}, 'heroes': {'hero': {'triggers': "
                               "{'t': {'on': 'start', 'do': {"
                               "'1': {'effect': 'wall', 'seconds': 3, 'distance': 100, 'shape': "
                               "{'height': 600, 'radius': 2}}}}}}}");
    const Body foe = post_at(world, 300);
    step_seconds(world, 2.9);
    assert_near(place_of(world, foe.id).x, 112, 0.01);
    step_seconds(world, 1);
    assert_true(place_of(world, foe.id).x < 30);
}

static void entering_a_zone_is_heard_once_for_each_entry(void **state) {
    World *world = quiet_world(
        "'stages': {'field': {'geometry': {'pad': {'kind': 'zone', 'x': 100, 'radius': 50}},"
        "'triggers': {'t': {'on': 'enter', 'do': {'1': {'effect': 'score'}}}}}}");
    const float leans[] = {1, 1, -1, 0, -1};
    const int entries[] = {1, 1, 2, 2, 2};
    for (int i = 0; i < COUNT_OF(leans); i++) {
        world->inputs[0].move = stick_from(vec2(leans[i], 0));
        step_seconds(world, 1);
        assert_near(world->tide->state.bonus_score, entries[i], 0);
    }
}

static void a_body_holds_sixteen_statuses_and_the_next_is_reported(void **state) {
    Bytes rows = {0}, effects = {0};
    for (int i = 0; i <= MAX_STATUSES_ON_A_BODY; i++) {
        bytes_print(&rows, "'s%d': {},", i);
        bytes_print(&effects, "'%d': {'effect': 'status', 'to': 'self', 'status': 's%d'},", i + 1,
                    i);
    }
    World *world = quiet_world(json(
        "'statuses': {%s}, 'heroes': {'hero': {'triggers': {'t': {'on': 'start', 'do': {%s}}}}}",
        bytes_as_text(&rows), bytes_as_text(&effects)));
    bytes_release(&rows);
    bytes_release(&effects);
    step_ticks(world, 1);
    assert_int_equal(
        ((const TideSnapshot *)run_snapshot(world->run))->mechanics.players[0].status_count,
        MAX_STATUSES_ON_A_BODY);
    assert_true(world->run->limits.reached[LIMIT_RULE_MEMORY]);
}

RUN_TESTS(TEST(stacks_add_up_to_their_limit_and_can_be_taken_away),
          TEST(giving_a_status_again_restarts_or_extends_it), TEST(resistance_shortens_a_status),
          TEST(a_solid_foe_is_harmless_and_stops_the_hero),
          TEST(a_status_on_a_hero_changes_speed_stats_and_damage_taken_until_it_ends),
          TEST(a_heros_wall_holds_foes_but_not_heroes_and_then_ends),
          TEST(entering_a_zone_is_heard_once_for_each_entry),
          TEST(a_body_holds_sixteen_statuses_and_the_next_is_reported))
