#include "support/loading.h"

#include "driver/setup_code.h"
#include "screens/registry.h"

static Setup random_setup(const Game *game, Tables tables, Random *random) {
    Setup setup = {.players = 1 + random_below(random, MAX_PLAYERS)};
    setup.seed = random_bits(random);
    setup.seed >>= random_below(random, 64);
    Error error;
    for (const GameOption *option = game->options; option->name; option++) {
        if (option->kind == OPTION_NUMBER || option->kind == OPTION_TODAY ||
            strcmp(option->name, "challenge") == 0 || random_chance(random, 0.3f))
            continue;
        if (option->kind == OPTION_FLAG) {
            setup_set(&setup, test_arena(), option->name, "1");
            continue;
        }
        const int count = table_row_count(game->schema->desc, tables.rows, option->table);
        if (option->kind == OPTION_ROWS) {
            setup_set_rows(&setup, test_arena(), option->name, tables, option->table,
                           (RowList){{random_below(random, count)}, 1});
            continue;
        }
        LevelList levels = {0};
        for (int row = 0; row < count; row++)
            levels.of_row[row] = row == count - 1 || random_chance(random, 0.3f);
        setup_set_levels(&setup, test_arena(), option->name, tables, option->table, &levels);
    }
    if (*setup_get(&setup, "level")) setup_set(&setup, test_arena(), "mode", "campaign");
    assert_true(game->resolve_setup(tables, &setup, test_arena(), &error));
    return setup;
}

static char *code_of(const Game *game, Tables tables, const Setup *setup) {
    Bytes code = {0};
    setup_code_write(game, tables, setup, &code);
    char *text = (char *)arena_copy_text(test_arena(), bytes_as_text(&code));
    bytes_release(&code);
    return text;
}

static void assert_reads_as(const Game *game, Tables tables, const char *code,
                            const Setup *expected, bool same_tables) {
    Setup read;
    Error error;
    bool same;
    assert_true(setup_code_read(game, tables, code, &read, test_arena(), &same, &error) &&
                game->resolve_setup(tables, &read, test_arena(), &error));
    assert_true(same == same_tables && read.seed == expected->seed &&
                read.players == expected->players);
    for (const GameOption *option = game->options; option->name; option++)
        assert_string_equal(setup_get(&read, option->name), setup_get(expected, option->name));
}

static void any_setup_comes_back_from_its_code_and_a_wrong_letter_is_noticed(void **state) {
    const Content *content = shipped_content("{}");
    for (int seed = 0; seed < 40; seed++) {
        const Game *game = GAMES[seed % GAME_COUNT];
        const Tables tables = content_tables(content, game->schema);
        Random random = random_stream(seed, "setups");
        const Setup setup = random_setup(game, tables, &random);
        char *code = code_of(game, tables, &setup);
        assert_reads_as(game, tables, code, &setup, true);
        assert_false(setup_code_is_for(GAMES[(seed + 1) % GAME_COUNT], code));
        char *letter = &code[random_below(&random, 5)];
        *letter = *letter == 'A' ? 'B' : 'A';
        assert_false(setup_code_is_for(game, code));
    }
}

static void a_code_survives_added_rows_and_is_refused_if_its_rows_are_missing(void **state) {
    const Game *game = GAMES[0];
    const Tables plain = content_tables(shipped_content("{}"), game->schema),
                 more =
                     content_tables(shipped_content(json(
                                        "{'tide': {'heroes': {'aaa': {}}, 'shop': {'aaa': {}}}}")),
                                    game->schema);
    Setup setup = {.seed = UINT64_MAX, .players = 2};
    Error error;
    setup_set(&setup, test_arena(), "hero", "salter,diver");
    setup_set(&setup, test_arena(), "shop", "might:5,armour:2");
    game->resolve_setup(plain, &setup, test_arena(), &error);
    char *code = code_of(game, plain, &setup);
    text_lower(code);
    assert_reads_as(game, more, code, &setup, false);
    setup_set(&setup, test_arena(), "hero", "aaa,aaa");
    bool same;
    assert_false(setup_code_read(game, plain, code_of(game, more, &setup), &setup, test_arena(),
                                 &same, &error));
    assert_contains(error.message, "needs other mods");
}

static void a_daily_code_gives_the_same_stage_after_stages_are_added(void **state) {
    const Game *game = GAMES[0];
    const Tables plain = content_tables(shipped_content("{}"), game->schema),
                 more = content_tables(
                     shipped_content(
                         json("{'tide': {'stages': {'aaa': {'order': 99}},"
                              "'waves': {'aaa': {'stage': 'aaa', 'foes': {'fry': 1}}}}}")),
                     game->schema);
    for (int day = 1; day <= 9; day++) {
        Setup daily = {.players = 1}, read;
        Error error;
        bool same;
        setup_set(&daily, test_arena(), "daily", json("2027010%d", day));
        assert_true(game->resolve_setup(plain, &daily, test_arena(), &error));
        assert_true(setup_code_read(game, more, code_of(game, plain, &daily), &read, test_arena(),
                                    &same, &error));
        assert_true(game->resolve_setup(more, &read, test_arena(), &error));
        assert_string_equal(setup_get(&read, "stage"), setup_get(&daily, "stage"));
        assert_int_equal(read.seed, daily.seed);
    }
}

RUN_TESTS(TEST(any_setup_comes_back_from_its_code_and_a_wrong_letter_is_noticed),
          TEST(a_code_survives_added_rows_and_is_refused_if_its_rows_are_missing),
          TEST(a_daily_code_gives_the_same_stage_after_stages_are_added))
