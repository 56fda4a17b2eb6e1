/* Every limit must either be unreachable with tables that `check` accepts, or be reported when a
 * run reaches it. */
#include "support/command.h"
#include "support/loading.h"

#include "platform/locations.h"
#include "platform/paths.h"

/* Returns a mod in which the hero holds the weapon "w", and the wave "crowd" immediately spawns one
 * group of the foe "f". */
static const char *tide_scene(const char *rules, const char *weapon, const char *foe, int count,
                              const char *more) {
    return json("{'tide': {'rules': {%s}, 'heroes': {'warden': {'weapon': 'w', 'health': 1e9}},"
                "'weapons': {'w': {%s}}, 'foes': {'f': {'health': 1e9, %s}},"
                "'formations': {'f': {'layout': 'around', 'count': %d, 'size': 300}},"
                "'waves': {'crowd': {'stage': 'marsh', 'foes': {'f': 1}, 'rate': 0, 'formation': "
                "'f'}}, %s}}",
                rules, weapon, foe, count, more);
}

static const char *storm_scene(const char *rules, const char *foe, int count) {
    return json(
        "{'storm': {'rules': {'warp_time': 0, 'shield_time': 600, %s}, 'foes': {'f': {%s}},"
        "'director': {'d': {'mode': 'evolved', 'batch': %d, 'every': 0.5, 'foes': {'f': 1}}}}}",
        rules, foe, count);
}

static void a_limit_that_a_run_reaches_is_listed_and_warned_of(void **state) {
    const struct {
        Limit limit;
        const char *seconds, *mod;
    } cases[] = {
        {LIMIT_MAX_ATTACKS, "1", tide_scene("'max_attacks': 2", "'amount': 3", "", 1, "")},
        {LIMIT_BURSTS, "0.1",
         tide_scene("", "'shape': 'aura', 'size': 500, 'burst': 'spines'", "", 257, "")},
        {LIMIT_WEAPON_RANGE, "0.1",
         tide_scene("", "'amount': 100", "", 1, "'stages': {'marsh': {'stats': {'amount': 1}}}")},
        {LIMIT_STAT_RANGE, "0.1",
         tide_scene("", "", "", 1,
                    "'stages': {'marsh': {'stats': {'speed': 10}}}, 'dangers': {'0': {'stats': "
                    "{'speed': 1}}}")},
        {LIMIT_FOE_SPEED, "0.1",
         tide_scene("", "", "'speed': 5000", 1, "'dangers': {'0': {'speed': 3}}")},
        {LIMIT_FOE_RADIUS, "0.1",
         json("{'tide': {'foes': {'f': {'radius': 500}}, 'waves': {'w': {'stage': 'marsh', 'foes': "
              "{'f': 1}, 'size': 2}}}}")},
        {LIMIT_HIT_COOLDOWNS, "0.1",
         tide_scene("'max_alive': 1000", "'shape': 'zone', 'size': 2000, 'amount': 40", "", 1000,
                    "")},
        {LIMIT_HIT_COOLDOWNS, "0.2",
         tide_scene("", "'shape': 'zone', 'size': 2000, 'amount': 100, 'cooldown': 0.01", "", 1,
                    "")},
        {LIMIT_BOSS_BARS, "0.5", tide_scene("", "", "'rank': 'boss'", 5, "")},
        {LIMIT_TELEGRAPHS, "1",
         tide_scene("", "'amount': 100", "'attacks': {'1': {'weapon': 'w', 'cooldown': 0.1}}", 6,
                    "")},
        {LIMIT_WALLS, "0.1",
         json("{'tide': {'obstacles': {'o': {}}, 'stages': {'marsh': {'zoom_out': 4, 'obstacles': "
              "{'o': 1}}}}}")},
        {LIMIT_LAP_GROWTH, "9",
         json("{'tide': {'rules': {'endless_toughness': 100}, 'stages': {'marsh': {'seconds': 1, "
              "'boss': ''}}}}")},
        {LIMIT_JOURNAL, "0.2", tide_scene("'max_alive': 3000", "", "'rank': 'boss'", 2048, "")},
        {LIMIT_MAX_SHOTS, "3", storm_scene("'max_shots': 1", "", 5)},
        {LIMIT_MAX_SEGMENTS, "1", storm_scene("'max_segments': 5", "'behaviour': 'snake'", 1)},
        {LIMIT_MAX_GEOMS, "5", storm_scene("'max_geoms': 1", "'geoms': 2", 20)},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *mod = test_file("mod.json", cases[i].mod), *id = limit_id(cases[i].limit);
        const CommandResult ran =
            strstr(cases[i].mod, "storm")
                ? TIDESTORM("sim", "storm", "--mod", mod, "--seconds", cases[i].seconds, "--json")
                : TIDESTORM("sim", "tide", "--endless", "--mod", mod, "--seconds", cases[i].seconds,
                            "--json");
        assert_int_equal(ran.status, EXIT_OK);
        assert_contains(ran.err, short_string("warning: limit \"%s\" reached at 0:0", id).text);
        assert_contains(strstr(ran.out, "\"limits\":["), short_string("\"%s\"", id).text);
    }
}

static void a_run_within_the_limits_says_nothing_of_them(void **state) {
    const CommandResult ran = TIDESTORM("sim", "tide", "--seconds", "30", "--json");
    assert_string_equal(ran.err, "");
    assert_contains(ran.out, "\"limits\":[]");
}

static void the_manual_describes_every_limit(void **state) {
    const char *page =
        bytes_as_text(test_read(path_format("%s/limits.md", path_shipped("docs").text).text));
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++)
        assert_contains(page, short_string("| `%s` |", limit_id(limit)).text);
}

static void check_warns_of_numbers_that_the_rules_would_clamp(void **state) {
    Bytes held = {0}, rows = {0};
    for (int i = 0; i <= 12; i++) {
        bytes_print(&held, "'c%02d': 1,", i);
        bytes_print(&rows, "'c%02d': {},", i);
    }
    const char *const cases[][2] = {
        {json("'charms': {%s}, 'heroes': {'warden': {'charms': {%s}}}", bytes_as_text(&rows),
              bytes_as_text(&held)),
         "a hand holds at most 12, so \"c12\""},
        {"'heroes': {'warden': {'extra_weapons': {'ember_bolt': 50}}}",
         "the top level of \"ember_bolt\" is 8"},
        {"'pickups': {'c': {'effect': 'chest', 'value': 8}}", "a chest holds 1 to 7 upgrades"},
        {"'obstacles': {'o': {'count': 50}}, 'stages': {'marsh': {'obstacles': {'o': 1}}}",
         "\"o\" is cut down"},
    };
    bytes_release(&held);
    bytes_release(&rows);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const CommandResult ran =
            TIDESTORM("check", test_file("mod.json", json("{'tide': {%s}}", cases[i][0])));
        assert_int_equal(ran.status, EXIT_OK);
        assert_contains(json("%s%s", ran.out, ran.err), cases[i][1]);
    }
}

RUN_TESTS(TEST(a_limit_that_a_run_reaches_is_listed_and_warned_of),
          TEST(a_run_within_the_limits_says_nothing_of_them),
          TEST(the_manual_describes_every_limit),
          TEST(check_warns_of_numbers_that_the_rules_would_clamp))
