/* The example mods load with no warnings, and do what they describe. */
#include "support/loading.h"

#include "platform/locations.h"
#include "storm/storm.h"
#include "tide/snapshot.h"
#include "tide/tide.h"

static Drive *play_example(const char *name, const Game *game, const char *option,
                           const char *value) {
    const Content *content = load_mods(
        &(Mod){.path = path_format("%s/examples/%s", path_shipped("docs").text, name).text}, 1);
    assert_string_equal(content->report, "");
    Setup setup = {.seed = 3, .players = 1};
    setup_set(&setup, test_arena(), option, value);
    return start_drive(game, content_tables(content, game->schema), setup, SEAT_PILOT);
}

static void the_sturdy_warden_is_sturdy(void **state) {
    const TideSnapshot *seen =
        run_snapshot(play_example("sturdy-warden.json", &TIDE_GAME, "hero", "warden")->run);
    assert_near(seen->heroes[0].health, 250, 0);
}

static void the_whalers_harpoon_evolves(void **state) {
    Drive *drive = play_example("whaler", &TIDE_GAME, "hero", "whaler");
    drive_until(drive, 660);
    const TideSnapshot *seen = run_snapshot(drive->run);
    assert_string_equal(seen->tables->weapons.rows[seen->heroes[0].hand.weapons.held[0].row].id,
                        "leviathan");
}

static void rush_hour_is_played_to_its_end(void **state) {
    Drive *drive = play_example("rush-hour.json", &STORM_GAME, "mode", "rush_hour");
    drive_until(drive, 100);
    assert_true(run_status(drive->run).outcome != OUTCOME_ALIVE &&
                run_status(drive->run).kills > 20);
}

RUN_TESTS(TEST(the_sturdy_warden_is_sturdy), TEST(the_whalers_harpoon_evolves),
          TEST(rush_hour_is_played_to_its_end))
