/* How a mod's sprites are drawn: their frames, their sharpness, and the ground's tiles. */
#include "support/media.h"
#include "support/window.h"

#include "render/draw.h"
#include "tide/tide.h"
#include "views/tide/scenery.h"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, BLACK = 0, WIDTH = 160 };

/* Opens a window whose units are pixels, with the sprites of the test's mod. */
static const Ui *open_with_mod(void) {
    const Content *content = mod_load();
    assert_string_equal(content->report, "");
    const Ui *ui = &open_app("{}")->ui;
    sprites_release(&ui->canvas->sprites);
    sprites_init(&ui->canvas->sprites, &content->assets);
    return ui;
}

static void begin(Canvas *canvas) {
    canvas_begin(canvas);
    canvas->transform = (ViewTransform){{0, 0}, 1, 1};
}

static void put_sprite(const char *name, const Image *image, const char *settings) {
    mod_put_image(short_string("sprites/%s.png", name).text, image);
    test_file(short_string("m/sprites/%s.json", name).text, json("%s", settings));
}

/* Draws the sprite WIDTH pixels wide in the window's top left corner. */
static Image drawn(const Ui *ui, const char *name, float seconds) {
    const Sprite *sprite = sprites_variant(&ui->canvas->sprites, name, "");
    assert_non_null(sprite);
    begin(ui->canvas);
    ui->canvas->time = seconds;
    draw_sprite(ui->canvas, LAYER_PAINT, sprite,
                (SpritePlacement){.at = {WIDTH / 2.0f, WIDTH / 2.0f * sprite->aspect},
                                  .width = WIDTH / sprite->sheet.scale,
                                  .centred = true},
                rgb(WHITE));
    return image_keep(canvas_capture(ui->canvas), test_arena());
}

/* Rounds each channel to none or full, since blending may lose a level or two. */
static uint32_t colour_at(Image image, int x, int y) {
    const Colour pixel = image_pixel(&image, x, y);
    return (pixel.r > 240 ? RED : 0) | (pixel.g > 240 ? GREEN : 0) | (pixel.b > 240 ? BLUE : 0);
}

static void a_sheet_plays_row_by_row_and_skips_its_gaps_and_spare_cells(void **state) {
    static const uint32_t COLOURS[] = {RED, GREEN, BLUE, RED | GREEN, RED | BLUE, GREEN | BLUE};
    Image *sheet = test_image(4 * 16 + 3 * 2 + 2, 2 * 16 + 2 + 2, rgb(WHITE));
    for (int i = 0; i < COUNT_OF(COLOURS); i++)
        fill_box(sheet, (SDL_Rect){1 + i % 4 * 18, 1 + i / 4 * 18, 16, 16}, rgb(COLOURS[i]));
    put_sprite("a", sheet, manual_example("art.md", 0));
    const Ui *ui = open_with_mod();
    for (int i = 0; i < 8; i++) {
        const Image seen = drawn(ui, "a", 0.05f + 0.1f * (float)i);
        assert_int_equal(colour_at(seen, 2, 2), COLOURS[i % 6]);
        assert_int_equal(colour_at(seen, WIDTH - 3, WIDTH - 3), COLOURS[i % 6]);
    }
}

static void exported_frames_keep_their_durations_and_their_trimmed_margins(void **state) {
    Image *sheet = test_image(26, 16, rgb(WHITE));
    fill_box(sheet, (SDL_Rect){0, 0, 16, 16}, rgb(RED));
    fill_box(sheet, (SDL_Rect){18, 0, 8, 12}, rgb(BLUE));
    put_sprite("a", sheet, manual_example("art.md", 1));
    const Ui *ui = open_with_mod();
    assert_int_equal(colour_at(drawn(ui, "a", 0.29f), 5, 5), RED);
    const Image second = drawn(ui, "a", 0.31f);
    assert_int_equal(colour_at(second, 43, 43), BLUE);
    assert_int_equal(colour_at(second, 117, 157), BLUE);
    assert_int_equal(
        colour_at(second, 37, 80) | colour_at(second, 80, 37) | colour_at(second, 123, 80), BLACK);
    assert_int_equal(colour_at(drawn(ui, "a", 0.41f), 5, 5), RED);
}

static void named_frames_play_in_the_order_of_the_file(void **state) {
    Image *sheet = test_image(8, 4, rgb(RED));
    fill_box(sheet, (SDL_Rect){4, 0, 4, 4}, rgb(BLUE));
    put_sprite("a", sheet,
               "{'frames': {'a 9': {'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}},"
               " 'a 10': {'frame': {'x': 4, 'y': 0, 'w': 4, 'h': 4}}}, 'rate': 1}");
    const Ui *ui = open_with_mod();
    assert_int_equal(colour_at(drawn(ui, "a", 0.5f), 80, 80), RED);
    assert_int_equal(colour_at(drawn(ui, "a", 1.5f), 80, 80), BLUE);
}

static void a_rotated_frame_is_turned_back_and_inner_padding_is_dropped(void **state) {
    /* Turned clockwise, a frame's top left corner is stored at the top right. */
    Image *turned = test_image(2, 4, rgb(BLUE)), *padded = test_image(8, 8, rgb(WHITE));
    turned->pixels[1] = rgb(RED);
    put_sprite("turned", turned, "{'frames': [{'frame': {'w': 4, 'h': 2}, 'rotated': true}]}");
    fill_box(padded, (SDL_Rect){2, 2, 4, 4}, rgb(GREEN));
    put_sprite("padded", padded,
               "{'frames': [{'frame': {'w': 8, 'h': 8}, 'sourceSize': {'w': 4, 'h': 4},"
               " 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 4, 'h': 4}}]}");
    const Ui *ui = open_with_mod();
    const Image upright = drawn(ui, "turned", 0), bare = drawn(ui, "padded", 0);
    assert_true(colour_at(upright, 20, 20) == RED && colour_at(upright, 140, 20) == BLUE &&
                colour_at(upright, 20, 60) == BLUE);
    assert_true(colour_at(bare, 2, 2) == GREEN && colour_at(bare, 157, 157) == GREEN);
}

static int blurred_pixels(Image seen) {
    int count = 0;
    for (int x = 2; x < WIDTH - 2; x++) count += colour_at(seen, x, 80) == BLACK;
    return count;
}

static void pixel_art_is_sharp_unless_its_settings_say_otherwise(void **state) {
    Image *hard = test_image(8, 8, rgb(RED)), *soft = test_image(8, 8, rgb(RED));
    fill_box(hard, (SDL_Rect){4, 0, 4, 8}, rgb(BLUE));
    fill_box(soft, (SDL_Rect){4, 0, 4, 8}, rgb(BLUE));
    hard->pixels[0].a = 128;
    for (int i = 0; i < 9; i++) soft->pixels[i].a = 20 * (i + 1);
    put_sprite("hard", hard, "{}");
    put_sprite("soft", soft, "{}");
    put_sprite("softened", hard, "{'sharp': false}");
    put_sprite("sharpened", soft, "{'sharp': true}");
    const Ui *ui = open_with_mod();
    assert_in_range(blurred_pixels(drawn(ui, "hard", 0)), 0, 1);
    assert_in_range(blurred_pixels(drawn(ui, "sharpened", 0)), 0, 1);
    assert_in_range(blurred_pixels(drawn(ui, "soft", 0)), 10, 20);
    assert_in_range(blurred_pixels(drawn(ui, "softened", 0)), 10, 20);
}

/* The tile is 16 pixels square, and so 64 units. Its left half is red, and its right half blue. */
static Image drawn_ground(const char *settings) {
    Image *tile = test_image(16, 16, rgb(RED));
    fill_box(tile, (SDL_Rect){8, 0, 8, 16}, rgb(BLUE));
    put_sprite("tile", tile, settings);
    const Ui *ui = open_with_mod();
    const TideTables tables = {.stages = {&(StageRow){.ground = "tile", .beyond = ""}, 1}};
    Scenery scenery;
    scenery_init(&scenery, ui, &tables, 0, test_arena());
    begin(ui->canvas);
    scenery_draw_ground(&scenery, ui->canvas, (Box){0, 0, 320, 180}, rgb(WHITE));
    return image_keep(canvas_capture(ui->canvas), test_arena());
}

static void a_small_ground_tile_repeats_at_its_scale(void **state) {
    const Image seen = drawn_ground("{'scale': 0.5}");
    for (int y = 0; y < seen.height; y++)
        for (int x = 0; x < seen.width; x++)
            assert_int_equal(colour_at(seen, x, y), x % 32 < 16 ? RED : BLUE);
}

static void a_smooth_ground_tile_blends_into_the_next(void **state) {
    const Image seen = drawn_ground("{'sharp': false, 'scale': 2}");
    assert_true(colour_at(seen, 224, 90) == BLUE && colour_at(seen, 288, 90) == RED);
    for (int x = 1; x < seen.width; x++)
        assert_in_range(abs(image_pixel(&seen, x, 90).r - image_pixel(&seen, x - 1, 90).r), 0, 64);
}

/* Returns the frames that a sheet of six shows where nothing chooses its action, at 10 a second. */
static ShortString resting_frames(const char *settings) {
    put_sprite("a", test_image(48, 8, rgb(RED)),
               short_string("{'frames': 6, 'rate': 10, %s}", settings).text);
    const Sprite *sprite = ui_sprite(open_with_mod(), "a");
    ShortString frames = {0};
    for (int i = 0; i < 7; i++)
        frames.text[i] = (char)('0' + sprite_frame(sprite, 0.05f + 0.1f * (float)i));
    return frames;
}

static void a_sheet_with_actions_rests_in_idle_or_walk_or_its_spare_frames(void **state) {
    static const char *const CASES[][2] = {
        {"'actions': {}", "0123450"},
        {"'actions': {'walk': {'from': 1, 'to': 3}, 'death': {'from': 5}}", "1231231"},
        {"'actions': {'walk': {'from': 1, 'to': 3, 'rate': 5}}", "1122331"},
        {"'actions': {'walk': {'from': 1, 'to': 3}, 'idle': {'from': 4, 'to': 5}}", "4545454"},
        {"'actions': {'enter': {'from': 0, 'to': 1}, 'death': {'from': 5}}", "2342342"},
        {"'actions': {'death': {'from': 0, 'to': 5}}", "0000000"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(resting_frames(CASES[i][0]).text, CASES[i][1]);
}

static void a_tag_is_an_action_in_its_own_direction(void **state) {
    static const char *const CASES[][2] = {{"'Walk', 'direction': 'forward'", "1231231"},
                                           {"'walk', 'direction': 'reverse'", "3213213"},
                                           {"'walk', 'direction': 'pingpong'", "1232123"},
                                           {"'walk', 'direction': 'pingpong_reverse'", "3212321"},
                                           {"'notes'", "0123450"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(
            resting_frames(short_string("'meta': {'frameTags': [{'from': 1, 'to': 3, 'name': %s}]}",
                                        CASES[i][0])
                               .text)
                .text,
            CASES[i][1]);
}

static void a_large_sheet_keeps_only_a_resting_frame_until_its_poses_are_wanted(void **state) {
    Image *sheet = test_image(8 * 300, 300, rgb(RED));
    fill_box(sheet, (SDL_Rect){300, 0, 600, 300}, rgb(GREEN));
    put_sprite(
        "a", sheet,
        "{'frames': 8, 'actions': {'walk': {'from': 1, 'to': 2}, 'death': {'from': 3, 'to': 7}}}");
    const Ui *ui = open_with_mod();
    for (int i = 0; i < 4; i++)
        assert_int_equal(colour_at(drawn(ui, "a", 0.13f * (float)i), 80, 80), GREEN);
    const Sprite *whole =
        sprites_find_poses(&ui->canvas->sprites, "a", "", SPRITE_PLAIN, (StandIn){0});
    assert_int_equal(whole->sheet.clips[CLIP_DEATH].count, 5);
    assert_int_equal(sprite_bytes(whole), 8 * sprite_bytes(ui_sprite(ui, "a")));
}

RUN_TESTS(TEST(a_sheet_plays_row_by_row_and_skips_its_gaps_and_spare_cells),
          TEST(exported_frames_keep_their_durations_and_their_trimmed_margins),
          TEST(named_frames_play_in_the_order_of_the_file),
          TEST(a_rotated_frame_is_turned_back_and_inner_padding_is_dropped),
          TEST(pixel_art_is_sharp_unless_its_settings_say_otherwise),
          TEST(a_small_ground_tile_repeats_at_its_scale),
          TEST(a_smooth_ground_tile_blends_into_the_next),
          TEST(a_sheet_with_actions_rests_in_idle_or_walk_or_its_spare_frames),
          TEST(a_tag_is_an_action_in_its_own_direction),
          TEST(a_large_sheet_keeps_only_a_resting_frame_until_its_poses_are_wanted))
