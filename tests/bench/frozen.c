/* The benchmarks' scenes stay what they were in 1.0.0, whatever becomes of data/ and the pilot. */
#include "support/command.h"
#include "support/loading.h"

#include <SDL.h>
#include <sys/stat.h>

#include "bench/frozen.h"
#include "bench/scene.h"
#include "platform/files.h"
#include "platform/locations.h"
#include "storm/storm.h"
#include "tables/dump.h"
#include "tide/tide.h"

static void the_scenes_tables_have_the_first_releases_hashes(void **state) {
    Error error;
    const Content *content = test_defer(release_content, scene_of("{}", &error));
    assert_non_null(content);
    assert_string_equal(content->report, "");
    assert_int_equal(tables_hash(content_tables(content, TIDE_GAME.schema)),
                     TIDE_GAME.standard_tables[0]);
    assert_int_equal(tables_hash(content_tables(content, STORM_GAME.schema)),
                     STORM_GAME.standard_tables[0]);
}

static void the_recorded_runs_are_whole_runs_of_the_first_release(void **state) {
    static const struct {
        const char *stage;
        int ticks;
    } RUNS[] = {{"marsh", 77862}, {"deluge", 41091}};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        Error error;
        Replay *replay = frozen_replay(RUNS[i].stage, &error);
        assert_non_null(replay);
        InputLog inputs = frozen_inputs(replay);
        assert_int_equal(tables_hash(replay->tables), TIDE_GAME.standard_tables[0]);
        assert_int_equal(replay->setup.rules_version, RULES_VERSION_FIRST);
        assert_string_equal(setup_get(&replay->setup, "stage"), RUNS[i].stage);
        assert_int_equal(inputs.count, RUNS[i].ticks);
        input_log_release(&inputs);
        replay_destroy(replay);
    }
}

/* Copies the program and assets/bench into the test's folder, laid out as in a package. */
static void install_a_copy(void) {
#ifdef _WIN32
    skip();
#endif
    Error error;
    char *folder = test_defer(SDL_free, SDL_GetBasePath());
    assert_true(file_write(test_path("tidestorm"),
                           test_read(path_format("%stidestorm", folder).text), &error));
    assert_int_equal(chmod(test_path("tidestorm"), 0700), 0);
    test_copy_files(path_format("%s/bench", path_shipped("assets").text).text,
                    test_path("assets/bench"));
}

/* Returns all that the copy prints. */
static const char *run_the_copy(const char *arguments, bool succeeds) {
    const char *log = test_path("log"),
               *line = json("'%s' %s >'%s' 2>&1", test_path("tidestorm"), arguments, log);
    assert_int_equal(system(line) == 0, succeeds);
    return bytes_as_text(test_read(log));
}

static void editing_the_shipped_tables_changes_no_scene(void **state) {
    install_a_copy();
    test_copy_files(path_format("%s/tide", path_shipped("data").text).text, test_path("data/tide"));
    test_copy_files(path_format("%s/storm", path_shipped("data").text).text,
                    test_path("data/storm"));
    test_file("data/tide/rules.json", json("{'tick_hz': -1}"));
    assert_contains(run_the_copy("check", false), "tick_hz");
    /* The readings from `spread` on do not depend on the time taken. */
    assert_string_equal(strstr(run_the_copy("bench crowd --foes 300", true), "spread"),
                        strstr(TIDESTORM("bench", "crowd", "--foes", "300").out, "spread"));
}

static void a_scene_that_times_no_ticks_is_an_error(void **state) {
    Error error;
    install_a_copy();
    assert_true(file_write(test_path("assets/bench/deluge.replay"),
                           test_read(corpus_path("1.0.0/tide-standard.replay")), &error));
    assert_contains(run_the_copy("bench deluge", false), "had no ticks with 20,000 foes");
}

static void an_option_that_a_scene_does_not_use_gets_a_warning(void **state) {
    const CommandResult crowd = TIDESTORM("bench", "crowd", "--foes", "50", "--quality", "low"),
                        storm = TIDESTORM("bench", "storm", "--foes", "50");
    assert_true(crowd.status == EXIT_OK && storm.status == EXIT_OK);
    assert_contains(crowd.err, "warning: --quality is ignored");
    assert_null(strstr(crowd.err, "--foes"));
    assert_contains(storm.err, "warning: --foes is ignored");
}

RUN_TESTS(TEST(the_scenes_tables_have_the_first_releases_hashes),
          TEST(the_recorded_runs_are_whole_runs_of_the_first_release),
          TEST(editing_the_shipped_tables_changes_no_scene),
          TEST(a_scene_that_times_no_ticks_is_an_error),
          TEST(an_option_that_a_scene_does_not_use_gets_a_warning))
