/* Ember Tide's coins, shop, feats and unlocks. None of it needs a window. */
#include "support/tide_world.h"

#include "progress/tide/earnings.h"
#include "progress/tide/measures.h"
#include "progress/tide/unlocks.h"
#include "tide/foes/damage.h"
#include "tide/heroes/heroes.h"

static void release_profile(void *profile) {
    profile_release(profile);
}

static Progress new_progress(const World *world) {
    return (Progress){test_defer(release_profile, ARENA_NEW(test_arena(), Profile)),
                      world->tide->tables};
}

static bool collect(Earnings *earnings, World *world, unsigned local_players) {
    step_ticks(world, 1);
    return earnings_collect(earnings, run_snapshot(world->run), local_players);
}

static void slay(World *world, int count) {
    for (int i = 0; i < count; i++)
        foe_take_damage(world->tide,
                        store_find(&world->tide->foes, place_foe(world, "post", vec2(300, 0))), 1e9,
                        0, NO_ENTRY);
}

static void a_run_is_paid_once_however_often_it_is_collected_or_continued(void **state) {
    World *world = quiet_world("");
    const Progress progress = new_progress(world);
    Earnings earnings = earnings_begin(progress, "first", test_arena());
    hero_earn(world->tide, world->hero, 30.5);
    assert_true(collect(&earnings, world, 1));
    assert_false(collect(&earnings, world, 1));
    assert_int_equal(progress_coins(progress), 30);

    earnings = earnings_begin(progress, "first", test_arena());
    hero_earn(world->tide, world->hero, 9.5);
    collect(&earnings, world, 1);
    assert_int_equal(progress_coins(progress), 40);

    earnings = earnings_begin(progress, "second", test_arena());
    collect(&earnings, world, 1);
    assert_int_equal(progress_coins(progress), 80);
}

static const char FEATS[] = "'charms': {'bead': {}}, 'feats': {"
                            "'in_all': {'measure': 'kills', 'goal': 5, 'total': true, 'unlocks': "
                            "{'coins': 100, 'charm': 'bead'}},"
                            "'at_once': {'measure': 'kills', 'goal': 5}}";

static void a_total_adds_up_over_runs_and_its_feat_pays_and_unlocks_once(void **state) {
    const Progress progress = new_progress(quiet_world(FEATS));
    for (int run = 1; run <= 3; run++) {
        World *world = quiet_world(FEATS);
        Earnings earnings =
            earnings_begin(progress, short_string("run-%d", run).text, test_arena());
        slay(world, 3);
        collect(&earnings, world, 1);
        assert_int_equal(earnings.feat_count, run == 2);
        assert_int_equal(progress_coins(progress), run >= 2 ? 100 : 0);
        assert_int_equal(progress_locking_feat(progress, LOCKABLE_CHARM, 0) == NO_ROW, run >= 2);
        assert_int_equal(progress_get(progress, "count", "at_once"), 3);
        assert_int_equal(progress_get(progress, "foes", "post"), 3 * run);
        Setup next = {0};
        progress_add_to_setup(progress, &next, test_arena());
        assert_string_equal(setup_get(&next, "locked"), run >= 2 ? "none" : "in_all");
    }
}

static void only_the_heroes_at_this_machine_earn_its_feats(void **state) {
    World *world = party_world(2, 1, "'feats': {'strong': {'measure': 'damage', 'goal': 500}}");
    const Progress progress = new_progress(world);
    Earnings earnings = earnings_begin(progress, "run", test_arena());
    slay(world, 1);
    collect(&earnings, world, 1u << 1);
    assert_false(progress_has_feat(progress, 0));
    collect(&earnings, world, 1u << 0);
    assert_true(progress_has_feat(progress, 0));
}

static void the_shop_sells_up_to_the_top_level_and_the_last_coin(void **state) {
    const Progress progress =
        new_progress(quiet_world("'shop': {'a': {'max_level': 2, 'price': 10, 'price_step': 5}}"));
    progress_earn(progress, 24);
    assert_true(progress_buy(progress, 0));
    assert_false(progress_buy(progress, 0));
    progress_earn(progress, 101);
    assert_true(progress_buy(progress, 0));
    assert_false(progress_buy(progress, 0));
    assert_true(progress_shop_level(progress, 0) == 2 && progress_coins(progress) == 100);
}

static void a_row_that_sorts_first_or_a_new_price_changes_nothing_that_was_bought(void **state) {
    Profile profile = {0};
    const TideTables *before = content_tables(shipped_content("{}"), &TIDE_SCHEMA).rows,
                     *after = content_tables(
                                  shipped_content(json(
                                      "{'tide': {'shop': {'aaa': {}, 'armour': {'price': 1}}}}")),
                                  &TIDE_SCHEMA)
                                  .rows;
    progress_earn((Progress){&profile, before}, 5000);
    assert_true(progress_buy((Progress){&profile, before},
                             table_find(TIDE_SCHEMA.desc, before, "shop", "armour")));
    const Progress progress = {&profile, after};
    Setup setup = {0};
    progress_add_to_setup(progress, &setup, test_arena());
    assert_string_equal(setup_get(&setup, "shop"), "armour");
    assert_true(progress_refund(progress, table_find(TIDE_SCHEMA.desc, after, "shop", "armour")));
    assert_int_equal(progress_coins(progress), 5000);
    profile_release(&profile);
}

static void each_measure_reads_its_own_count(void **state) {
    const TideTables *tables = content_tables(shipped_content("{}"), &TIDE_SCHEMA).rows;
#define ROW(table, id) table_find(TIDE_SCHEMA.desc, tables, table, id)
    FoeTally *tallies = ARENA_ARRAY(test_arena(), FoeTally, tables->foes.count);
    int64_t *taken = ARENA_ARRAY(test_arena(), int64_t, tables->pickups.count);
    tallies[ROW("foes", "cairn")].slain = 21;
    taken[ROW("pickups", "chest_wood")] = 2, taken[ROW("pickups", "chest_gold")] = 1,
                         taken[ROW("pickups", "shrine_life")] = 4;
    TideSnapshot seen = {
        tables,
        {.clock.now = (GameTime)90 * SECOND, .kills = 50, .peak_foes = 60},
        .danger = 2,
        .level = 9,
        .coins = 70,
        .run_stats = {11, 12, 13, .biggest_blow = 15, .longest_unhurt = (GameTime)14 * SECOND},
        .foe_tallies = tallies,
        .pickups_taken = taken};
    seen.heroes[0] = (HeroSnapshot){
        .hand.weapons = {{{ROW("weapons", "sunlance"), 1, ROW("weapons", "ember_bolt")}}, 1},
        .damage_by_slot = {500},
        .other_damage = 5};
    const FeatRow any = {.hero = NO_ROW,
                         .stage = NO_ROW,
                         .danger = NO_ROW,
                         .weapon = NO_ROW,
                         .charm = NO_ROW,
                         .foe = NO_ROW,
                         .pickup = NO_ROW,
                         .family = NO_ROW,
                         .condition.value = 1};
    const double expected[] = {90, 9, 50, 70, 11, 12, 8, 505, 7, 3, 4, 13, 60, 14, 15};
    FeatRow feat = any;
    for (feat.measure = 0; feat.measure < COUNT_OF(expected); feat.measure++)
        assert_near(measure_feat(&seen, 0, &feat), expected[feat.measure], 0);
#define EXPECT(kind, field, row, count)                                                            \
    feat = any, feat.measure = (kind), feat.field = (row),                                         \
    assert_near(measure_feat(&seen, 0, &feat), count, 0)
    EXPECT(MEASURE_KILLS, foe, ROW("foes", "cairn"), 21);
    EXPECT(MEASURE_ITEM_LEVEL, weapon, ROW("weapons", "sunlance"), 1);
    EXPECT(MEASURE_DAMAGE, weapon, ROW("weapons", "ember_bolt"), 500);
    EXPECT(MEASURE_DAMAGE, weapon, ROW("weapons", "anchor"), 0);
    EXPECT(MEASURE_PICKUPS, pickup, ROW("pickups", "chest_gold"), 1);
    EXPECT(MEASURE_WINS, danger, 1, 11);
    EXPECT(MEASURE_WINS, danger, 3, 0);
    EXPECT(MEASURE_WINS, hero, 1, 0);
    EXPECT(MEASURE_WINS, stage, 1, 0);
}

RUN_TESTS(TEST(a_run_is_paid_once_however_often_it_is_collected_or_continued),
          TEST(a_total_adds_up_over_runs_and_its_feat_pays_and_unlocks_once),
          TEST(only_the_heroes_at_this_machine_earn_its_feats),
          TEST(the_shop_sells_up_to_the_top_level_and_the_last_coin),
          TEST(a_row_that_sorts_first_or_a_new_price_changes_nothing_that_was_bought),
          TEST(each_measure_reads_its_own_count))
