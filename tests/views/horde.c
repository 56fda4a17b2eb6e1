/* How Ember Tide draws a view so wide that its foes are tiny. */
#include "support/window.h"

#include "platform/thread_pool.h"
#include "screens/tide/game_ui.h"
#include "tide/snapshot.h"
#include "views/tide/party.h"

enum { FOES = 6000 };

/* A run whose foes the test replaces, in a copy of its snapshot. */
typedef struct Stage {
    App *app;
    TideSnapshot seen;
    FoeSnapshot *foes;
} Stage;

static Stage open_stage_for(int foes) {
    const ShortString mod = short_string("{'tide': {'rules': {'max_alive': %d}}}", foes);
    App *app = open_app(mod.text);
    SDL_SetWindowSize(app->desktop.window, PAGE_WIDTH, PAGE_HEIGHT);
    start_playing(app, &TIDE_UI, 1);
    Stage stage = {app, *(const TideSnapshot *)session_snapshot(session_of(app)),
                   ARENA_ARRAY(test_arena(), FoeSnapshot, foes)};
    stage.seen.foes.rows = stage.foes;
    /* It is midnight, since a run begins in the light of dusk. */
    stage.seen.status.clock.now = time_from_seconds(stage.seen.terrain.stage->seconds / 2);
    return stage;
}

static Stage open_stage(void) {
    return open_stage_for(FOES);
}

static void zoom_to(Stage *stage, int zoom_out) {
    stage->seen.half_view =
        vec2_scale(tide_half_view(stage->seen.tables, stage->seen.stage), (float)zoom_out);
}

/* Packs `count` copies of the foe into a block, whose corner is in the dark to the hero's right. */
static void fill(Stage *stage, FoeSnapshot foe, int count) {
    enum { ACROSS = 40, PITCH = 20 };
    foe.row = (uint16_t)table_find(TIDE_SCHEMA.desc, stage->seen.tables, "foes", "sodden");
    foe.radius = stage->seen.tables->foes.rows[foe.row].radius;
    for (int i = 0; i < count; i++) {
        const int column = i % ACROSS, row = i / ACROSS % ACROSS;
        foe.pose.was = foe.pose.now =
            vec2(0.7f * stage->seen.half_view.x + (float)(PITCH * column), (float)(PITCH * row));
        foe.visual_seed = (uint16_t)(i * 40503);
        stage->foes[i] = foe;
    }
    stage->seen.foes.count = count;
}

static int sprites_drawn(const Stage *stage) {
    canvas_begin(stage->app->ui.canvas);
    TIDE_UI.view->draw_world(session_of(stage->app)->view, &stage->seen, 1);
    return stage->app->ui.canvas->pool.quads_drawn;
}

/* Returns the mean red of a patch just inside the block's corner. */
static int red_in_block(const Stage *stage) {
    enum { SIDE = 20 };
    sprites_drawn(stage);
    Image frame = canvas_capture(stage->app->ui.canvas);
    int total = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        total += image_pixel(&frame, frame.width * 17 / 20 + 4 + i % SIDE,
                             frame.height / 2 - 4 - i / SIDE)
                     .r;
    image_release(&frame);
    return total / (SIDE * SIDE);
}

static const FoeSnapshot PLAIN = {.since_struck = 9, .tint = WHITE};

static void a_tiny_foe_is_one_sprite_whatever_has_befallen_it(void **state) {
    const FoeSnapshot afflicted = {
        .slowed = true,
        .burning = true,
        .winding_up = true,
        .tint = LIME,
        .is_ally = true,
        .is_solid = true,
        .is_dazed = true,
        .crowd = {.swell = 200, .pressure = 200, .is_spreading = true, .in_body = true}};
    Stage stage = open_stage();
    for (int zoom_out = 4; zoom_out <= 16; zoom_out *= 4) {
        zoom_to(&stage, zoom_out);
        fill(&stage, PLAIN, 0);
        const int empty = sprites_drawn(&stage);
        fill(&stage, PLAIN, FOES);
        assert_int_equal(sprites_drawn(&stage), empty + FOES);
        fill(&stage, afflicted, FOES);
        assert_int_equal(sprites_drawn(&stage), empty + FOES);
    }
}

static void a_glow_outshines_the_sprite_and_the_night_at_any_zoom(void **state) {
    FoeSnapshot glowing = PLAIN;
    glowing.winding_up = true;
    Stage stage = open_stage();
    for (int zoom_out = 1; zoom_out <= 16; zoom_out *= 4) {
        zoom_to(&stage, zoom_out);
        fill(&stage, PLAIN, 1600);
        const int dark = red_in_block(&stage);
        fill(&stage, glowing, 1600);
        assert_true(dark < 50 && red_in_block(&stage) > dark + 70);
    }
}

static void an_elite_is_easy_to_see_in_the_widest_view(void **state) {
    Stage stage = open_stage();
    zoom_to(&stage, 16);
    FoeSnapshot elite = PLAIN;
    elite.rank = RANK_ELITE;
    fill(&stage, elite, 1);
    sprites_drawn(&stage);
    Image frame = canvas_capture(stage.app->ui.canvas);
    int gold = 0;
    for (int y = 0; y < frame.height; y++)
        for (int x = frame.width * 3 / 4; x < frame.width; x++)
            gold += image_pixel(&frame, x, y).r > 200;
    image_release(&frame);
    assert_true(gold > 60);
}

static uint64_t picture_hash(const Stage *stage) {
    sprites_drawn(stage);
    return canvas_hash(stage->app->ui.canvas);
}

/* Stripes of plain, swelling, surging and embodied foes cross the parts that the threads take. */
static void every_number_of_threads_draws_the_same_picture(void **state) {
    enum { ACROSS = 250, MANY = 160 * ACROSS, PITCH = 16 };
    Stage stage = open_stage_for(MANY);
    zoom_to(&stage, 6);
    fill(&stage, PLAIN, MANY);
    for (int i = 0; i < MANY; i++) {
        const int column = i % ACROSS, row = i / ACROSS, stripe = column / 20 % 4;
        FoeSnapshot *foe = &stage.foes[i];
        foe->pose.was = foe->pose.now =
            vec2((float)(PITCH * column - 2000), (float)(PITCH * row - 1280));
        foe->crowd = (CrowdLook){
            .swell = stripe == 1 ? 200 : 0, .in_surge = stripe == 2, .in_body = stripe == 3};
        foe->rank = i % 9001 == 0 ? RANK_ELITE : foe->rank;
    }
    Canvas *canvas = stage.app->ui.canvas;
    const uint64_t alone = picture_hash(&stage);
    for (int threads = 2; threads <= 3; threads++) {
        canvas->parallel = thread_pool_create(threads);
        assert_int_equal(parallel_threads(&canvas->parallel, MANY), threads);
        const uint64_t shared = picture_hash(&stage);
        thread_pool_destroy(canvas->parallel);
        canvas->parallel = (ParallelFor){0};
        assert_true(shared == alone);
    }
    stage.seen.foes.count--;
    assert_true(picture_hash(&stage) != alone);
}

static float hero_shadow_width(const Stage *stage, float zoom) {
    Canvas *canvas = stage->app->ui.canvas;
    canvas_begin(canvas);
    canvas->transform = (ViewTransform){vec2_scale(canvas->size, 0.5f), 1, 1};
    party_draw_shadows(&(Frame){canvas, &stage->seen, stage->seen.tables, .zoom = zoom});
    const Batch *paint = &canvas->pool.layers[LAYER_PAINT];
    assert_int_equal(paint->quads, 1);
    const float width = fabsf(paint->places[0].at[2].x - paint->places[0].at[0].x);
    canvas_flush(canvas);
    return width;
}

static void a_shadow_grows_with_its_hero_in_a_wide_view(void **state) {
    const Stage stage = open_stage();
    assert_near(hero_shadow_width(&stage, 8) / hero_shadow_width(&stage, 1),
                frame_hero_scale(&(Frame){.zoom = 8}), 0.01);
}

RUN_TESTS(TEST(a_tiny_foe_is_one_sprite_whatever_has_befallen_it),
          TEST(a_glow_outshines_the_sprite_and_the_night_at_any_zoom),
          TEST(an_elite_is_easy_to_see_in_the_widest_view),
          TEST(every_number_of_threads_draws_the_same_picture),
          TEST(a_shadow_grows_with_its_hero_in_a_wide_view))
