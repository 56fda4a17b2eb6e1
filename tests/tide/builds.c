/* Relic drafts, perks, kinship, pairings and challenges. */
#include "support/tide_world.h"

#include "tide/heroes/draft.h"
#include "tide/heroes/loadout.h"
#include "tide/tide.h"

static const char RELICS[] = "'stages': {'field': {'seconds': 30, 'boss': 'post', 'relic_drafts': "
                             "3}}, 'rules': {'rerolls': 1, 'banishes': 3},"
                             "'relics': {'a': {'stats': {'might': 1}}, 'b': {}, 'c': {}, 'late': "
                             "{'if': 'time > 5'}, 'never': {'weight': 0}}";

static Setup setup_with(const char *option, const char *value) {
    Setup setup = {.seed = 1, .players = 1};
    setup_set(&setup, test_arena(), option, value);
    return setup;
}

static const Draft *draft_of(const World *world) {
    return &world->tide->state.draft;
}

static bool offers(const World *world, const char *relic) {
    for (int i = 0; i < draft_of(world)->count; i++)
        if (draft_of(world)->offers[i].row == row_of(world, "relics", relic)) return true;
    return false;
}

static double seconds_of_next_draft(World *world) {
    for (int ticks = 0; ticks < 60 * 40 && !run_status(world->run).waiting; ticks++)
        step_ticks(world, 1);
    return run_status(world->run).waiting ? time_to_seconds(tide_now(world->tide)) : -1;
}

static void a_relic_is_chosen_at_the_start_and_after_each_third(void **state) {
    World *world = quiet_world(RELICS);
    for (int third = 0; third < 3; third++) {
        assert_near(seconds_of_next_draft(world), 10 * third, 0.02);
        assert_true(draft_is_of_relics(draft_of(world)));
        assert_int_equal(draft_of(world)->count, third == 2 ? 2 : 3);
        assert_false(offers(world, "never") || (third == 0 && offers(world, "late")));
        give_command(world, 0, COMMAND_PICK, 0);
        assert_int_equal(world->hero->hand.relics.count, third + 1);
    }
    assert_near(seconds_of_next_draft(world), -1, 0);
}

static void each_hero_of_a_party_chooses_a_relic(void **state) {
    World *world = party_world(3, 1, RELICS);
    for (int player = 0; player < 3; player++) {
        assert_int_equal(world->tide->state.drafting, player);
        give_command(world, player, COMMAND_PICK, 0);
        assert_int_equal(world->tide->state.heroes[player].hand.relics.count, 1);
    }
    assert_false(run_status(world->run).waiting);
}

static void refusing_a_relic_is_free_and_earns_nothing(void **state) {
    World *world = quiet_world(RELICS);
    give_command(world, 0, COMMAND_SKIP, 0);
    assert_true(world->hero->hand.relics.count == 0 && world->tide->state.coins == 0 &&
                world->hero->draft_actions_used.skips == 0);
    assert_near(seconds_of_next_draft(world), 10, 0.02);
}

static void a_reroll_keeps_to_relics_and_banishing_the_last_ends_the_draft(void **state) {
    World *world = quiet_world(RELICS);
    give_command(world, 0, COMMAND_REROLL, 0);
    for (int left = 3; left > 0; left--) {
        assert_true(run_status(world->run).waiting && draft_is_of_relics(draft_of(world)));
        assert_int_equal(draft_of(world)->count, left);
        give_command(world, 0, COMMAND_BANISH, 0);
    }
    assert_near(seconds_of_next_draft(world), 10, 0.02);
    assert_true(draft_of(world)->count == 1 && offers(world, "late"));
}

static void the_options_give_a_first_relic_lock_one_or_leave_them_all_out(void **state) {
    World *given = world_of(setup_with("relic", "a"), RELICS);
    assert_near(given->hero->stats.of[STAT_MIGHT], 1, 0);
    assert_near(seconds_of_next_draft(given), 10, 0.02);
    assert_near(seconds_of_next_draft(world_of(setup_with("no-relics", "1"), RELICS)), -1, 0);
    const World *locked = world_of(
        setup_with("locked", "key"),
        json("%s, 'feats': {'key': {'measure': 'wins', 'unlocks': {'relic': 'a'}}}", RELICS));
    assert_true(draft_of(locked)->count == 2 && !offers(locked, "a"));
}

static void perks_fill_a_draft_and_a_chest_that_have_too_little_else(void **state) {
    World *world = quiet_world("'charms': {'last': {'max_level': 1}}, 'pickups': {'chest': "
                               "{'effect': 'chest', 'value': 1}},"
                               "'perks': {'a': {'stats': {'might': 0.1}}, 'b': {'like': 'a'}, "
                               "'picky': {'if': 'hero.weapons > 0'}}");
    for (int round = 0; round < 5; round++) {
        world->hero->drafts_owed = 1;
        step_ticks(world, 1);
        assert_int_equal(draft_of(world)->count, round ? 2 : 3);
        assert_int_equal(draft_of(world)->offers[0].kind, round ? OFFER_PERK : OFFER_CHARM);
        give_command(world, 0, COMMAND_PICK, 0);
    }
    assert_near(world->hero->stats.of[STAT_MIGHT], 0.4, 1e-6);
    assert_int_equal(world->tide->state.run_stats.empty_drafts, 0);
    world->hero->chest = row_of(world, "pickups", "chest");
    step_ticks(world, 1);
    assert_int_equal(draft_of(world)->offers[0].kind, OFFER_PERK);
}

static void kinship_favours_the_items_that_share_a_tag_with_the_hand(void **state) {
    enum { DEALS = 2000 };
    World *world = quiet_world("'rules': {'kinship': 2}, 'heroes': {'hero': {'tags': ['fire']}}, "
                               "'charms': {'kin': {'tags': ['fire']}, 'other': {}}");
    const Dealer dealer = {world->tide->tables, .random = &world->tide->state.drafts};
    int kin = 0;
    for (int i = 0; i < DEALS; i++)
        kin +=
            draft_deal(dealer, &world->hero->hand).offers[0].row == row_of(world, "charms", "kin");
    assert_near((double)kin / DEALS, 0.75, 0.03);
}

static void a_pairing_acts_for_as_long_as_the_hand_meets_its_needs(void **state) {
    World *world = quiet_world(
        "'families': {'fire': {}, 'brine': {}}, 'charms': {'coal': {'tags': ['fire']}}, 'relics': "
        "{'kettle': {'tags': ['fire', 'brine']}},"
        "'pairings': {'steam': {'needs': {'fire': 2, 'brine': 1}, 'stats': {'might': 0.5},"
        "  'triggers': {'pay': {'on': 'start', 'do': {'1': {'effect': 'grant', 'resource': "
        "'coins', 'amount': 7}}}}}}");
    const Offer coal = {OFFER_CHARM, 0};
    hero_add_levels(world->tide, world->hero, coal, 5);
    assert_near(world->hero->stats.of[STAT_MIGHT], 0, 0);
    hero_add_levels(world->tide, world->hero, (Offer){OFFER_RELIC, 0}, 1);
    step_ticks(world, 3);
    assert_true(world->hero->stats.of[STAT_MIGHT] == 0.5f && world->tide->state.coins == 7);
    hero_add_levels(world->tide, world->hero, coal, -5);
    assert_near(world->hero->stats.of[STAT_MIGHT], 0, 0);
}

static const char CHALLENGE[] =
    "'heroes': {'odd': {}}, 'families': {'fire': {}}, 'weapons': {'torch': {'tags': ['fire']}, "
    "'club': {}},"
    "'shop': {'vigour': {'max_level': 4, 'stats': {'health': 10}}}, 'feats': {'dare': {'measure': "
    "'wins', 'challenge': 'dare'}},"
    "'challenges': {'dare': {'hero': 'odd', 'family': 'fire', 'stats': {'armour': 3}, 'triggers': "
    "{'end': {'on': 'timer', 'at': 2, 'do': {'1': {'effect': 'win'}}}}}}";

static void a_challenge_fixes_the_setup_and_adds_its_rules(void **state) {
    World *world = world_of(setup_with("challenge", "dare"), CHALLENGE);
    assert_int_equal(world->hero->hand.hero, row_of(world, "heroes", "odd"));
    assert_true(world->hero->stats.of[STAT_ARMOUR] == 3 &&
                world->hero->stats.of[STAT_HEALTH] == 20);
    world->hero->drafts_owed = 1;
    step_ticks(world, 1);
    assert_true(draft_of(world)->count == 1 &&
                draft_of(world)->offers[0].row == row_of(world, "weapons", "torch"));
    give_command(world, 0, COMMAND_PICK, 0);
    step_seconds(world, 2.1);
    assert_int_equal(run_status(world->run).outcome, OUTCOME_WON);

    Setup setup = setup_with("challenge", "dare");
    Error error;
    setup_set(&setup, test_arena(), "shop", "full");
    assert_false(TIDE_GAME.resolve_setup(world->run->tables, &setup, test_arena(), &error));
    assert_contains(error.message, "takes no --shop");
}

static void a_pilot_with_a_family_takes_its_members(void **state) {
    for (int nth = 0; nth < 2; nth++) {
        const char *const tag = nth ? "frost" : "fire";
        World *world = quiet_world(
            "'weapons': {'fire': {'tags': ['fire']}, 'frost': {'tags': ['frost']}, 'club': {}}");
        world->hero->drafts_owed = 1;
        step_ticks(world, 1);
        const Command command =
            run_advise(world->run, &(Pilot){.briefing.family = symbol_key(tag)}, 0).command;
        assert_int_equal(draft_of(world)->offers[command.argument].row,
                         row_of(world, "weapons", tag));
    }
}

static void a_players_status_reads_its_own_stacks_when_there_is_no_foe(void **state) {
    World *world =
        quiet_world("'statuses': {'owed': {'stacks': 9, 'seconds': 0, 'triggers': {'pay': {'on': "
                    "'timer', 'every': 1, 'do': {'1': {'effect': 'damage', 'to': 'self', 'amount': "
                    "'stacks(\\u0027owed\\u0027)'}}}}}},"
                    "'heroes': {'hero': {'triggers': {'borrow': {'on': 'start', 'do': {'1': "
                    "{'effect': 'status', 'to': 'self', 'status': 'owed', 'amount': 4}}}}}}");
    step_seconds(world, 1.5);
    assert_near(health_lost(world), 4, 0);
}

RUN_TESTS(TEST(a_relic_is_chosen_at_the_start_and_after_each_third),
          TEST(each_hero_of_a_party_chooses_a_relic),
          TEST(refusing_a_relic_is_free_and_earns_nothing),
          TEST(a_reroll_keeps_to_relics_and_banishing_the_last_ends_the_draft),
          TEST(the_options_give_a_first_relic_lock_one_or_leave_them_all_out),
          TEST(perks_fill_a_draft_and_a_chest_that_have_too_little_else),
          TEST(kinship_favours_the_items_that_share_a_tag_with_the_hand),
          TEST(a_pairing_acts_for_as_long_as_the_hand_meets_its_needs),
          TEST(a_challenge_fixes_the_setup_and_adds_its_rules),
          TEST(a_pilot_with_a_family_takes_its_members),
          TEST(a_players_status_reads_its_own_stacks_when_there_is_no_foe))
