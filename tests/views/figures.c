/* Which poses Ember Tide's heroes and foes are drawn in, and how bosses and tough foes look. */
#include "support/media.h"
#include "support/window.h"

#include "render/shade.h"
#include "screens/tide/game_ui.h"
#include "views/tide/cast.h"
#include "views/tide/hero_poses.h"

/* The frames of the manual's example. Each has a colour of its own. */
enum { WALK_1, WALK_2, WINDUP_1, WINDUP_2, STRIKE, CHARGE_1, CHARGE_2, DEATH, FRAMES };
static const uint32_t COLOURS[FRAMES] = {0x00FF00, 0x00FF00, 0x0000FF, 0x00FFFF,
                                         0xFF0000, 0xFFFF00, 0xFFFF00, 0xFF00FF};
static const Vec2 PLACE = {-400, 0};

/* A run with one foe, which the test changes in a copy of the snapshot. */
typedef struct Stage {
    App *app;
    TideSnapshot seen;
    FoeSnapshot foe;
} Stage;

static void put_sheet(const char *file, const char *settings_file, const char *settings) {
    enum { SIDE = 80 };
    Image *sheet = test_image(FRAMES * SIDE, SIDE, rgb(0));
    for (int i = 0; i < FRAMES; i++)
        fill_box(sheet, (SDL_Rect){i * SIDE, 0, SIDE, SIDE}, rgb(COLOURS[i]));
    mod_put_image(file, sheet);
    test_file(settings_file, json("%s", settings));
}

static Stage *open_stage(Rank rank) {
    Stage *stage = ARENA_NEW(test_arena(), Stage);
    put_sheet("sprites/foe-sodden.png", "m/sprites/foe-sodden.json", manual_example("art.md", 2));
    const Content *content = mod_load();
    App *app = stage->app = open_app("{'tide': {'foes': {'sodden': {'sprite_size': 120}}}}");
    app_close_screens(app);
    sprites_release(&app->ui.canvas->sprites);
    sprites_init(&app->ui.canvas->sprites, &content->assets);
    SDL_SetWindowSize(app->desktop.window, 640, 360);
    start_playing(app, &TIDE_UI, 1);
    stage->seen = *(const TideSnapshot *)session_snapshot(session_of(app));
    const int row = table_find(TIDE_SCHEMA.desc, stage->seen.tables, "foes", "sodden");
    stage->foe = (FoeSnapshot){.pose = {PLACE, PLACE},
                               .radius = stage->seen.tables->foes.rows[row].radius,
                               .since_struck = 9,
                               .row = (uint16_t)row,
                               .rank = (uint8_t)rank,
                               .tint = WHITE};
    stage->seen.foes.rows = &stage->foe;
    stage->seen.foes.count = 1;
    stage->seen.bosses[0] = (BossSnapshot){row, row, stage->foe.pose, .health_share = 1};
    stage->seen.boss_count = rank == RANK_BOSS;
    return stage;
}

static void happen(Stage *stage, TideEventKind kind) {
    const Event event = {.kind = kind,
                         .row = stage->foe.row,
                         .player = NO_PLAYER,
                         .place = PLACE,
                         .measure = stage->foe.radius};
    TIDE_UI.view->feed(session_of(stage->app)->view, &event, 1, false);
}

static void wait_for(Stage *stage, float seconds) {
    for (int i = 0; i < round_i(seconds * 20); i++)
        TIDE_UI.view->advance(session_of(stage->app)->view, &stage->seen, 0.05f);
}

/* Returns the pixel that is that far above the foe's centre. */
static Colour pixel_at(const Stage *stage, float above) {
    Canvas *canvas = stage->app->ui.canvas;
    canvas_begin(canvas);
    const ViewTransform world =
        TIDE_UI.view->draw_world(session_of(stage->app)->view, &stage->seen, 1);
    const Vec2 at = transform_to_pixels(&world, vec2_add(stage->foe.pose.now, vec2(0, above)));
    const Image frame = image_keep(canvas_capture(canvas), test_arena());
    return image_pixel(&frame, (int)at.x, (int)at.y);
}

/* Rounds each channel to none or full, against the brightest, since the night dims them all. */
static uint32_t hue_at(const Stage *stage, float above) {
    const Colour pixel = pixel_at(stage, above);
    const int least = max_i(max_i(max_i(pixel.r, pixel.g), pixel.b) * 3 / 5, 80);
    return (pixel.r > least ? 0xFF0000u : 0) | (pixel.g > least ? 0xFF00u : 0) |
           (pixel.b > least ? 0xFFu : 0);
}

static uint32_t hue_while(Stage *stage, FoeAction action, uint8_t progress) {
    stage->foe.action = (uint8_t)action;
    stage->foe.progress = progress;
    return hue_at(stage, 12);
}

static void assert_poses_follow_actions(Stage *stage) {
    assert_int_equal(hue_while(stage, FOE_WALKING, 0), COLOURS[WALK_1]);
    assert_int_equal(hue_while(stage, FOE_WINDING_UP, 120), COLOURS[WINDUP_1]);
    assert_int_equal(hue_while(stage, FOE_WINDING_UP, 135), COLOURS[WINDUP_2]);
    assert_int_equal(hue_while(stage, FOE_STRIKING, 255), COLOURS[STRIKE]);
    assert_int_equal(hue_while(stage, FOE_CHARGING, 0), COLOURS[CHARGE_1]);
    assert_int_equal(hue_while(stage, FOE_ENTERING, 0), COLOURS[WALK_1]);
}

static void a_foe_of_any_rank_is_drawn_in_the_pose_of_its_action(void **state) {
    assert_poses_follow_actions(open_stage(RANK_COMMON));
    assert_poses_follow_actions(open_stage(RANK_BOSS));
}

static void a_tiny_foe_has_its_poses_too(void **state) {
    Stage *stage = open_stage(RANK_COMMON);
    stage->seen.half_view = vec2_scale(stage->seen.half_view, 5);
    stage->foe.pose.was = stage->foe.pose.now = vec2_scale(PLACE, 4);
    assert_int_equal(hue_while(stage, FOE_STRIKING, 0), COLOURS[STRIKE]);
    assert_int_equal(hue_while(stage, FOE_WINDING_UP, 0), COLOURS[WINDUP_1]);
}

static void a_boss_rises_only_once_it_is_in_view(void **state) {
    Stage *stage = open_stage(RANK_BOSS);
    stage->seen.bosses[0].pose.now = vec2(9000, 0);
    happen(stage, TIDE_BOSS_CAME);
    wait_for(stage, 5);
    stage->seen.bosses[0].pose = stage->foe.pose;
    wait_for(stage, 0.1f);
    assert_int_not_equal(hue_at(stage, 60), COLOURS[WALK_1]);
    wait_for(stage, 3);
    assert_int_equal(hue_at(stage, 60), COLOURS[WALK_1]);
}

static void a_boss_holds_its_death_pose_and_then_is_gone(void **state) {
    Stage *stage = open_stage(RANK_BOSS);
    stage->seen.foes.count = stage->seen.boss_count = 0;
    happen(stage, TIDE_BOSS_FELL);
    wait_for(stage, 0.5f);
    assert_int_equal(hue_at(stage, 62), COLOURS[DEATH]);
    wait_for(stage, 4);
    assert_int_not_equal(hue_at(stage, 62), COLOURS[DEATH]);
}

static void no_weapon_of_a_hero_hides_a_boss(void **state) {
    Stage *stage = open_stage(RANK_BOSS);
    AttackSnapshot beams[12];
    int beam = 0;
    while (stage->seen.tables->weapons.rows[beam].shape != SHAPE_BEAM) beam++;
    for (int i = 0; i < COUNT_OF(beams); i++)
        beams[i] = (AttackSnapshot){
            .heading = {-1, 0}, .weapon = beam, .size = 60, .range = 900, .age = 1, .lifetime = 2};
    const Colour alone = pixel_at(stage, 0);
    stage->seen.attacks.rows = beams;
    stage->seen.attacks.count = COUNT_OF(beams);
    assert_in_range(pixel_at(stage, 0).r, 0, alone.r + 10);
    stage->foe.rank = RANK_COMMON;
    assert_true(pixel_at(stage, 0).r > 200);
}

static void a_tougher_foe_is_larger_and_has_a_crest(void **state) {
    Stage *stage = open_stage(RANK_COMMON);
    assert_int_not_equal(hue_at(stage, 74), COLOURS[WALK_1]);
    const int quads = stage->app->ui.canvas->pool.quads_drawn;
    stage->foe.toughness = 7 * STEPS_PER_DOUBLING;
    assert_int_equal(hue_at(stage, 74), COLOURS[WALK_1]);
    assert_int_equal(stage->app->ui.canvas->pool.quads_drawn, quads + 1);
}

static void the_sunrise_burns_the_horde_away_before_the_results(void **state) {
    Stage *stage = open_stage(RANK_COMMON);
    const Colour night = pixel_at(stage, 200);
    stage->seen.status.outcome = OUTCOME_WON;
    wait_for(stage, 1);
    assert_int_equal(hue_at(stage, 12), COLOURS[WALK_1]);
    wait_for(stage, TIDE_UI.view->victory_seconds - 1);
    assert_int_not_equal(hue_at(stage, 12), COLOURS[WALK_1]);
    assert_true(pixel_at(stage, 200).r > night.r + 25);
}

static void the_light_goes_from_dusk_through_night_to_dawn(void **state) {
    Stage *stage = open_stage(RANK_COMMON);
    StageRow row = *stage->seen.terrain.stage;
    row.dusk = 0xFF0000, row.night = 0x202020, row.dawn = 0x0000FF;
    stage->seen.terrain.stage = &row;
    stage->seen.heroes[0].standing = false;
    Colour seen[3];
    for (int i = 0; i < 3; i++) {
        stage->seen.status.clock.now = time_from_seconds(row.seconds * (float)i / 2);
        seen[i] = pixel_at(stage, 200);
    }
    assert_true(seen[0].r > seen[1].r + 15 && seen[0].b <= seen[1].b);
    assert_true(seen[2].b > seen[1].b + 15 && seen[2].r <= seen[1].r);
}

static void a_stage_casts_the_foes_that_its_rows_lead_to(void **state) {
    const Content *content = shipped_content(
        json("{'tide': {'foes': {'first': {'like': 'sodden', 'splits_into': 'second'},"
             "  'second': {'like': 'sodden', 'triggers': {'a': {'on': 'death', 'do': "
             "{'1': {'effect': 'spawn', 'foe': 'third'}}}}},"
             "  'third': {'like': 'sodden'}},"
             " 'waves': {'extra': {'stage': 'abbey', 'foes': {'first': 1}}}}}"));
    assert_string_equal(content->report, "");
    const TideTables *tables = content_tables(content, &TIDE_SCHEMA).rows;
    const int abbey = table_find(TIDE_SCHEMA.desc, tables, "stages", "abbey"),
              marsh = table_find(TIDE_SCHEMA.desc, tables, "stages", "marsh"),
              third = table_find(TIDE_SCHEMA.desc, tables, "foes", "third");
    const bool *in_abbey = cast_of_stage(tables, abbey, test_arena()),
               *in_marsh = cast_of_stage(tables, marsh, test_arena());
    assert_true(in_abbey[third] && in_abbey[tables->stages.rows[abbey].boss]);
    assert_false(in_marsh[third] || in_marsh[tables->stages.rows[abbey].boss]);
}

static int luma_at(const Stage *stage, float above) {
    return round_i(255 * shade_luma(shade_of(pixel_at(stage, above))));
}

static void a_tiny_foe_as_bright_as_its_ground_is_parted_from_it(void **state) {
    static const uint32_t GREYS[] = {0x404040, 0x909090};
    for (int i = 0; i < COUNT_OF(GREYS); i++) {
        Stage *stage = open_stage(RANK_COMMON);
        const Image *grey = test_image(80, 80, rgb(GREYS[i]));
        mod_put_image("sprites/foe-sodden.png", grey);
        test_file("m/sprites/foe-sodden.json", "{}");
        mod_put_image(short_string("sprites/%s.png", stage->seen.terrain.stage->ground).text, grey);
        Sprites *sprites = &stage->app->ui.canvas->sprites;
        sprites_release(sprites);
        sprites_init(sprites, &mod_load()->assets);
        session_reset_view(session_of(stage->app));
        stage->seen.half_view = vec2_scale(stage->seen.half_view, 5);
        stage->foe.pose.was = stage->foe.pose.now = vec2(2400, -1000);
        stage->seen.heroes[0].standing = false;
        const int foe = luma_at(stage, 12);
        stage->seen.foes.count = 0;
        const int ground = luma_at(stage, 12);
        assert_true(i == 0 ? foe > ground * 14 / 10 : foe < ground * 7 / 10);
    }
}

static void reduced_flashing_keeps_a_dying_boss_from_turning_white(void **state) {
    Stage *stage = open_stage(RANK_BOSS);
    stage->seen.foes.count = stage->seen.boss_count = 0;
    happen(stage, TIDE_BOSS_FELL);
    wait_for(stage, 1.5f);
    assert_true(pixel_at(stage, 74).g > 200);
    stage->app->ui.canvas->display.reduced_flashing = true;
    assert_true(pixel_at(stage, 74).g < 120);
}

static void a_hero_plays_its_own_actions(void **state) {
    put_sheet("sprites/hero-warden.png", "m/sprites/hero-warden.json", manual_example("art.md", 2));
    Stage *stage = open_stage(RANK_COMMON);
    HeroSnapshot *hero = &stage->seen.heroes[0];
    assert_string_equal(stage->seen.tables->heroes.rows[hero->hand.hero].sprite, "hero-warden");
    const Ui *ui = &stage->app->ui;
    const TideArt art = art_load(ui, stage->seen.tables, test_arena());
    const Frame frame = {ui->canvas, &stage->seen, stage->seen.tables, &art, .time = 10};
    HeroPoses poses;
    hero_poses_init(&poses, &stage->seen);
    hero_poses_advance(&poses, &stage->seen, 0.01f);
    assert_int_equal(hero_action_pose(&poses, &frame, 0), NO_POSE);
    stage->seen.mechanics.players[0].ability_wait += 5;
    hero_poses_advance(&poses, &stage->seen, 0.01f);
    assert_int_equal(hero_action_pose(&poses, &frame, 0), STRIKE);
    hero_poses_advance(&poses, &stage->seen, 1);
    assert_int_equal(hero_action_pose(&poses, &frame, 0), NO_POSE);
    stage->seen.mechanics.players[0].is_thrown = true;
    assert_in_range(hero_action_pose(&poses, &frame, 0), CHARGE_1, CHARGE_2);
    hero->standing = false;
    assert_int_equal(hero_action_pose(&poses, &frame, 0), DEATH);
}

static void the_results_wait_for_the_sunrise_unless_the_player_will_not(void **state) {
    for (int skips = 0; skips <= 1; skips++) {
        App *app = start_playing(
            open_app(
                "{'tide': {'rules': {'first_stage': 'brief'}, 'stages': {'brief': {'seconds': 1}},"
                " 'waves': {'few': {'stage': 'brief', 'foes': {'sodden': 1}}}}}"),
            &TIDE_UI, 1);
        pass_seconds(app, 3);
        assert_int_equal(status_of(app).outcome, OUTCOME_WON);
        assert_string_equal(top_screen(app), "run");
        if (skips) press(app, NULL, "p");
        await_screen(app, "results", skips ? 0.2 : 4);
    }
}

RUN_TESTS(TEST(a_foe_of_any_rank_is_drawn_in_the_pose_of_its_action),
          TEST(a_tiny_foe_has_its_poses_too), TEST(a_boss_rises_only_once_it_is_in_view),
          TEST(a_boss_holds_its_death_pose_and_then_is_gone),
          TEST(no_weapon_of_a_hero_hides_a_boss), TEST(a_tougher_foe_is_larger_and_has_a_crest),
          TEST(the_sunrise_burns_the_horde_away_before_the_results),
          TEST(the_light_goes_from_dusk_through_night_to_dawn),
          TEST(a_stage_casts_the_foes_that_its_rows_lead_to),
          TEST(a_tiny_foe_as_bright_as_its_ground_is_parted_from_it),
          TEST(reduced_flashing_keeps_a_dying_boss_from_turning_white),
          TEST(a_hero_plays_its_own_actions),
          TEST(the_results_wait_for_the_sunrise_unless_the_player_will_not))
