#include "support/tide_world.h"

#include "tables/dump.h"

static Tables patched(const char *tables) {
    return load_tables(&TIDE_SCHEMA, tide_base(), json("{'tide': {%s}}", tables));
}

static const HeroRow *hero_in(Tables tables, const char *id) {
    const int row = table_find(TIDE_SCHEMA.desc, tables.rows, "heroes", id);
    assert_int_not_equal(row, NO_ROW);
    return &((const TideTables *)tables.rows)->heroes.rows[row];
}

static const char *problems_of(const char *mod) {
    return try_tables(&TIDE_SCHEMA, tide_base(), mod, strlen(mod)).problems;
}

static void a_patch_changes_only_what_it_names(void **state) {
    const HeroRow *hero = hero_in(patched("'heroes': {'hero': {'health': 999999999}}"), "hero");
    assert_near(hero->health, 999999999, 0);
    assert_near(hero->speed, 100, 0);
}

static void null_restores_a_default_or_deletes_a_row(void **state) {
    const Tables tables = patched("'heroes': {'hero': {'speed': null}}, 'foes': {'post': null}");
    assert_near(hero_in(tables, "hero")->speed, 150, 0);
    assert_int_equal(((const TideTables *)tables.rows)->foes.count, 0);
}

static void deleting_a_row_that_is_not_there_is_a_warning(void **state) {
    const char *mod = json("{'tide': {'foes': {'pots': null}}}");
    const Loaded loaded = try_tables(&TIDE_SCHEMA, tide_base(), mod, strlen(mod));
    assert_non_null(loaded.tables.rows);
    assert_contains(loaded.problems, "warning: tide.foes.pots: nothing to delete");
    assert_contains(loaded.problems, "did you mean \"post\"?");
}

static void like_copies_a_row_with_this_mods_edits_in_any_order(void **state) {
    const Tables tables = patched("'heroes': {'a': {'like': 'Z', 'radius': 7, 'health': null},"
                                  "'hero': {'health': 250}, 'z': {'like': 'hero', 'speed': 180}}");
    assert_near(hero_in(tables, "z")->health, 250, 0);
    assert_near(hero_in(tables, "a")->speed, 180, 0);
    assert_near(hero_in(tables, "a")->radius, 7, 0);
    assert_near(hero_in(tables, "a")->health, 100, 0);
    assert_near(hero_in(tables, "hero")->speed, 100, 0);
}

static void like_must_lead_to_another_row(void **state) {
    assert_contains(problems_of(json("{'tide': {'heroes': {'a': {'like': 'a'}}}}")),
                    "tide.heroes.a.like: \"a\" ends up like itself");
    assert_contains(
        problems_of(json("{'tide': {'heroes': {'a': {'like': 'b'}, 'b': {'like': 'a'}}}}")),
        "like itself");
    assert_contains(problems_of(json("{'tide': {'heroes': {'a': {'like': 'her'}}}}")),
                    "did you mean \"hero\"?");
    assert_contains(problems_of(json("{'tide': {'heroes': {'a': {'like': 3}}}}")),
                    "expected the id of a row");
}

static void replaces_empties_a_table_first(void **state) {
    const Tables tables =
        load_tables(&TIDE_SCHEMA, tide_base(),
                    json("{'replaces': ['tide.heroes'], 'tide': {'heroes': {'other': {}}}}"));
    assert_int_equal(((const TideTables *)tables.rows)->heroes.count, 1);
    assert_non_null(hero_in(tables, "other"));
    assert_contains(problems_of(json("{'replaces': ['heroes']}")), "there is no table \"heroes\"");
}

static void rows_are_ordered_by_id_and_not_by_position_in_the_file(void **state) {
    assert_string_equal(dump_of(patched("'charms': {'b': {}, 'a': {}}")),
                        dump_of(patched("'charms': {'A': {}, 'b': {}}")));
}

static void a_dump_is_a_mod_that_changes_nothing(void **state) {
    const Tables shipped = content_tables(shipped_content("{}"), &TIDE_SCHEMA);
    const char *dump = dump_of(shipped);
    assert_string_equal(dump_of(content_tables(shipped_content(dump), &TIDE_SCHEMA)), dump);
    assert_true(tables_hash(load_tables(&TIDE_SCHEMA, "{}", dump)) == tables_hash(shipped));
}

static void every_number_survives_a_dump(void **state) {
    Random random = {5};
    for (int round = 0; round < 100; round++) {
        const double health = 1 + (double)(random_bits(&random) >> 11) / 1e7;
        const double speed = pow(10, random_between(&random, -40, 3));
        const Tables first =
            patched(json("'heroes': {'hero': {'health': %.17g, 'speed': %.17g}}", health, speed));
        const HeroRow *again = hero_in(load_tables(&TIDE_SCHEMA, "{}", dump_of(first)), "hero");
        assert_true(again->health == health && again->speed == (float)speed);
    }
}

static void the_hash_covers_gameplay_fields_and_not_cosmetic_ones(void **state) {
    const uint64_t plain = tables_hash(patched(""));
    assert_true(tables_hash(patched("'heroes': {'hero': {'name': 'Ann', 'sprite_size': 9}}, "
                                    "'scenery': {'s': {'stage': 'field'}}")) == plain);
    assert_true(tables_hash(patched("'heroes': {'hero': {'stats': {'luck': 0.001}}}")) != plain);
    assert_true(tables_hash(patched("'charms': {'blank': {}}")) != plain);
}

typedef struct Tagged {
    const char *id;
    Tags a, b, c, d;
} Tagged;

typedef struct TaggedTables {
    ROWS(Tagged) things;
} TaggedTables;

static void tags_count_towards_the_values_that_a_dump_can_be_read_with(void **state) {
    static const Field FIELDS[] = {{FIELD(Tagged, a, TAGS)},
                                   {FIELD(Tagged, b, TAGS)},
                                   {FIELD(Tagged, c, TAGS)},
                                   {FIELD(Tagged, d, TAGS)}};
    const Field table = {TABLE(TaggedTables, things, Tagged, FIELDS)};
    const Schema schema = {.id = "tagged", .desc = &(StructDesc){sizeof(TaggedTables), &table, 1}};
    Symbol symbols[MAX_TAGS];
    for (int i = 0; i < MAX_TAGS; i++) symbols[i] = (Symbol){"t", 1};
    const Tags tags = {symbols, MAX_TAGS};
    const int count = SCAN_MAX_VALUES / (COUNT_OF(FIELDS) * MAX_TAGS) + 1;
    Tagged *rows = ARENA_ARRAY(test_arena(), Tagged, count);
    for (int i = 0; i < count; i++) rows[i] = (Tagged){json("r%d", i), tags, tags, tags, tags};
    const Tables tables = {.schema = &schema, .rows = &(TaggedTables){{rows, count}}};
    Bytes dump = {0};
    const bool is_readable = tables_dump_for_reading(tables, DUMP_ONE_LINE, &dump);
    const size_t size = dump.size;
    bytes_release(&dump);
    assert_true(size < SOURCE_MAX_BYTES);
    assert_false(is_readable);
}

RUN_TESTS(TEST(a_patch_changes_only_what_it_names), TEST(null_restores_a_default_or_deletes_a_row),
          TEST(deleting_a_row_that_is_not_there_is_a_warning),
          TEST(like_copies_a_row_with_this_mods_edits_in_any_order),
          TEST(like_must_lead_to_another_row), TEST(replaces_empties_a_table_first),
          TEST(rows_are_ordered_by_id_and_not_by_position_in_the_file),
          TEST(a_dump_is_a_mod_that_changes_nothing), TEST(every_number_survives_a_dump),
          TEST(tags_count_towards_the_values_that_a_dump_can_be_read_with),
          TEST(the_hash_covers_gameplay_fields_and_not_cosmetic_ones))
