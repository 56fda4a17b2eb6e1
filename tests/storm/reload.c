/* What a practice run keeps when its tables are reloaded. screens/modding.c tests the rest. */
#include "support/storm_world.h"

#include "storm/ships.h"

#define GUN "{'barrels': {'1': {}}}"

static const char *gun_after_reload(Flight *old, const char *tables) {
    const Flight *flight = quiet_flight(tables);
    run_carry_over(flight->run, old->run);
    return flight->storm->tables->guns.rows[flight->ship->gun].id;
}

static void a_granted_gun_outlasts_a_new_row(void **state) {
    Flight *flight = quiet_flight("'guns': {'zap': " GUN "}");
    ship_take_gun(flight->storm, flight->ship,
                  table_find(STORM_SCHEMA.desc, flight->storm->tables, "guns", "zap"));
    assert_string_equal(gun_after_reload(flight, "'guns': {'arc': " GUN ", 'zap': " GUN "}"),
                        "zap");
    assert_string_equal(gun_after_reload(flight, ""), "pea");
}

static void the_starting_gun_follows_the_new_tables(void **state) {
    assert_string_equal(gun_after_reload(quiet_flight(""), "'guns': {'arc': " GUN
                                                           "}, 'modes': {'test': {'gun': 'arc'}}"),
                        "arc");
}

RUN_TESTS(TEST(a_granted_gun_outlasts_a_new_row), TEST(the_starting_gun_follows_the_new_tables))
