/* What the views show of the rule language, beyond its geometry. */
#include "support/window.h"

#include "screens/storm/game_ui.h"
#include "screens/tide/game_ui.h"
#include "session/seats.h"
#include "views/shared/area.h"
#include "views/shared/mechanics_hud.h"
#include "views/shared/pulses.h"
#include "views/storm/playfield.h"
#include "views/tide/after_images.h"

static App *play(const char *mod, const GameUi *game_ui, int players) {
    return start_playing(open_app_despite_warnings(mod), game_ui, players);
}

static void a_plate_over_the_arena_fades_for_a_foe_or_a_hostile_shot(void **state) {
    App *app = play("{}", &STORM_UI, 1);
    const Canvas *canvas = app->ui.canvas;
    StormSnapshot seen = {.tables =
                              ((const StormSnapshot *)session_snapshot(session_of(app)))->tables};
    const Playfield field = {&seen, canvas->transform};
    const Box plate = {100, 100, 200, 30};
    StormFoeSnapshot foe = {.pose.now = {200, 400}};
    seen.foes.rows = &foe;
    seen.foes.count = 1;
    assert_near(playfield_plate_opacity(&field, canvas, plate), 1, 1e-6);
    foe.pose.now.y = 140;
    assert_true(playfield_plate_opacity(&field, canvas, plate) < 0.3f);

    ShotSnapshot shot = {.pose.now = {110, 110}};
    seen.foes.count = 0;
    seen.shots.rows = &shot;
    seen.shots.count = 1;
    assert_near(playfield_plate_opacity(&field, canvas, plate), 1, 1e-6);
    shot.is_hostile = true;
    assert_true(playfield_plate_opacity(&field, canvas, plate) < 0.3f);
}

static void idle_counters_give_way_to_a_status_and_are_counted(void **state) {
    App *app =
        play("{'tide': {'counters': {'a': {'name': 'Barnacles scraped off'}, 'b': {'like': 'a'}, "
             "'c': {'like': 'a'}, 'd': {'like': 'a'}, 'e': {'like': 'a'}, 'f': {'like': 'a'}},"
             "'statuses': {'hex': {'name': 'Hexed by the drowned', 'seconds': 60, 'speed': -0.1}},"
             "'heroes': {'*': {'triggers': {'go': {'on': 'start', 'do': {'1': {'effect': 'status', "
             "'to': 'self', 'status': 'hex'}}}}}}}}",
             &TIDE_UI, 4);
    const char *texts = frame_texts(app);
    assert_non_null(strstr(texts, "Hexed by"));
    assert_non_null(strstr(texts, "+3"));
}

static void a_long_announcement_wraps_and_loses_no_word(void **state) {
    App *app =
        play("{'storm': {'modes': {'*': {'triggers': {'go': {'on': 'start', 'do': {'1': {'effect': "
             "'announce', 'text': 'A rather long announcement that a modder might write to explain "
             "the rules of this stage, and more besides.'}}}}}}}}",
             &STORM_UI, 1);
    const char *texts = frame_texts(app);
    assert_true(strstr(texts, "explain") && strstr(texts, "rules") && strstr(texts, "besides."));
}

static void the_shapes_that_a_run_begins_with_do_not_fade_in(void **state) {
    App *app = play("{'tide': {'stages': {'*': {'geometry': {'bar': {'x': 200, 'radius': 40}}}}}}",
                    &TIDE_UI, 1);
    const TideSnapshot *seen = session_snapshot(session_of(app));
    assert_near(shape_opacity(seen->mechanics.shapes.rows), 1, 1e-6);
}

static void a_hostile_pulse_is_shown_however_many_friendly_ones_there_are(void **state) {
    TimedEffects pulses;
    timed_effects_init(&pulses, test_arena(), MAX_PULSES);
    for (int i = 0; i < 2 * MAX_PULSES; i++) pulses_feed(&pulses, 0, 0, vec2(0, 0), 50);
    const int friendly = pulses.count;
    pulses_feed(&pulses, 0, NO_PLAYER, vec2(0, 0), 50);
    assert_true(friendly > 0 && pulses.count == friendly + 1);
}

static int images_after_moving(int frames, bool is_thrown) {
    AfterImages trail = {0};
    after_images_init(&trail, test_arena());
    TideSnapshot seen = {.players = 1, .heroes = {{.standing = true}}};
    seen.mechanics.players[0].is_thrown = is_thrown;
    for (int i = 1; i <= frames; i++) {
        seen.heroes[0].pose.was = seen.heroes[0].pose.now;
        seen.heroes[0].pose.now.x = 160 * (float)i / (float)frames;
        after_images_advance(&trail, &seen, 0.2f / (float)frames);
    }
    return trail.images.count;
}

static void a_dash_leaves_the_same_images_at_any_frame_rate_and_a_walk_leaves_none(void **state) {
    assert_int_equal(images_after_moving(2, true), 3);
    assert_int_equal(images_after_moving(40, true), 3);
    assert_int_equal(images_after_moving(40, false), 0);
}

RUN_TESTS(TEST(a_plate_over_the_arena_fades_for_a_foe_or_a_hostile_shot),
          TEST(idle_counters_give_way_to_a_status_and_are_counted),
          TEST(a_long_announcement_wraps_and_loses_no_word),
          TEST(the_shapes_that_a_run_begins_with_do_not_fade_in),
          TEST(a_hostile_pulse_is_shown_however_many_friendly_ones_there_are),
          TEST(a_dash_leaves_the_same_images_at_any_frame_rate_and_a_walk_leaves_none))
