/* Rerolls, skips, banishing, locks and chests. */
#include "support/tide_world.h"

#include "tide/heroes/draft.h"
#include "tide/stage/drops.h"
#include "tide/tide.h"

static const char ITEMS[] = "'rules': {'rerolls': 1, 'skips': 1, 'banishes': 1, 'skip_coins': 7, "
                            "'xp_first': 1, 'xp_step': 0},"
                            "'charms': {'a': {}, 'b': {}, 'c': {}, 'd': {}, 'e': {}, 'f': {}}";

static World *drafting(uint64_t seed, const char *more, int levels) {
    World *world = party_world(1, seed, json("%s, %s", ITEMS, more));
    world->tide->state.xp = levels;
    step_ticks(world, 1);
    return world;
}

static unsigned offered(const World *world) {
    unsigned rows = 0;
    for (int i = 0; i < world->tide->state.draft.count; i++)
        rows |= 1u << world->tide->state.draft.offers[i].row;
    return rows;
}

static void a_reroll_brings_other_offers_as_often_as_there_are_rerolls(void **state) {
    World *world = drafting(1, "'heroes': {'hero': {'stats': {'rerolls': 1}}}", 1);
    for (int roll = 0; roll < 3; roll++) {
        const unsigned before = offered(world);
        give_command(world, 0, COMMAND_REROLL, 0);
        assert_int_equal(offered(world), roll < 2 ? before ^ 63 : before);
    }
}

static void a_skip_pays_coins_and_uses_up_one_draft(void **state) {
    World *world = drafting(1, "", 2);
    give_command(world, 0, COMMAND_SKIP, 0);
    give_command(world, 0, COMMAND_SKIP, 0);
    assert_true(world->tide->state.coins == 7 && world->hero->drafts_owed == 1 &&
                world->hero->hand.charms.count == 0);
}

static void what_is_banished_gives_up_its_place_and_never_comes_back(void **state) {
    for (int seed = 0; seed < 10; seed++) {
        World *world = drafting(seed, "", 20);
        const Draft *draft = &world->tide->state.draft, before = *draft;
        give_command(world, 0, COMMAND_BANISH, 1);
        assert_true(draft->count == 3 && draft->offers[0].row == before.offers[0].row &&
                    draft->offers[2].row == before.offers[2].row);
        for (int level = 0; level < 20; level++) {
            assert_false(offered(world) & 1u << before.offers[1].row);
            give_command(world, 0, COMMAND_PICK, 0);
        }
    }
}

static void a_locked_item_is_offered_only_if_held_or_unlocked_by_another_feat(void **state) {
    const Tables tables = load_tables(
        &TIDE_SCHEMA, tide_base(),
        json("{'tide': {'heroes': {'hero': {'charms': {'held': 1}}},"
             "'charms': {'held': {}, 'locked': {}, 'twice': {}}, 'feats': {"
             "'f1': {'measure': 'wins', 'unlocks': {'charm': 'held'}}, 'f2': {'measure': 'wins', "
             "'unlocks': {'charm': 'locked'}},"
             "'f3': {'measure': 'wins', 'unlocks': {'charm': 'twice'}}, 'f4': {'like': 'f3'}}}}"));
    Setup setup = {.players = 1};
    setup_set(&setup, test_arena(), "locked", "f4,f1,f2");
    World world = {start_drive(&TIDE_GAME, tables, setup, SEAT_PLAYER)->run};
    world.tide = world.run->state;
    world.tide->state.xp = 5;
    step_ticks(&world, 1);
    assert_int_equal(offered(&world), 5);
}

static void a_chest_raises_what_is_held_evolves_what_it_can_and_then_gives_coins(void **state) {
    World *world = quiet_world(
        "'rules': {'spoils_coins': 20}, 'heroes': {'hero': {'weapon': 'gun', 'charms': {'key': "
        "1}}},"
        "'weapons': {'gun': {'levels': {'2': {}, '3': {}}}, 'cannon': {}, 'other': {}}, 'charms': "
        "{'key': {'max_level': 1}},"
        "'evolutions': {'e': {'weapon': 'gun', 'charm': 'key', 'into': 'cannon'}}, 'pickups': "
        "{'chest': {'effect': 'chest', 'value': 5, 'coins': 3, 'landmark': true}}");
    pickups_drop(world->tide, 0, vec2(0, 0));
    pickups_drop(world->tide, 0, vec2(0, 0));
    step_ticks(world, 5);
    assert_true(run_status(world->run).waiting && world->hero->hand.weapons.held[0].level == 1);
    give_command(world, 0, COMMAND_PICK, 0);
    assert_true(world->hero->hand.weapons.count == 1 &&
                world->hero->hand.weapons.held[0].row == row_of(world, "weapons", "cannon"));
    assert_near(world->tide->state.coins, 43, 0);
    step_ticks(world, 5);
    give_command(world, 0, COMMAND_PICK, 0);
    assert_near(world->tide->state.coins, 146, 0);
}

RUN_TESTS(TEST(a_reroll_brings_other_offers_as_often_as_there_are_rerolls),
          TEST(a_skip_pays_coins_and_uses_up_one_draft),
          TEST(what_is_banished_gives_up_its_place_and_never_comes_back),
          TEST(a_locked_item_is_offered_only_if_held_or_unlocked_by_another_feat),
          TEST(a_chest_raises_what_is_held_evolves_what_it_can_and_then_gives_coins))
