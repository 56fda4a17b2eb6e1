/* How Ember Tide's pilot copes with what the rule language adds. */
#include "support/tide_world.h"
#include "tide/stage/drops.h"
#include "tide/tide.h"

#define BITER "'foes': {'biter': {'like': 'post', 'damage': 10}}"
#define PRIZE "'pickups': {'prize': {'effect': 'coins', 'value': 7, 'landmark': true}}"
#define DROP_PRIZE                                                                                 \
    "'heroes': {'hero': {'triggers': {'drop': {'on': 'start', 'do': {'1': {'effect': 'drop', "     \
    "'pickup': 'prize', 'from': 'world', 'x': 300}}}}}}"

static void let_play(World *world, Skill skill, int ticks) {
    Pilot pilot = {.briefing.skill = skill};
    for (int tick = 0; tick < ticks; tick++) {
        world->inputs[0] = run_advise(world->run, &pilot, 0);
        step_ticks(world, 1);
    }
}

static void let_pilot_play(World *world, int ticks) {
    let_play(world, SKILL_EXPERT, ticks);
}

static const TideSnapshot *seen_in(const World *world) {
    return run_snapshot(world->run);
}

static void the_pilot_leaves_a_harmful_zone_but_not_a_healing_one(void **state) {
    for (int damage = -1; damage <= 1; damage += 2) {
        World *world = quiet_world(json("'stages': {'field': {'geometry': {'pool': {'kind': "
                                        "'zone', 'x': 20, 'radius': 150, 'damage': %d}}}}",
                                        damage));
        let_pilot_play(world, 240);
        assert_int_equal(vec2_distance(world->hero->pose.now, vec2(20, 0)) > 150, damage > 0);
    }
}

static void the_pilot_makes_for_the_safe_ground_within_an_outside_zone(void **state) {
    World *world = quiet_world("'stages': {'field': {'geometry': {'flood': {'kind': 'zone', "
                               "'outside': true, 'x': 400, 'radius': 200, 'damage': 1}}}}");
    let_pilot_play(world, 300);
    assert_true(vec2_distance(world->hero->pose.now, vec2(400, 0)) < 200);
}

static void the_pilot_leaves_a_zone_that_only_looks_like_a_hazard(void **state) {
    World *world = quiet_world("'stages': {'field': {'geometry': {'trap': {'kind': 'zone', "
                               "'x': 20, 'radius': 150, 'look': 'hazard'}}}}");
    let_pilot_play(world, 240);
    assert_true(vec2_distance(world->hero->pose.now, vec2(20, 0)) > 150);
}

static void the_pilot_walks_round_a_wall_to_a_pickup(void **state) {
    World *world = quiet_world(
        PRIZE
        "," DROP_PRIZE
        ", 'stages': {'field': {'geometry': {'bar': {'x': 120, 'width': 30, 'height': 300}}}}");
    let_pilot_play(world, 900);
    assert_int_equal(seen_in(world)->coins, 7);
}

static void the_pilot_leaves_a_pickup_that_lies_in_a_harmful_zone(void **state) {
    World *world =
        quiet_world(PRIZE "," DROP_PRIZE ", 'stages': {'field': {'geometry': {'pool': {'kind': "
                          "'zone', 'x': 300, 'radius': 150, 'damage': 5}}}}");
    let_pilot_play(world, 600);
    assert_true(seen_in(world)->pickups.count == 1 && health_lost(world) == 0);
}

static void the_pilot_flees_a_foe_but_not_an_ally(void **state) {
    for (int is_ally = 0; is_ally <= 1; is_ally++) {
        World *world = quiet_world(json("'statuses': {'tame': {'side': '%s', 'seconds': 0}}, "
                                        "'foes': {'biter': {'like': 'post', 'damage': 10,"
                                        "'triggers': {'turn': {'on': 'spawn', 'do': {'1': "
                                        "{'effect': 'status', 'to': 'self', 'status': 'tame'}}}}}}",
                                        is_ally ? "party" : "own"));
        place_foe(world, "biter", vec2(35, 0));
        step_ticks(world, 2);
        let_pilot_play(world, 30);
        assert_int_equal(vec2_is_zero(world->hero->pose.now), is_ally);
    }
}

static void place_arc(World *world, int count, float radius, float from_degrees, float to_degrees) {
    for (int i = 0; i < count; i++)
        place_foe(
            world, "biter",
            vec2_scale(vec2_from_degrees(mix_f(from_degrees, to_degrees, (float)i / (float)count)),
                       radius));
}

static World *world_with_ability(const char *effect) {
    return quiet_world(json(BITER ", 'heroes': {'hero': {'triggers': {'go': {'on': 'ability', "
                                  "'cooldown': 60, 'do': {'1': {%s}}}}}}",
                            effect));
}

static bool is_ability_moment(const World *world) {
    return TIDE_GAME.is_ability_moment(seen_in(world), 0);
}

static void the_pilot_spends_its_ability_on_a_crowd_and_not_on_one_foe(void **state) {
    World *world = world_with_ability("'effect': 'heal', 'amount': 1");
    place_foe(world, "biter", vec2(80, 0));
    let_pilot_play(world, 5);
    assert_true(seen_in(world)->mechanics.players[0].ability_wait == 0);
    place_arc(world, 30, 130, 0, 360);
    let_pilot_play(world, 12);
    assert_true(seen_in(world)->mechanics.players[0].ability_wait > 0);
    assert_false(is_ability_moment(world));
}

static void a_dash_is_kept_until_the_hero_is_hemmed_in(void **state) {
    World *world = world_with_ability("'effect': 'dash', 'amount': 100");
    place_arc(world, 30, 130, 0, 360);
    step_ticks(world, 1);
    assert_false(is_ability_moment(world));
    place_arc(world, 3, 40, 0, 360);
    step_ticks(world, 1);
    assert_true(is_ability_moment(world));
}

/* The prize lies 300 to the right of the hero. */
static World *world_with_prize(const char *fields, const char *stage) {
    return quiet_world(json(
        "'pickups': {'prize': {'effect': 'coins', 'value': 7, 'landmark': true, %s}}," DROP_PRIZE
        ", 'stages': {'field': {%s}}",
        fields, stage));
}

/* The hero is in a room whose only door faces away from the prize. */
static void every_pilot_finds_the_door(void **state) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        World *world = world_with_prize(
            "", "'geometry': {'east': {'x': 150, 'width': 20, 'height': 420},"
                "'sides': {'count': 2, 'y': '400 * index - 200', 'width': 320, 'height': 20},"
                "'west': {'count': 2, 'x': -150, 'y': '260 * index - 130', 'width': 20, 'height': "
                "160}}");
        let_play(world, skill, 1200);
        assert_int_equal(seen_in(world)->coins, 7);
    }
}

static void the_pilot_gives_up_a_prize_that_is_walled_in_for_a_farther_one(void **state) {
    World *world = world_with_prize(
        "",
        "'geometry': {'ends': {'count': 2, 'x': '200 + 200 * index', 'width': 20, 'height': 220},"
        "'sides': {'count': 2, 'x': 300, 'y': '200 * index - 100', 'width': 220, 'height': 20}}");
    pickups_drop(world->tide, row_of(world, "pickups", "prize"), vec2(-900, 0));
    let_pilot_play(world, 660);
    assert_int_equal(seen_in(world)->coins, 7);
}

/* Each starts nearer to a different prize, and the two prizes lie in opposite directions. */
static void a_party_of_pilots_keeps_together(void **state) {
    World *world = party_world(2, 1, PRIZE);
    pickups_drop(world->tide, row_of(world, "pickups", "prize"), vec2(-1500, 0));
    pickups_drop(world->tide, row_of(world, "pickups", "prize"), vec2(1520, 0));
    Hero *heroes = world->tide->state.heroes;
    heroes[0].pose.now = vec2(-100, 0);
    heroes[1].pose.now = vec2(100, 0);
    Pilot pilots[2] = {0};
    for (int tick = 0; tick < 1200; tick++) {
        for (int seat = 0; seat < 2; seat++)
            world->inputs[seat] = run_advise(world->run, &pilots[seat], seat);
        step_ticks(world, 1);
        assert_true(vec2_distance(heroes[0].pose.now, heroes[1].pose.now) <
                    seen_in(world)->half_view.x);
    }
    assert_int_equal(seen_in(world)->coins, 7);
}

static void every_pilot_holds_a_landmark_even_on_ice_and_in_a_current(void **state) {
    const char *const stages[] = {"", "'stats': {'slide': 0.35}",
                                  "'geometry': {'race': {'kind': 'zone', 'radius': 2000, 'angle': "
                                  "90, 'flow': 50, 'affects': 'all'}}"};
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        for (int i = 0; i < COUNT_OF(stages); i++) {
            World *world = world_with_prize("'hold': 4", stages[i]);
            let_play(world, skill, 600);
            assert_int_equal(seen_in(world)->coins, 7);
        }
}

static void the_pilot_sets_out_only_for_a_prize_that_will_still_be_there(void **state) {
    for (int seconds = 2; seconds <= 4; seconds += 2) {
        World *world = world_with_prize(json("'seconds': %d", seconds), "");
        let_pilot_play(world, 60);
        assert_int_equal(world->hero->pose.now.x > 0, seconds == 4);
    }
}

static void the_pilot_does_not_know_of_a_secret_that_is_out_of_view(void **state) {
    for (int is_secret = 0; is_secret <= 1; is_secret++) {
        World *world = world_with_prize(is_secret ? "'secret': true" : "", "");
        step_ticks(world, 2);
        world->hero->pose.now = vec2(-2000, 0);
        step_ticks(world, 1);
        let_pilot_play(world, 60);
        assert_int_equal(world->hero->pose.now.x == -2000, is_secret);
    }
}

static void the_pilot_leaves_a_closing_ring_by_its_gap(void **state) {
    for (Skill skill = SKILL_EXPERT; skill <= SKILL_AVERAGE; skill++) {
        World *world =
            quiet_world("'foes': {'biter': {'like': 'post', 'damage': 10, 'speed': 20}}");
        for (int rank = 0; rank < 4; rank++) place_arc(world, 70, 280 + 20 * (float)rank, 130, 410);
        let_play(world, skill, 600);
        assert_true(health_lost(world) == 0 && world->hero->pose.now.y > 250);
    }
}

static void the_pilot_is_at_ease_inside_a_wall_that_stops_foes(void **state) {
    World *world = quiet_world(
        "'foes': {'biter': {'like': 'post', 'damage': 10, 'speed': 90}},"
        "'stages': {'field': {'geometry': {'ward': {'radius': 90, 'affects': 'foes'}}}}");
    place_arc(world, 20, 130, -60, 60);
    let_pilot_play(world, 300);
    assert_true(vec2_length(world->hero->pose.now) < 10);
}

/* A surge from the left is announced at once, and a rock stands below the hero. */
static World *world_with_surge(void) {
    return quiet_world(
        "'rules': {'max_alive': 3000}, 'foes': {'biter': {'like': 'post', 'damage': 4}},"
        "'stages': {'field': {'crowd': {'momentum': true}, 'geometry': {'rock': {'y': -250, "
        "'width': 30, 'height': 140}},"
        "'triggers': {'surge': {'on': 'start', 'do': {'1': {'effect': 'surge', 'foe': 'biter', "
        "'angle': 0, 'distance': -600,"
        "'ribbon': {'length': 1500, 'width': 250, 'speed': 200, 'warning': 5}}}}}}}");
}

static void every_pilot_shelters_from_a_surge(void **state) {
    World *exposed = world_with_surge();
    step_seconds(exposed, 12);
    assert_true(health_lost(exposed) >= 8);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        World *world = world_with_surge();
        let_play(world, skill, 12 * 60);
        assert_true(health_lost(world) == 0 &&
                    vec2_distance(world->hero->pose.now, vec2(0, -250)) < 100);
    }
}

static void the_pilot_closes_with_a_boss_but_keeps_out_of_its_reach(void **state) {
    World *world = quiet_world(
        "'foes': {'giant': {'like': 'post', 'rank': 'boss', 'radius': 60, 'damage': 30}}");
    const Id boss = place_foe(world, "giant", vec2(600, 0));
    let_pilot_play(world, 420);
    assert_true(vec2_distance(world->hero->pose.now, place_of(world, boss)) < 200 &&
                health_lost(world) == 0);
}

RUN_TESTS(TEST(the_pilot_leaves_a_harmful_zone_but_not_a_healing_one),
          TEST(the_pilot_makes_for_the_safe_ground_within_an_outside_zone),
          TEST(the_pilot_leaves_a_zone_that_only_looks_like_a_hazard),
          TEST(the_pilot_walks_round_a_wall_to_a_pickup),
          TEST(the_pilot_leaves_a_pickup_that_lies_in_a_harmful_zone),
          TEST(the_pilot_flees_a_foe_but_not_an_ally),
          TEST(the_pilot_spends_its_ability_on_a_crowd_and_not_on_one_foe),
          TEST(a_dash_is_kept_until_the_hero_is_hemmed_in), TEST(every_pilot_finds_the_door),
          TEST(the_pilot_gives_up_a_prize_that_is_walled_in_for_a_farther_one),
          TEST(a_party_of_pilots_keeps_together),
          TEST(every_pilot_holds_a_landmark_even_on_ice_and_in_a_current),
          TEST(the_pilot_sets_out_only_for_a_prize_that_will_still_be_there),
          TEST(the_pilot_does_not_know_of_a_secret_that_is_out_of_view),
          TEST(the_pilot_leaves_a_closing_ring_by_its_gap),
          TEST(the_pilot_is_at_ease_inside_a_wall_that_stops_foes),
          TEST(every_pilot_shelters_from_a_surge),
          TEST(the_pilot_closes_with_a_boss_but_keeps_out_of_its_reach))
