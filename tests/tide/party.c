/* What changes when there are several heroes. */
#include "support/tide_world.h"

static World *fallen_friend(const char *rules) {
    World *world = party_world(
        2, 1, short_string("'rules': {'rescue_time': 2, 'xp_first': 5, %s}", rules).text);
    world->tide->state.heroes[1].health = 0;
    return world;
}

static void a_nearby_teammate_revives_a_fallen_hero(void **state) {
    World *world = fallen_friend("'rescue_reach': 50");
    const Hero *fallen = &world->tide->state.heroes[1];
    step_seconds(world, 1.9);
    assert_false(hero_is_alive(fallen));
    step_seconds(world, 0.2);
    assert_near(fallen->health, 50, 0);
    assert_true(fallen->mercy_until > tide_now(world->tide));
    assert_int_equal(count_events(world->run, TIDE_REVIVED), 1);
}

static void an_abandoned_rescue_loses_its_progress(void **state) {
    World *world = fallen_friend("'rescue_reach': 50");
    step_seconds(world, 1);
    assert_near(world->tide->state.heroes[1].rescued, 0.5, 0.01);
    world->inputs[0].move.x = -127;
    step_seconds(world, 3);
    assert_near(world->tide->state.heroes[1].rescued, 0, 0);
    assert_int_equal(run_status(world->run).outcome, OUTCOME_ALIVE);
}

static void a_rescue_reach_of_zero_disables_rescues(void **state) {
    World *world = fallen_friend("'rescue_reach': 0");
    world->tide->state.heroes[1].pose = world->hero->pose;
    step_seconds(world, 5);
    assert_false(hero_is_alive(&world->tide->state.heroes[1]));
}

static void a_revived_hero_gets_the_drafts_that_it_missed(void **state) {
    World *world = fallen_friend("'rescue_reach': 50");
    world->tide->state.xp = 5;
    step_ticks(world, 1);
    give_command(world, 0, COMMAND_PICK, 0);
    assert_int_equal(world->tide->state.drafting, NO_PLAYER);
    step_seconds(world, 2.1);
    assert_int_equal(world->tide->state.drafting, 1);
}

static const char GROWING[] =
    "'rules': {'party_foes': 0.5, 'party_health': 0.25, 'party_boss_health': 1, 'party_xp': 1, "
    "'xp_first': 5},"
    "'foes': {'king': {'like': 'post', 'rank': 'boss'}},"
    "'waves': {'posts': {'stage': 'field', 'foes': {'post': 1}, 'rate': 10, 'max_alive': 30},"
    "          'kings': {'stage': 'field', 'foes': {'king': 1}, 'rate': 10, 'max_alive': 1}}";

static int alive(const World *world, const char *id) {
    return world->tide->foe_tallies[row_of(world, "foes", id)].alive;
}

static void waves_grow_with_the_party_but_bosses_only_in_health(void **state) {
    for (int players = 1; players <= 3; players += 2) {
        World *world = party_world(players, 1, GROWING);
        const double more = players - 1;
        step_seconds(world, 2);
        assert_near(alive(world, "post"), 1 + 20 * (1 + 0.5 * more), 1);
        step_seconds(world, 2);
        assert_near(alive(world, "post"), 30 * (1 + 0.5 * more), 0);
        assert_int_equal(alive(world, "king"), 1);
        for (int foe = 0; foe < world->tide->foes.count; foe++)
            assert_near(
                foe_at(world->tide, foe)->health,
                1000 * (1 + (foe_at(world->tide, foe)->rank == RANK_BOSS ? 1 : 0.25) * more), 0);
        world->tide->state.xp = 14;
        step_ticks(world, 1);
        assert_int_equal(world->tide->state.level, players == 1 ? 2 : 1);
    }
}

RUN_TESTS(TEST(a_nearby_teammate_revives_a_fallen_hero),
          TEST(an_abandoned_rescue_loses_its_progress),
          TEST(a_rescue_reach_of_zero_disables_rescues),
          TEST(a_revived_hero_gets_the_drafts_that_it_missed),
          TEST(waves_grow_with_the_party_but_bosses_only_in_health))
