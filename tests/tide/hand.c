#include "support/tide_world.h"
#include "tide/weapons/weapon_power.h"

static const char TABLES[] = "'rules': {'max_haste': 0.5},"
                             "'heroes': {'hero': {'stats': {'might': 0.1}}},"
                             "'charms': {'a': {'stats': {'might': 0.1, 'haste': 0.2}}, 'b': "
                             "{'stats': {'might': 0.37}}, 'c': {'stats': {'might': 1e-7}}},"
                             "'weapons': {'gun': {'damage': 10, 'cooldown': 2, 'size': 10, "
                             "'speed': 100, 'duration': 1, 'range': 50,"
                             "  'levels': {'2': {'damage': 5}, '3': {'damage': 1, 'cooldown': "
                             "-9}}}, 'ring': {'like': 'gun', 'shape': 'orbit'}}";

static void charms_add_up_whatever_the_order_of_picks(void **state) {
    const TideTables *tables = quiet_world(TABLES)->tide->tables;
    Hand forwards = hand_starting(tables, 0), backwards = forwards;
    for (int row = 0; row < 3; row++) {
        slots_put(&forwards.charms, row, 2);
        slots_put(&backwards.charms, 2 - row, 2);
    }
    const float might = hand_stats(tables, &forwards).of[STAT_MIGHT];
    assert_near(might, 0.1 + 0.2 + 0.74, 1e-5);
    assert_near(hand_stats(tables, &backwards).of[STAT_MIGHT], might, 0);
}

static void cooldown_reduction_has_a_cap(void **state) {
    const TideTables *tables = quiet_world(TABLES)->tide->tables;
    Hand hand = hand_starting(tables, 0);
    const double cooldowns[] = {1.6, 1.2, 1, 1};
    for (int level = 1; level <= 4; level++) {
        slots_put(&hand.charms, 0, level);
        const Stats stats = hand_stats(tables, &hand);
        assert_near(weapon_power(tables, 0, &(FormulaScope){.level = 1}, &stats).of[POWER_COOLDOWN],
                    cooldowns[level - 1], 1e-6);
    }
}

static void each_level_adds_to_a_weapon_within_its_range(void **state) {
    const TideTables *tables = quiet_world(TABLES)->tide->tables;
    const Stats none = {{0}};
    assert_near(weapon_power(tables, 0, &(FormulaScope){.level = 2}, &none).of[POWER_DAMAGE], 15,
                0);
    assert_near(weapon_power(tables, 0, &(FormulaScope){.level = 3}, &none).of[POWER_DAMAGE], 16,
                0);
    assert_near(weapon_power(tables, 0, &(FormulaScope){.level = 3}, &none).of[POWER_COOLDOWN],
                0.01, 1e-6);
}

static void each_stat_reaches_its_own_number(void **state) {
    const TideTables *tables = quiet_world(TABLES)->tide->tables;
    const Stats stats = {{[STAT_MIGHT] = 0.5f,
                          [STAT_AREA] = 1,
                          [STAT_AMOUNT] = 2,
                          [STAT_DURATION] = 3,
                          [STAT_SHOT_SPEED] = 0.25f,
                          [STAT_CRITICAL] = 0.125f}};
    const Power power = weapon_power(tables, 0, &(FormulaScope){.level = 1}, &stats);
    const float expected[POWER_COUNT] = {
        [POWER_DAMAGE] = 15, [POWER_SIZE] = 20,         [POWER_AMOUNT] = 3, [POWER_DURATION] = 4,
        [POWER_SPEED] = 125, [POWER_CRITICAL] = 0.125f, [POWER_RANGE] = 50};
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++)
        if (expected[kind] != 0) assert_near(power.of[kind], expected[kind], 0);
    assert_near(weapon_power(tables, 1, &(FormulaScope){.level = 1}, &stats).of[POWER_RANGE], 100,
                0);
}

RUN_TESTS(TEST(charms_add_up_whatever_the_order_of_picks), TEST(cooldown_reduction_has_a_cap),
          TEST(each_level_adds_to_a_weapon_within_its_range),
          TEST(each_stat_reaches_its_own_number))
