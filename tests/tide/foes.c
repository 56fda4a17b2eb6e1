/* Foe behaviours: movement, attacks, summons, splits, phases and props. */
#include "support/tide_world.h"

#include "mechanics/statuses.h"
#include "tide/foes/damage.h"
#include "tide/foes/foes.h"

/* Creates a world with one foe, "brute", which has these fields and stands 200 units to the right
 * of the hero. */
static Id brute_in(World **world, const char *fields, const char *more_foes, const char *weapons) {
    *world = quiet_world(json("'foes': {'brute': {'health': 100, 'radius': 10, 'damage': 10, 'xp': "
                              "0, %s}, %s}, 'weapons': {%s}",
                              fields, more_foes, weapons));
    return place_foe(*world, "brute", vec2(200, 0));
}

static const TideSnapshot *seen(const World *world) {
    return run_snapshot(world->run);
}

static void await_telegraph(World *world) {
    for (int tick = 0; tick < 600 && seen(world)->telegraphs.count == 0; tick++)
        step_ticks(world, 1);
    assert_int_not_equal(seen(world)->telegraphs.count, 0);
}

static void slay(World *world, Id foe) {
    foe_take_damage(world->tide, store_find(&world->tide->foes, foe), 1e9, 0, NO_ENTRY);
    step_ticks(world, 1);
}

static void a_charge_stands_first_and_then_runs_the_path_that_it_showed(void **state) {
    World *world;
    const Id foe = brute_in(&world,
                            "'speed': 10, 'movement': 'charge', 'charge': {'windup': 1, 'speed': "
                            "40, 'seconds': 1, 'cooldown': 2}",
                            "", "");
    await_telegraph(world);
    const Telegraph telegraph = seen(world)->telegraphs.rows[0];
    world->hero->pose.now = vec2(0, 100);
    step_seconds(world, 0.95);
    assert_near(vec2_distance(place_of(world, foe), telegraph.place), 0, 0.01);
    step_seconds(world, 1.05);
    assert_near(vec2_distance(telegraph.place, telegraph.end), 400, 0.1);
    assert_near(vec2_distance(place_of(world, foe), telegraph.end), 0, 8);
    assert_near(health_lost(world), 0, 0);
}

static void a_foe_keeps_its_distance_whether_it_starts_near_or_far(void **state) {
    for (int distance = 100; distance <= 300; distance += 200) {
        World *world;
        const Id foe = brute_in(
            &world, json("'speed': 80, 'movement': 'keep_distance', 'distance': %d", distance), "",
            "");
        step_seconds(world, 5);
        assert_near(vec2_length(place_of(world, foe)), distance, 12);
    }
}

static void a_flock_sweeps_past_in_line_and_leaves_no_kill(void **state) {
    World *world;
    const Id foe = brute_in(&world, "'speed': 300, 'movement': 'flock'", "", "");
    world->hero->pose.now = vec2(0, 100);
    step_seconds(world, 2);
    assert_near(vec2_distance(place_of(world, foe), vec2(-400, 0)), 0, 0.1);
    step_seconds(world, 2);
    assert_true(world->tide->foes.count == 0 && world->tide->state.kills == 0);
}

static void every_shape_of_attack_hurts_only_after_its_telegraph_and_only_within_it(void **state) {
    const char *const weapons[] = {"'speed': 600",
                                   "'motion': 'homing', 'turn': 1, 'speed': 600",
                                   "'motion': 'lobbed', 'size': 40",
                                   "'shape': 'aura', 'size': 210",
                                   "'shape': 'arc', 'size': 400, 'spread': 30",
                                   "'shape': 'beam', 'duration': 0.2",
                                   "'shape': 'zone', 'size': 40, 'duration': 0.2",
                                   "'shape': 'chain', 'size': 40",
                                   "'shape': 'orbit', 'range': 200, 'speed': 10, 'duration': 0.2"};
    for (int i = 0; i < 2 * COUNT_OF(weapons); i++) {
        const bool dodges = i % 2;
        World *world;
        brute_in(&world,
                 "'speed': 0, 'attacks': {'1': {'weapon': 'gun', 'windup': 1, 'cooldown': 5, "
                 "'strength': 1.5}}",
                 "", json("'gun': {'damage': 77, %s}", weapons[i / 2]));
        const Id bystander = place_foe(world, "post", vec2(100, 0));
        await_telegraph(world);
        const Telegraph *telegraph = seen(world)->telegraphs.rows;
        assert_true(segment_distance_squared(telegraph->place, telegraph->end, vec2(0, 0)) <
                    telegraph->radius * telegraph->radius);
        if (dodges) world->hero->pose.now = vec2(0, 150);
        step_seconds(world, 0.95);
        assert_near(health_lost(world), 0, 0);
        step_seconds(world, 2);
        assert_near(health_lost(world), dodges ? 0 : 15, 0);
        assert_near(damage_to(world, bystander), 0, 0);
    }
}

static void
no_attack_comes_from_out_of_range_or_off_screen_and_freezing_interrupts_one(void **state) {
    World *world;
    const Id foe = brute_in(
        &world, "'speed': 0, 'attacks': {'1': {'weapon': 'gun', 'cooldown': 3, 'range': 600}}", "",
        "'gun': {'shape': 'aura', 'size': 2000}");
    const Vec2 places[] = {{-500, 0}, {200, 500}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        world->hero->pose.now = places[i];
        step_seconds(world, 5);
    }
    world->hero->pose.now = vec2(0, 0);
    await_telegraph(world);
    status_give(&world->tide->mechanics, (Body){KIND_FOE, foe},
                (Dose){STATUS_FREEZE, 1, 1, 1, player_cause(0)});
    statuses_commit(&world->tide->mechanics, (Body){KIND_FOE, foe});
    step_seconds(world, 2.5);
    assert_near(health_lost(world), 0, 0);
}

static void a_summons_stops_at_its_own_limit(void **state) {
    World *world;
    brute_in(&world,
             "'speed': 0, 'attacks': {'1': {'summon': 'post', 'count': 4, 'max_alive': 10, "
             "'toughness': 3, 'cooldown': 1}}",
             "", "");
    step_seconds(world, 20);
    assert_int_equal(world->tide->foes.count, 11);
    for (int i = 0; i < 11; i++)
        assert_true(foe_at(world->tide, i)->health == 3000 ||
                    foe_at(world->tide, i)->health == 100);
}

static void splits_and_summons_count_against_max_alive(void **state) {
    World *world = quiet_world(
        "'rules': {'max_alive': 5}, 'foes': {'jelly': {'splits_into': 'post', 'split_count': 3},"
        "'witch': {'speed': 0, 'attacks': {'1': {'summon': 'post', 'cooldown': 1}}}}");
    slay(world, place_foe(world, "jelly", vec2(200, 0)));
    assert_int_equal(world->tide->foes.count, 3);
    slay(world, place_foe(world, "jelly", vec2(200, 0)));
    assert_int_equal(world->tide->foes.count, 5);
    foe_remove(world->tide, 0);
    foe_remove(world->tide, 0);
    place_foe(world, "witch", vec2(-200, 0));
    step_seconds(world, 5);
    assert_true(world->tide->foes.count == 5 && world->tide->state.peak_foes == 5);
    const char *cycle = json("{'tide': {'foes': {'post': {'splits_into': 'post'}}}}");
    assert_contains(try_tables(&TIDE_SCHEMA, tide_base(), cycle, strlen(cycle)).problems,
                    "splitting into itself");
}

static void a_bomb_is_shown_for_all_of_its_fuse(void **state) {
    World *world;
    const Id brute =
        brute_in(&world, "'explodes': 'bomb'", "",
                 "'bomb': {'motion': 'lobbed', 'speed': 0, 'duration': 1, 'size': 300}");
    slay(world, brute);
    step_seconds(world, 0.9);
    assert_true(health_lost(world) == 0 && seen(world)->telegraphs.count == 1);
    step_seconds(world, 0.2);
    assert_true(health_lost(world) == 10 && seen(world)->telegraphs.count == 0);
}

static void phases_come_by_health_or_by_time_and_the_kill_is_of_the_first_row(void **state) {
    World *world;
    const Id foe = brute_in(&world,
                            "'speed': 0, 'rank': 'boss', 'phases': {'2': {'below': 0.5, 'foe': "
                            "'angry'}, '3': {'after': 10, 'foe': 'post'}}",
                            "'angry': {'speed': 10, 'radius': 20}", "");
    foe_take_damage(world->tide, 0, 50, 0, NO_ENTRY);
    step_seconds(world, 1);
    assert_int_equal(seen(world)->bosses[0].row, row_of(world, "foes", "brute"));
    foe_take_damage(world->tide, 0, 1, 0, NO_ENTRY);
    step_seconds(world, 2);
    assert_near(place_of(world, foe).x, 180, 0.1);
    assert_true(seen(world)->foes.rows[0].radius == 20 &&
                seen(world)->bosses[0].health_share == 0.49f);
    step_seconds(world, 7.1);
    assert_int_equal(seen(world)->bosses[0].row, row_of(world, "foes", "post"));
    slay(world, foe);
    assert_true(seen(world)->foe_tallies[row_of(world, "foes", "brute")].slain == 1 &&
                count_events(world->run, TIDE_BOSS_FELL) == 1);
}

static void a_prop_is_not_aimed_at_or_pushed_and_breaks_at_a_touch(void **state) {
    World *world = armed_world("'damage': 1",
                               "'pickups': {'coin': {'effect': 'coins'}}, 'foes': {'barrel': "
                               "{'rank': 'prop', 'damage': 50, 'xp': 0, 'drops': {'coin': 1}}}");
    const Id barrel = place_foe(world, "barrel", vec2(0, 100)),
             beside = place_foe(world, "post", vec2(5, 105)),
             target = place_foe(world, "post", vec2(0, -110));
    step_ticks(world, 30);
    assert_true(vec2_is_zero(vec2_sub(place_of(world, barrel), vec2(0, 100))) &&
                vec2_distance(place_of(world, beside), vec2(0, 100)) > 20);
    foe_remove(world->tide, store_find(&world->tide->foes, beside));
    store_clear(&world->tide->attacks);
    const double before = damage_to(world, barrel);
    step_seconds(world, 2);
    assert_true(damage_to(world, barrel) == before && damage_to(world, target) > 0);
    world->hero->pose.now = vec2(0, 100);
    step_seconds(world, 0.5);
    assert_true(world->tide->state.run_stats.props == 1 && world->tide->state.kills == 0 &&
                world->tide->state.coins == 1 && health_lost(world) == 0);
}

RUN_TESTS(TEST(a_charge_stands_first_and_then_runs_the_path_that_it_showed),
          TEST(a_foe_keeps_its_distance_whether_it_starts_near_or_far),
          TEST(a_flock_sweeps_past_in_line_and_leaves_no_kill),
          TEST(every_shape_of_attack_hurts_only_after_its_telegraph_and_only_within_it),
          TEST(no_attack_comes_from_out_of_range_or_off_screen_and_freezing_interrupts_one),
          TEST(a_summons_stops_at_its_own_limit), TEST(splits_and_summons_count_against_max_alive),
          TEST(a_bomb_is_shown_for_all_of_its_fuse),
          TEST(phases_come_by_health_or_by_time_and_the_kill_is_of_the_first_row),
          TEST(a_prop_is_not_aimed_at_or_pushed_and_breaks_at_a_touch))
