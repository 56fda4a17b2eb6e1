#include "support/command.h"
#include "support/mods.h"

#include "platform/locations.h"
#include "screens/registry.h"
#include "tables/dump.h"

static const char *mod_file(const char *tide) {
    return test_file("mod.json", json("{'tide': {%s}}", tide));
}

static void a_whole_dump_is_what_the_tables_write(void **state) {
    Bytes expected = {0};
    tables_dump(shipped_content("{}")->games, GAME_COUNT, DUMP_INDENTED, &expected);
    assert_string_equal(TIDESTORM("dump").out, bytes_as_text(&expected));
    bytes_release(&expected);
}

static void a_path_prints_only_that_part(void **state) {
    const char *mod = mod_file("'foes': {'x': {'health': 12.5, 'drops': {'coin': 0.1}}}");
    assert_string_equal(TIDESTORM("dump", "Tide.Foes.x.health", "--mod", mod).out, "12.5\n");
    assert_string_equal(TIDESTORM("dump", "tide.foes.x.drops", "--mod", mod).out,
                        json("{\n  'coin': 0.1\n}\n"));
    assert_string_equal(TIDESTORM("dump", "tide.foes.x.drops", "--mod", mod, "--json").out,
                        json("{'coin':0.1}\n"));
}

static void a_wrong_path_is_an_error_that_says_what_there_is(void **state) {
    static const char *const CASES[][2] = {
        {"tide.weapons.ancor", "there is no 'ancor' in tide.weapons; did you mean 'anchor'?"},
        {"zzz", "there is no 'zzz' in the dump; it has storm, tide"},
        {"Weapons.anchor", "in the dump; did you mean 'tide.weapons.anchor'?"},
        {"anchor.damage", "did you mean 'tide.weapons.anchor.damage'?"},
        {"foes", "did you mean 'storm.foes' or 'tide.foes'?"},
        {"tide.rules.tick_hz.x", "in tide.rules.tick_hz, which has no parts"},
        {"tide.", "there is no '' in tide"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const CommandResult results[] = {TIDESTORM("dump", CASES[i][0]),
                                         TIDESTORM("dump", CASES[i][0], "--changed")};
        for (int j = 0; j < COUNT_OF(results); j++) {
            assert_int_equal(results[j].status, EXIT_BAD_INPUT);
            assert_string_equal(results[j].out, "");
            assert_contains(results[j].err, json("%s", CASES[i][1]));
        }
    }
}

static void changed_prints_only_what_the_mods_change(void **state) {
    const char *mod =
        mod_file("'heroes': {'warden': {'health': 7, 'speed': {'times': 1}}},"
                 "'charms': {'new': {'name': 'New'}}, 'waves': {'marsh_props': null}");
    assert_string_equal(TIDESTORM("dump", "--changed", "--mod", mod, "--json").out,
                        json("{'tide':{'charms':{'new':{'name':'New'}},'heroes':{'warden':"
                             "{'health':7}},'waves':{'marsh_props':null}}}\n"));
    assert_string_equal(
        TIDESTORM("dump", "--changed", "tide.heroes.warden.health", "--mod", mod).out, "7\n");
    assert_string_equal(TIDESTORM("dump", "--changed", "storm", "--mod", mod).out, "{}\n");
    assert_string_equal(TIDESTORM("dump", "--changed").out, "{}\n");
}

static void the_changes_load_as_a_mod_and_give_the_same_tables(void **state) {
    const char *const mods[][2] = {
        {json("%s/examples/whaler", path_shipped("docs").text),
         mod_file("'foes': {'*': {'health': {'times': 1.1}, 'drops': {'*': null}}, 'cairn': null},"
                  "'weapons': {'anchor': {'name': 'A', 'levels': {'8': null}, 'damage': null}}")},
        {corpus_path("1.0.0/mods/every-file.zip"), corpus_path("1.0.0/mods/every-field.json")}};
    for (int i = 0; i < COUNT_OF(mods); i++) {
        const char *changes =
            test_file("changes.json",
                      TIDESTORM("dump", "--changed", "--mod", mods[i][0], "--mod", mods[i][1]).out);
        const CommandResult again = TIDESTORM("dump", "--mod", changes);
        assert_int_equal(again.status, EXIT_OK);
        assert_string_equal(again.out,
                            TIDESTORM("dump", "--mod", mods[i][0], "--mod", mods[i][1]).out);
    }
}

static void changed_shows_what_a_replays_mods_did(void **state) {
    const char *replay = test_path("run.replay"),
               *mod = mod_file("'heroes': {'warden': {'health': 7}}");
    TIDESTORM("sim", "tide", "--seconds", "1", "--mod", mod, "--record", replay);
    assert_string_equal(TIDESTORM("dump", "--changed", "--replay", replay, "--json").out,
                        json("{'tide':{'heroes':{'warden':{'health':7}}}}\n"));
}

RUN_TESTS(TEST(a_whole_dump_is_what_the_tables_write), TEST(a_path_prints_only_that_part),
          TEST(a_wrong_path_is_an_error_that_says_what_there_is),
          TEST(changed_prints_only_what_the_mods_change),
          TEST(the_changes_load_as_a_mod_and_give_the_same_tables),
          TEST(changed_shows_what_a_replays_mods_did))
