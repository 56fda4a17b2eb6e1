/* What a frame would wait for is made ahead: sprites, sounds and the glyphs of a run's screens. */
#include "support/window.h"

#include "app/preferences.h"
#include "content/file_name.h"
#include "screens/storm/game_ui.h"
#include "screens/tide/game_ui.h"
#include "support/media.h"
#include "views/tide/art.h"

static void await_preloading(const App *app) {
    while (app_is_preloading(app)) SDL_Delay(1);
}

/* Opens an app with sound and no screen, as the game does. Its frames are built and not drawn. */
static App *open_preloading(const Content *content, int width, int height) {
    App *app = open_app("{}");
    app_close_screens(app);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    audio_destroy(app->ui.audio);
    app->ui.audio = audio_create(&app->content->assets, true);
    app->ui.canvas->renderer = NULL;
    app->ui.canvas->size = vec2((float)width, (float)height);
    content_destroy(app_swap_content(app, content_load(&content->recipe)));
    app_preload(app);
    return app;
}

/* Runs a frame, and returns how many glyphs it rasterised. */
static int run_frame(App *app) {
    const int before = app->ui.canvas->glyphs.count;
    app_update(app, 1000000000 / 60);
    app_render(app);
    return app->ui.canvas->glyphs.count - before;
}

/* Runs frames up to the first of that screen, and returns the most glyphs that any of them made. */
static int run_until(App *app, const char *screen, int *glyphs_on_opening) {
    int most = 0;
    for (int frame = 0; strcmp(top_screen(app), screen) != 0; frame++) {
        assert_true(frame < 10000);
        *glyphs_on_opening = run_frame(app);
        most = max_i(most, *glyphs_on_opening);
    }
    return most;
}

static void start_with_pilot(App *app, const GameUi *game_ui) {
    await_preloading(app);
    start_run(app, &(Launch){game_ui, {.seed = 1, .players = 1}, .first_seat = SEAT_PILOT});
    /* A relic draft opens with the run, and so counts as loading. */
    do run_frame(app);
    while (status_of(app).waiting);
}

static void assert_nothing_was_decoded_late(const App *app) {
    assert_int_equal(app->ui.canvas->sprites.decoded_late, 0);
    assert_int_equal(audio_decoded_late(app->ui.audio), 0);
}

static void assert_first_draft_is_ready(App *app) {
    int on_opening = -1;
    assert_in_range(run_until(app, "draft", &on_opening), 1, 40);
    assert_int_equal(on_opening, 0);
    for (int frame = 0; frame < 30; frame++) assert_int_equal(run_frame(app), 0);
    assert_nothing_was_decoded_late(app);
}

static void the_first_draft_makes_no_glyph_and_decodes_nothing(void **state) {
    App *app = open_preloading(shipped_content("{}"), 1280, 720);
    start_with_pilot(app, &TIDE_UI);
    assert_first_draft_is_ready(app);
}

static void that_holds_after_a_change_of_language_or_of_window_size(void **state) {
    test_file("greek/mod.json", "{}");
    test_file("greek/lang/el.json", json("{'LEVEL UP': 'ΝΕΟ ΕΠΙΠΕΔΟ', 'WEAPON': 'ΟΠΛΟ'}"));
    App *app = open_preloading(load_mods(&(Mod){.path = test_path("greek")}, 1), 1280, 720);
    start_with_pilot(app, &TIDE_UI);
    for (int frame = 0; frame < 100; frame++) run_frame(app);
    app->ui.canvas->size = vec2(3840, 2160);
    for (int frame = 0; frame < 50; frame++) run_frame(app);
    app->options.language = "el";
    preferences_apply(app);
    assert_first_draft_is_ready(app);
    assert_contains(frame_texts(app), "ΝΕΟ ΕΠΙΠΕΔΟ");
}

static void either_games_pause_screen_opens_without_a_new_glyph(void **state) {
    App *app = open_preloading(shipped_content("{}"), 1280, 720);
    const GameUi *const games[] = {&STORM_UI, &TIDE_UI};
    for (int game = 0; game < COUNT_OF(games); game++) {
        start_with_pilot(app, games[game]);
        while (rehearsal_advance(&run_screen_of(app)->rehearsal, session_of(app))) continue;
        pause_if_asked(session_of(app), ACTION_PAUSE);
        assert_int_equal(run_frame(app), 0);
        assert_string_equal(top_screen(app), "pause");
    }
    assert_nothing_was_decoded_late(app);
}

static void a_rehearsal_changes_neither_the_picture_nor_the_run(void **state) {
    App *app = start_playing(open_app("{}"), &TIDE_UI, 2);
    const uint64_t picture = frame_hash(app), run = run_hash(session_of(app)->drive->run);
    const int hotspots = app->hotspots.count, glyphs = app->ui.canvas->glyphs.count;
    app->preloads = true;
    while (rehearsal_advance(&run_screen_of(app)->rehearsal, session_of(app))) continue;
    assert_true(app->ui.canvas->glyphs.count > glyphs);
    assert_int_equal(app->hotspots.count, hotspots);
    assert_int_equal(frame_hash(app), picture);
    assert_int_equal(run_hash(session_of(app)->drive->run), run);
}

/* The test also ends while the threads are still at work. */
static void content_can_be_swapped_while_it_is_being_preloaded(void **state) {
    const Content *content = shipped_content("{}");
    App *app = open_preloading(content, 1280, 720);
    audio_play_music(app->ui.audio, "title");
    content_destroy(app_swap_content(app, content_load(&content->recipe)));
    start_with_pilot(app, &STORM_UI);
    assert_nothing_was_decoded_late(app);
    app_close_screens(app);
    content_destroy(app_swap_content(app, content_load(&content->recipe)));
}

static void find_sprite(void *sprites, const char *file_name) {
    const FileName name = file_name_split(file_name);
    if (part_is(name.extension, "png"))
        assert_non_null(sprites_variant(sprites, name.stem.text, name.variant.text));
}

static void all_the_shipped_sprites_fit_in_the_memory_for_decoding_ahead(void **state) {
    App *app = open_preloading(shipped_content("{}"), 1280, 720);
    await_preloading(app);
    assets_list(&app->content->assets, "sprites", find_sprite, &app->ui.canvas->sprites);
    assert_nothing_was_decoded_late(app);
}

static void a_run_decodes_its_own_boss_ahead_and_no_other(void **state) {
    const TideTables *shipped = content_tables(shipped_content("{}"), &TIDE_SCHEMA).rows;
    int bosses[2];
    for (int i = 0; i < 2; i++) {
        bosses[i] =
            shipped->stages
                .rows[table_find(TIDE_SCHEMA.desc, shipped, "stages", i ? "abbey" : "marsh")]
                .boss;
        const char *name = shipped->foes.rows[bosses[i]].sprite;
        mod_put_image(short_string("sprites/%s.png", name).text, test_image(2400, 300, rgb(WHITE)));
        test_file(short_string("m/sprites/%s.json", name).text,
                  json("{'frames': 8, 'actions': {'walk': {'from': 0}}}"));
    }
    App *app = open_preloading(mod_load(), 1280, 720);
    start_with_pilot(app, &TIDE_UI);
    await_preloading(app);
    const TideArt art =
        art_load(&app->ui, content_tables(app->content, &TIDE_SCHEMA).rows, test_arena());
    assert_int_equal(art_foe(&art, bosses[0])->pose_count, 8);
    assert_nothing_was_decoded_late(app);
    art_foe(&art, bosses[1]);
    assert_int_equal(app->ui.canvas->sprites.decoded_late, 1);
}

RUN_TESTS(TEST(the_first_draft_makes_no_glyph_and_decodes_nothing),
          TEST(that_holds_after_a_change_of_language_or_of_window_size),
          TEST(either_games_pause_screen_opens_without_a_new_glyph),
          TEST(a_rehearsal_changes_neither_the_picture_nor_the_run),
          TEST(content_can_be_swapped_while_it_is_being_preloaded),
          TEST(all_the_shipped_sprites_fit_in_the_memory_for_decoding_ahead),
          TEST(a_run_decodes_its_own_boss_ahead_and_no_other))
