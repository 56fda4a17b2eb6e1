/* What a practice run keeps when its tables are reloaded. screens/modding.c tests the rest. */
#include "support/tide_world.h"

static World *reloaded(World *old, const char *tables) {
    World *world = quiet_world(tables);
    run_carry_over(world->run, old->run);
    return world;
}

static void a_stages_stats_are_reloaded_and_a_shrines_are_kept(void **state) {
    World *world = quiet_world("'stages': {'field': {'stats': {'might': 1}}}");
    world->hero->hand.bonuses.of[STAT_MIGHT] += 0.5f;
    world = reloaded(world, "'stages': {'field': {'stats': {'might': 2}}}");
    assert_near(world->hero->stats.of[STAT_MIGHT], 2.5, 0);
    world = reloaded(world, "'stages': {'field': {'stats': {'might': 4}}}, 'charms': {'new': {}}");
    assert_near(world->hero->stats.of[STAT_MIGHT], 4.5, 0);
}

RUN_TESTS(TEST(a_stages_stats_are_reloaded_and_a_shrines_are_kept))
