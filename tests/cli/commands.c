#include "support/loading.h"

#include <SDL.h>
#include <unistd.h>

#include "base/sort.h"
#include "platform/locations.h"
#include "render/image.h"
#include "support/command.h"
#include "tables/json.h"

static void assert_fails(CommandResult ran, ExitStatus status, const char *message) {
    assert_int_equal(ran.status, status);
    assert_contains(ran.err, message);
}

static const char *sturdy_mod(void) {
    return test_file("sturdy.json", json("{'tide': {'heroes': {'warden': {'health': 250.5}}}}"));
}

/* On Windows, getenv does not see what SDL_setenv sets. */
static void choose_simd(const char *name) {
#ifdef _WIN32
    _putenv_s("TIDESTORM_SIMD", name);
#else
    setenv("TIDESTORM_SIMD", name, 1);
#endif
}

static void sim_and_verify_agree_also_without_vectors(void **state) {
    const char *file = test_path("run.replay");
    const cJSON *played = result_of(TIDESTORM("sim", "tide", "--seed", "18446744073709551615",
                                              "--seconds", "45", "--record", file, "--json"));
    choose_simd("off");
    assert_int_equal(simd_chosen(), SIMD_PLAIN);
    const CommandResult verifying = TIDESTORM("verify", file, "--json");
    choose_simd("");
    const cJSON *verified = result_of(verifying);
    const char *const keys[] = {"game",  "seed",  "ticks",     "seconds", "outcome",
                                "score", "kills", "peak_foes", "hash",    "level"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_true(
            cJSON_Compare(json_member(played, keys[i]), json_member(verified, keys[i]), true));
    assert_string_equal(text_in(played, "seed"), "18446744073709551615");
    assert_string_equal(text_in(played, "outcome"), "alive");
    assert_near(number_in(played, "seconds"), 45, 0);
    assert_string_equal(text_in(verified, "file"), file);
    assert_contains(verifying.out, json("'ok':true"));
    assert_contains(verifying.out, json("'standard':true,'marks':['pilot']"));
}

static void a_setup_code_plays_the_same_run(void **state) {
    const cJSON *first = result_of(
        TIDESTORM("sim", "tide", "--seed", "77", "--hero", "diver", "--stage", "abbey", "--danger",
                  "3", "--endless", "--shop", "might:2,armour", "--seconds", "20", "--json"));
    const char *code = text_in(first, "setup");
    assert_string_equal(
        text_in(result_of(TIDESTORM("sim", "tide", "--setup", code, "--seconds", "20", "--json")),
                "hash"),
        text_in(first, "hash"));
    assert_contains(
        TIDESTORM("sim", "tide", "--setup", code, "--seconds", "1", "--mod", sturdy_mod()).err,
        "this run will differ");
    assert_int_equal(TIDESTORM("sim", "storm", "--setup", code).status, EXIT_BAD_INPUT);
    assert_int_equal(TIDESTORM("sim", "tide", "--setup", code, "--seed", "2").status,
                     EXIT_WRONG_USAGE);
}

static void the_daily_run_takes_no_other_choice(void **state) {
    const cJSON *daily = result_of(TIDESTORM("sim", "tide", "--daily", "--seconds", "5", "--json"));
    assert_string_equal(
        text_in(result_of(TIDESTORM("sim", "tide", "--setup", text_in(daily, "setup"), "--seconds",
                                    "5", "--json")),
                "hash"),
        text_in(daily, "hash"));
    assert_contains(TIDESTORM("sim", "tide", "--daily", "--shop", "full").err, "takes no --shop");
    assert_contains(TIDESTORM("sim", "tide", "--daily", "--seed", "3").err, "takes no --seed");
}

static void balance_reports_the_runs_that_sim_plays(void **state) {
    const char *page = test_path("report.html");
    const cJSON *report = result_of(TIDESTORM("balance", "storm", "--idle", "--runs", "3", "--seed",
                                              "4", "--report", page, "--json"));
    double seconds[3], shares = 0;
    for (int i = 0; i < 3; i++)
        seconds[i] = number_in(result_of(TIDESTORM("sim", "storm", "--idle", "--seed",
                                                   short_string("%d", 4 + i).text, "--json")),
                               "seconds");
    sort_stable(seconds, 3, sizeof(double), compare_doubles);
    assert_near(number_in(report, "runs"), 3, 0);
    assert_near(number_in(report, "win_rate"), 0, 0);
    assert_near(number_in(report, "median_seconds"), seconds[1], 0.06);
    assert_near(number_in(report, "longest_seconds"), seconds[2], 0.06);
    const char *html = bytes_as_text(test_read(page));
    assert_contains(html, "<polyline");
    assert_true(!strstr(html, "http") && !strstr(html, "src="));

    const char *short_night = test_file(
        "short.json", json("{'tide': {'stages': {'marsh': {'seconds': 30, 'boss': ''}}}}"));
    report = result_of(TIDESTORM("balance", "tide", "--runs", "2", "--mod", short_night, "--json"));
    assert_near(number_in(report, "win_rate"), 1, 0);
    for (const cJSON *weapon = json_member(report, "weapons")->child; weapon; weapon = weapon->next)
        shares += number_in(weapon, "damage_share");
    assert_near(shares, 1, 0.002);
}

static void the_shipped_weapons_are_in_balance_on_the_fixed_crowd(void **state) {
    const cJSON *report =
        result_of(TIDESTORM("balance", "tide", "--runs", "1", "--seconds", "1", "--json"));
    int bases = 0, evolved = 0;
    for (const cJSON *weapon = json_member(report, "weapons")->child; weapon;
         weapon = weapon->next) {
        const double ratio = number_in(weapon, "trial_ratio");
        if (json_member(weapon, "base")) {
            assert_true(ratio > 1);
            evolved++;
        } else {
            assert_true(ratio <= 3 &&
                        (ratio >= 1.0 / 3 || cJSON_IsTrue(json_member(weapon, "control"))));
            bases++;
        }
    }
    assert_true(bases >= 16 && evolved >= 12);
}

static void a_modded_replay_verifies_alone_and_is_not_standard(void **state) {
    const char *file = test_path("run.replay");
    result_of(TIDESTORM("sim", "tide", "--idle", "--players=3", "--seconds", "5", "--mod",
                        sturdy_mod(), "--record", file, "--json"));
    assert_contains(TIDESTORM("verify", file, "--json").out, json("'standard':false,'marks':[]"));
    assert_contains(TIDESTORM("dump", "--replay", file).out, json("'health': 250.5"));
}

static void verify_reports_each_file_and_fails_if_one_does(void **state) {
    const char *good = test_path("good.replay");
    TIDESTORM("sim", "tide", "--seconds", "1", "--record", good);
    const CommandResult ran =
        TIDESTORM("verify", "--json", test_file("bad.replay", "hello, world"), good);
    assert_fails(ran, EXIT_BAD_INPUT, "bad.replay: this is not a Tidestorm replay");
    assert_contains(strchr(ran.out, '\n'), json("'ok':true"));
}

static void mods_apply_in_order_and_check_names_their_faults(void **state) {
    const char *frail =
        test_file("frail.json", json("{'tide': {'heroes': {'warden': {'health': 7}}}}"));
    const char *broken =
        test_file("broken.json", json("{'tide': {'heroes': {'warden':\n  {'helth': 7}}}}"));
    assert_string_equal(TIDESTORM("dump", "--mod", frail, "--mod", sturdy_mod()).out,
                        TIDESTORM("dump", "--mod", sturdy_mod()).out);
    assert_int_equal(TIDESTORM("check", frail).status, EXIT_OK);
    assert_fails(TIDESTORM("check", frail, broken), EXIT_BAD_INPUT,
                 "broken.json:2:4: error: tide.heroes.warden.helth: unknown field");
    assert_fails(TIDESTORM("sim", "tide", "--mod", broken), EXIT_BAD_INPUT, "broken.json:2:4");
    assert_fails(TIDESTORM("check", test_path("absent.json")), EXIT_BAD_INPUT,
                 "absent.json: error: cannot open");
}

static void bad_input_exits_1_and_wrong_usage_exits_2(void **state) {
    assert_fails(TIDESTORM("sim", "tide", "--hero", "wardn"), EXIT_BAD_INPUT,
                 "did you mean \"warden\"?");
    assert_fails(TIDESTORM("play", "tide", "--stage", "moon"), EXIT_BAD_INPUT,
                 "there is no \"moon\" in stages");
    assert_fails(TIDESTORM("sim", "tide", "--hero", "warden,warden"), EXIT_BAD_INPUT,
                 "more heroes than players");
    assert_fails(TIDESTORM("sim", "tide", "--record", test_path("no/such")), EXIT_BAD_INPUT,
                 "cannot write");
    assert_fails(TIDESTORM("--screen", "titel"), EXIT_BAD_INPUT, "did you mean \"title\"?");
    assert_fails(TIDESTORM("sim", "storm", "--mode", "waves", "--wave", "99"), EXIT_BAD_INPUT,
                 "has waves 1 to");
    assert_fails(TIDESTORM("sim", "storm", "--wave", "2"), EXIT_BAD_INPUT, "has no waves");
    assert_fails(TIDESTORM("sim", "storm", "--hero", "warden"), EXIT_WRONG_USAGE, "has no option");
    assert_fails(TIDESTORM("simm"), EXIT_WRONG_USAGE, "did you mean \"sim\"?");
    assert_fails(TIDESTORM("sim"), EXIT_WRONG_USAGE, "sim needs GAME");
    assert_fails(TIDESTORM("sim", "chess"), EXIT_WRONG_USAGE, "unknown game");
    assert_fails(TIDESTORM("sim", "tide", "--sed", "1"), EXIT_WRONG_USAGE,
                 "did you mean \"seed\"?");
    assert_fails(TIDESTORM("sim", "tide", "--seed"), EXIT_WRONG_USAGE, "needs a value");
    assert_fails(TIDESTORM("sim", "tide", "--players", "5"), EXIT_WRONG_USAGE, "from 1 to 4");
    assert_fails(TIDESTORM("sim", "tide", "--seconds", "-1"), EXIT_WRONG_USAGE, "0 or more");
    assert_fails(TIDESTORM("check", "--seed", "1"), EXIT_WRONG_USAGE, "does not go with");
    assert_fails(TIDESTORM("--size", "big"), EXIT_WRONG_USAGE, "such as 1280x720");
}

static void help_version_and_the_list_of_screens_go_to_standard_output(void **state) {
    assert_contains(TIDESTORM("--help").out, "tidestorm verify FILE...");
    assert_contains(TIDESTORM("sim", "--help").out, "--hero ID");
    assert_contains(TIDESTORM("--version").out, "tidestorm ");
    assert_contains(TIDESTORM("--screen", "list").out,
                    "title\nmods\ncode\njoin\nscores\nreplays\n");
}

static void the_man_page_has_every_command_and_option(void **state) {
    const char *page = bytes_as_text(
        test_read(path_format("%s/package/tidestorm.6", path_shipped("tools").text).text));
    int count = 0;
    for (const char *line = TIDESTORM("--help").out; (line = strstr(line, "\n  "));) {
        line += strncmp(line, "\n  tidestorm ", 13) == 0 ? 13 : 3;
        ShortString name = {{0}};
        for (; *line != ' '; line++)
            name = short_string("%s%s%c", name.text, *line == '-' ? "\\" : "", *line);
        if (!*name.text) continue;
        count++;
        if (!strstr(page, short_string(".B %s\n", name.text).text))
            assert_contains(page, short_string(".BI \"%s \"", name.text).text);
    }
    assert_true(count > 40);
}

static void a_replay_looks_as_its_run_did_from_any_directory(void **state) {
    const char *replay = test_path("run.replay"), *live = test_path("live.png"),
               *again = test_path("again.png");
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(chdir("/"), 0);
    assert_string_equal(TIDESTORM("play", "tide", "--pilot", "--at", "50", "--size", "540x304",
                                  "--screenshot", live, "--record", replay)
                            .err,
                        "");
    assert_string_equal(
        TIDESTORM(replay, "--at", "50", "--size", "640x360", "--screenshot", again).err, "");
    Image played = {0}, watched = {0};
    assert_true(image_decode_png(test_read(live), &played) &&
                image_decode_png(test_read(again), &watched));
    assert_true(played.width == 540 && played.height == 304 && watched.width == 640);
    /* The viewer's picture has the size of the other window, and is centred above its bar. */
    for (ptrdiff_t y = 0; y < played.height; y++)
        assert_memory_equal(played.pixels + y * 540, watched.pixels + y * 640 + 50,
                            sizeof(Colour) * 540);
    image_release(&played);
    image_release(&watched);
}

static void the_benchmark_scene_is_an_honest_one(void **state) {
    const cJSON *result = result_of(TIDESTORM("bench", "crowd", "--foes", "900", "--json"));
    assert_near(number_in(result, "foes"), 900, 0);
    assert_near(number_in(result, "spread") / 30, 7.9, 1.6);
    assert_true(number_in(result, "motion") <= 0.75 && number_in(result, "hits_per_tick") >= 100);
}

static void the_other_scenes_are_what_they_claim(void **state) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const cJSON *pile = result_of(TIDESTORM("bench", "pile", "--foes", "900", "--json")),
                *storm = result_of(TIDESTORM("bench", "storm", "--json")),
                *draw = result_of(TIDESTORM("bench", "draw", "--foes", "2500", "--json"));
    assert_true(number_in(pile, "spread") >= 4 * 30);
    assert_true(number_in(storm, "nodes") == 60000 && number_in(storm, "sparks") == 100000);
    assert_true(number_in(draw, "foes") == 2500 && number_in(draw, "sprites") >= 2 * 2500);
    assert_in_range(number_in(draw, "draw_calls"), 1, 24);
    assert_true(number_in(draw, "tick_ms") > 0 && number_in(draw, "submit_ms") > 0);
    assert_near(
        number_in(result_of(TIDESTORM("bench", "giants", "--foes", "400", "--json")), "foes"), 450,
        0);
}

static void the_finders_serial_number_is_ignored_and_a_list_may_have_spaces(void **state) {
    const cJSON *spaced =
                    result_of(TIDESTORM("-psn_0_12345", "sim", "tide", "--seconds", "5",
                                        "--players", "2", "--hero", "warden, diver", "--json")),
                *plain = result_of(TIDESTORM("sim", "tide", "--seconds", "5", "--players", "2",
                                             "--hero", "warden,diver", "--json"));
    assert_string_equal(text_in(spaced, "hash"), text_in(plain, "hash"));
}

static void an_option_that_has_no_effect_gets_a_warning(void **state) {
    const CommandResult schema = TIDESTORM("schema", "--mod", sturdy_mod());
    assert_int_equal(schema.status, EXIT_OK);
    assert_contains(schema.err, "warning: --mod is ignored");
    assert_string_equal(TIDESTORM("schema").err, "");
    assert_contains(TIDESTORM("verify", test_path("none.replay"), "--mod", sturdy_mod()).err,
                    "warning: --mod is ignored");

    const char *replay = test_path("run.replay");
    TIDESTORM("sim", "storm", "--seconds", "1", "--record", replay);
    assert_contains(TIDESTORM("render", replay, "--out", test_path("clip.mp4"), "--size", "160x160",
                              "--to", "0.1", "--linger", "1")
                        .err,
                    "warning: --linger is ignored");

    /* The invite is cut short and the hero is unknown, so neither command waits for anyone. */
    const CommandResult guest = TIDESTORM("join", "tidestorm-1ABCDEFGHJKMNPQRSTVW", "--code", "A",
                                          "--headless", "--at", "5", "--language", "de", "--mod",
                                          sturdy_mod()),
                        host = TIDESTORM("host", "tide", "--headless", "--bind", "127.0.0.1",
                                         "--port", "0", "--hero", "nobody", "--at", "5",
                                         "--language", "de", "--mod", sturdy_mod());
    const char *const ignored[] = {"code", "at", "language", "mod"};
    for (int i = 0; i < COUNT_OF(ignored); i++)
        assert_contains(guest.err, short_string("warning: --%s is ignored", ignored[i]).text);
    assert_contains(host.err, "warning: --at is ignored");
    assert_contains(host.err, "warning: --language is ignored");
    assert_null(strstr(host.err, "--mod is ignored"));

    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const char *picture = test_path("screen.png");
    assert_contains(TIDESTORM("--at", "1", "--size", "160x160", "--screenshot", picture).err,
                    "warning: --at is ignored");
    assert_null(strstr(TIDESTORM("--screen", "storm-pause", "--at", "1", "--size", "160x160",
                                 "--screenshot", picture)
                           .err,
                       "is ignored"));
}

RUN_TESTS(TEST(sim_and_verify_agree_also_without_vectors), TEST(a_setup_code_plays_the_same_run),
          TEST(the_daily_run_takes_no_other_choice), TEST(balance_reports_the_runs_that_sim_plays),
          TEST(the_shipped_weapons_are_in_balance_on_the_fixed_crowd),
          TEST(a_modded_replay_verifies_alone_and_is_not_standard),
          TEST(verify_reports_each_file_and_fails_if_one_does),
          TEST(mods_apply_in_order_and_check_names_their_faults),
          TEST(bad_input_exits_1_and_wrong_usage_exits_2),
          TEST(help_version_and_the_list_of_screens_go_to_standard_output),
          TEST(the_man_page_has_every_command_and_option),
          TEST(a_replay_looks_as_its_run_did_from_any_directory),
          TEST(the_benchmark_scene_is_an_honest_one), TEST(the_other_scenes_are_what_they_claim),
          TEST(the_finders_serial_number_is_ignored_and_a_list_may_have_spaces),
          TEST(an_option_that_has_no_effect_gets_a_warning))
