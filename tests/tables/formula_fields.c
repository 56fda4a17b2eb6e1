/* Formulas as the values of fields: where they are accepted, and how they are dumped and hashed. */
#include "support/storm_world.h"
#include "support/tide_world.h"
#include "tables/dump.h"
#include "tide/tide.h"

/* Loads the members of a mod's game object. A formula puts backquotes round an id. */
static Loaded try_game(const Schema *schema, const char *members) {
    char *mod = arena_copy_text(test_arena(), json("{'%s': {%s}}", schema->id, members));
    for (char *at = mod; (at = strchr(at, '`'));) *at = '\'';
    return try_tables(schema, schema == &TIDE_SCHEMA ? tide_base() : storm_base(), mod,
                      strlen(mod));
}

static Tables tide_with(const char *members) {
    const Loaded loaded = try_game(&TIDE_SCHEMA, members);
    assert_string_equal(loaded.problems, "");
    return loaded.tables;
}

static Tables charm_with(const char *fields) {
    return tide_with(json("'charms': {'purse': {%s}}", fields));
}

static const CharmRow *charm_of(Tables tables) {
    return ((const TideTables *)tables.rows)->charms.rows;
}

static Tables chance_with(const char *value) {
    return charm_with(json("'triggers': {'t': {'on': 'hit', 'heal': 1, 'chance': %s}}", value));
}

static Number chance_of(const char *value) {
    return charm_of(chance_with(value))->triggers.rows[0].chance;
}

static void every_name_of_the_design_is_accepted_in_ember_tide(void **state) {
    static const char *const FORMULAS[] = {
        "0.5 * (1 - hero.health / hero.max_health) + 0.01 * hero.level",
        "foe.health < 0.2 * foe.max_health and not foe.boss or foe.elite",
        "min(1, 2) + max(1, 2) + abs(1) + floor(1) + clamp(1, 2, 3) + sqrt(1) % pow(1, 2)",
        "sin(1) + cos(1) + if(1, 2, 3) + random() + random(1, 2)",
        "time + level + hero.coins + hero.speed + hero.moving + stat.might + stat.armour",
        "foe.distance + attack.age + attack.hits + attack.number + event.amount + self.health",
        "hero.x + hero.y + hero.facing + hero.angle + foe.x + foe.y + foe.facing + foe.angle",
        "self.x + self.y + self.facing + self.angle + attack.x + attack.facing",
        "count(`fire`) + has(`charms.purse`) + stacks(`poison`) + counter(`combo`)",
        "foes_within(200) + has(`purse`) + stacks(`burn`)",
        "Hero.Health + MAX(TRUE, False) + has(\\'Charms.Purse\\')"};
    for (int i = 0; i < COUNT_OF(FORMULAS); i++) {
        const Tables tables = tide_with(
            json("'statuses': {'poison': {}}, 'charms': {'purse': {'triggers': {'t': {'on': 'hit',"
                 "'if': '%s', 'do': {'1': {'effect': 'damage', 'to': 'foe', 'amount': '%s'}}}}}}",
                 FORMULAS[i], FORMULAS[i]));
        assert_non_null(charm_of(tables)->triggers.rows[0].condition.formula);
    }
}

static void the_storm_names_its_ship_lives_bombs_and_multiplier(void **state) {
    const Loaded loaded = try_game(
        &STORM_SCHEMA, "'modes': {'test': {'triggers': {'t': {'on': 'kill', 'do': {'1': {'effect':"
                       "'score', 'amount': 'lives + bombs + multiplier + ship.lives + ship.bombs + "
                       "ship.multiplier + ship.x + ship.facing + hero.y + foe.health'}}}}}}");
    assert_string_equal(loaded.problems, "");
}

static void stats_weapons_and_waves_take_formulas(void **state) {
    const char *dump = dump_of(tide_with(
        "'charms': {'a': {'stats': {'might': 'level / 10'}}},"
        "'weapons': {'a': {'damage': '5 * level', 'size': '10 + attack.age'}}, 'waves': {'a': {"
        "'stage': 'field', 'foes': {'post': 1}, 'rate': 'time / 60', 'toughness': '1 + time'}}"));
    const char *const fields[] = {"'might': 'level / 10'", "'damage': '5 * level'",
                                  "'size': '10 + attack.age'", "'rate': 'time / 60'",
                                  "'toughness': '1 + time'"};
    for (int i = 0; i < COUNT_OF(fields); i++) assert_contains(dump, json("%s", fields[i]));
}

static void a_result_is_clamped_to_the_range_of_its_field(void **state) {
    const Number chance = chance_of("'level / 4 - 0.5'");
    assert_true(number_evaluate(chance, &(FormulaScope){.level = 1}) == 0);
    assert_true(number_evaluate(chance, &(FormulaScope){.level = 3}) == 0.25);
    assert_true(number_evaluate(chance, &(FormulaScope){.level = 9}) == 1);
}

static void a_number_in_quotes_is_still_that_number(void **state) {
    const char *const quoted[] = {"'0.25'", "' 0.25 '", "'+.25'", "'25E-2'"};
    for (int i = 0; i < COUNT_OF(quoted); i++) {
        assert_null(chance_of(quoted[i]).formula);
        assert_true(chance_of(quoted[i]).value == 0.25f);
        assert_int_equal(tables_hash(chance_with(quoted[i])), tables_hash(chance_with("0.25")));
    }
    assert_contains(
        try_game(&TIDE_SCHEMA, "'charms': {'a': {'stats': {'critical': '2'}}}").problems,
        "2 is out of range");
}

static void true_and_false_are_one_and_zero_with_or_without_quotes(void **state) {
    const FormulaScope scope = {0};
    assert_true(number_evaluate(chance_of("true"), &scope) == 1);
    assert_true(number_evaluate(chance_of("'true'"), &scope) == 1);
    assert_true(number_evaluate(chance_of("false"), &scope) == 0);
    assert_true(number_evaluate(chance_of("'false'"), &scope) == 0);
}

static void a_formula_survives_each_kind_of_dump_as_it_was_written(void **state) {
    const Tables tables = chance_with("' Level\\t/ 4 +\\nhas(\\'purse\\') * count(`a`)'");
    for (int compact = 0; compact < 2; compact++) {
        Bytes dump = {0};
        if (compact)
            tables_dump_compact(tables, &dump);
        else
            tables_dump(&tables, 1, DUMP_INDENTED, &dump);
        const Tables again = load_tables(&TIDE_SCHEMA, "{}", bytes_as_text(&dump));
        bytes_release(&dump);
        assert_string_equal(charm_of(again)->triggers.rows[0].chance.formula->text,
                            " Level\t/ 4 +\nhas(\"purse\") * count('a')");
        assert_int_equal(tables_hash(again), tables_hash(tables));
    }
}

static void a_replay_carries_its_formulas(void **state) {
    const Tables tables = tide_with(
        "'waves': {'w': {'stage': 'field', 'foes': {'post': 1}, 'rate': '2 + 5 * time'}},"
        "'heroes': {'hero': {'triggers': {'t': {'on': 'timer', 'every': 0.5, 'do': {'1': {"
        "'effect': 'damage', 'to': 'hero', 'amount': 'random(1, 2) + has(`heroes.hero`)'}}}}}}");
    Drive *drive = start_drive(&TIDE_GAME, tables, (Setup){.seed = 3, .players = 1}, SEAT_PLAYER);
    drive_record(drive);
    drive_until(drive, 3);
    const TideRun *run = drive->run->state;
    assert_true(run->foes.count > 10 && run->state.heroes[0].health < 100);
    assert_int_equal(verified_hash(drive_finish_recording(drive)), run_hash(drive->run));
}

static void the_hash_counts_a_formula_by_its_text(void **state) {
    const char *const values[] = {"1", "'(1)'", "'level'", "'level / 2'", "'level/2'", "'time'"};
    for (int i = 0; i < COUNT_OF(values); i++)
        for (int j = 0; j <= i; j++)
            assert_int_equal(
                tables_hash(chance_with(values[i])) == tables_hash(chance_with(values[j])), i == j);
}

static void tags_count_without_their_order_case_or_repeats(void **state) {
    const Tables tables = charm_with("'tags': ['ice', 'Fire', 'fire', 'b2']");
    assert_contains(dump_of(tables), json("'tags': ['b2', 'fire', 'ice']"));
    assert_int_equal(tables_hash(tables), tables_hash(charm_with("'tags': ['b2', 'fire', 'ice']")));
    assert_int_not_equal(tables_hash(tables), tables_hash(charm_with("'tags': ['b2', 'fire']")));
}

static void numbered_keys_come_first_and_then_names_in_byte_order(void **state) {
    static const char *const WRITTEN[] = {"b", "10", "a_b", "A-b", "2", "01", "1st", "ab", "1"};
    static const char *const SORTED[] = {"1", "2", "10", "01", "1st", "a-b", "a_b", "ab", "b"};
    const char *triggers = "", *effects = "";
    for (int i = 0; i < COUNT_OF(WRITTEN); i++)
        effects = json("%s'%s': {'effect': 'heal'},", effects, WRITTEN[i]);
    for (int i = 0; i < COUNT_OF(WRITTEN); i++)
        triggers = json("%s'%s': {'on': 'hit', 'do': {%s}},", triggers, WRITTEN[i], effects);
    const Triggers loaded = charm_of(charm_with(json("'triggers': {%s}", triggers)))->triggers;
    assert_int_equal(loaded.count, COUNT_OF(SORTED));
    for (int i = 0; i < COUNT_OF(SORTED); i++) {
        assert_string_equal(loaded.rows[i].id, SORTED[i]);
        assert_string_equal(loaded.rows[0].effects.rows[i].id, SORTED[i]);
    }
}

RUN_TESTS(TEST(every_name_of_the_design_is_accepted_in_ember_tide),
          TEST(the_storm_names_its_ship_lives_bombs_and_multiplier),
          TEST(stats_weapons_and_waves_take_formulas),
          TEST(a_result_is_clamped_to_the_range_of_its_field),
          TEST(a_number_in_quotes_is_still_that_number),
          TEST(true_and_false_are_one_and_zero_with_or_without_quotes),
          TEST(a_formula_survives_each_kind_of_dump_as_it_was_written),
          TEST(a_replay_carries_its_formulas), TEST(the_hash_counts_a_formula_by_its_text),
          TEST(tags_count_without_their_order_case_or_repeats),
          TEST(numbered_keys_come_first_and_then_names_in_byte_order))
