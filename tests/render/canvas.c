#include "support/window.h"

#include "render/camera.h"
#include "render/depth.h"
#include "render/draw.h"
#include "render/text.h"

static Canvas *blank_canvas(void) {
    Canvas *canvas = open_app("{}")->ui.canvas;
    canvas_begin(canvas);
    return canvas;
}

static void sprites_take_one_draw_call_per_layer_and_are_culled_off_screen(void **state) {
    Canvas *canvas = blank_canvas();
    for (int i = 0; i < 6000; i++)
        draw_glow(canvas, i % 2 ? LAYER_PAINT : LAYER_LIGHT, vec2(i % 3 ? 600 : -50, 300), 8,
                  rgb(WHITE));
    canvas_flush(canvas);
    assert_int_equal(canvas->pool.draw_calls, 2);
    assert_int_equal(canvas->pool.quads_drawn, 4000);
}

static void a_full_atlas_is_emptied_without_losing_queued_quads(void **state) {
    Canvas *canvas = blank_canvas();
    const unsigned generation = canvas->atlas.generation;
    for (int i = 0; i < 5; i++) {
        Image image = image_create(2000, 2000);
        memset(image.pixels, 255, (size_t)2000 * 2000 * sizeof(Colour));
        Picture *picture = &canvas_add_glyph(canvas, i, image, vec2(0, 0))->picture;
        draw_pixels(canvas, LAYER_PAINT, (Box){(float)i * 10, 0, 10, 10},
                    canvas_region(canvas, picture), rgb(WHITE), rgb(WHITE));
    }
    assert_int_equal(canvas->atlas.generation, generation + 1);
    Image frame = canvas_capture(canvas);
    for (int i = 0; i < 5; i++) assert_true(image_pixel(&frame, i * 10 + 5, 5).r > 250);
    image_release(&frame);
}

static void a_sprite_plays_its_frames_about_its_pivot(void **state) {
    Canvas *canvas = blank_canvas();
    Image strip = image_create(32, 16);
    for (int i = 0; i < 32 * 16; i++) strip.pixels[i] = rgb(i % 32 < 16 ? 0xFF0000 : 0x0000FF);
    test_file("m/mod.json", "{}");
    test_file("m/sprites/flag.json",
              json("{'frames': 2, 'rate': 4, 'scale': 2, 'pivot_x': 0, 'pivot_y': 0}"));
    Error error;
    assert_true(image_save_png(&strip, test_path("m/sprites/flag.png"), &error));
    image_release(&strip);
    canvas->sprites.assets = &load_mods(&(Mod){.path = test_path("m")}, 1)->assets;
    for (int frame = 0; frame < 3; frame++) {
        canvas->time = 0.1f + 0.25f * (float)frame;
        draw_sprite(canvas, LAYER_PAINT, sprites_get(&canvas->sprites, "flag"),
                    (SpritePlacement){.at = {400, 400}, .width = 80}, rgb(WHITE));
        Image seen = canvas_capture(canvas);
        const Colour inside = image_pixel(&seen, 135, 135), outside = image_pixel(&seen, 95, 95);
        image_release(&seen);
        assert_true((frame % 2 ? inside.b : inside.r) > 250 && outside.r + outside.b == 0);
    }
}

static void depth_sort_orders_from_back_to_front(void **state) {
    DepthList list;
    depth_init(&list, test_arena(), 500);
    for (int i = 0; i < 500; i++) depth_add(&list, i * 7 % 500, (float)(i * 7 % 500) / 500);
    depth_sort(&list);
    for (int i = 0; i < 500; i++) assert_int_equal(list.entries[i].item, i);
}

static void long_text_fits_its_maximum_width(void **state) {
    const Canvas *canvas = blank_canvas();
    const char *name = "Die außerordentlich übermächtige Laterne 日本語 des Wächters";
    assert_true(text_width(canvas, name, (TextStyle){.size = 20}) > 400);
    for (int room = 30; room < 600; room += 37)
        assert_true(text_width(canvas, name, (TextStyle){.size = 20, .room = (float)room}) <=
                    (float)room);
}

static void no_aspect_ratio_sees_more_of_the_world(void **state) {
    const Vec2 sizes[] = {{1024, 768}, {1280, 720}, {3440, 1440}, {600, 900}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Canvas canvas = {.size = sizes[i]};
        canvas.transform = transform_filling(&canvas, vec2(50, 70), vec2(764, 430));
        const Box visible = canvas_visible(&canvas);
        assert_near(max_f(visible.width / 764, visible.height / 430), 2, 1e-4);
        assert_near(vec2_distance(box_centre(visible), vec2(50, 70)), 0, 1e-3);
    }
}

static void a_large_gradient_is_drawn_from_any_part_of_the_atlas(void **state) {
    Canvas *canvas = blank_canvas();
    for (int i = 0; i < 3; i++) {
        Image image = image_create(1800, 1800);
        /* Only the corner that is drawn is opaque, so a wrong texel shows. */
        for (int y = 1760; y < 1800; y++)
            for (int x = 1760; x < 1800; x++) image.pixels[y * 1800 + x] = rgb(WHITE);
        Picture *picture = &canvas_add_glyph(canvas, i, image, vec2(0, 0))->picture;
        const Box whole = {0, 0, 1280, 720}; /* It need not fit the window. */
        draw_fill(canvas, LAYER_PAINT, (Box){0, 0, 1280, 720}, rgb(0), rgb(0));
        Region middle = canvas_region(canvas, picture);
        middle.left = mix_f(middle.left, middle.right, 0.99f);
        middle.top = mix_f(middle.top, middle.bottom, 0.99f);
        draw_pixels(canvas, LAYER_PAINT, whole, middle, rgb(0xFF0000), rgb(0xFF00FF));
        Image frame = canvas_capture(canvas);
        for (int y = 5; y < frame.height - 20; y += 20) {
            const Colour seen = image_pixel(&frame, frame.width / 2, y);
            assert_true(seen.r > 250 && seen.g < 5 && abs(seen.b - 255 * y / 720) < 6);
        }
        image_release(&frame);
    }
}

RUN_TESTS(TEST(sprites_take_one_draw_call_per_layer_and_are_culled_off_screen),
          TEST(a_full_atlas_is_emptied_without_losing_queued_quads),
          TEST(a_sprite_plays_its_frames_about_its_pivot),
          TEST(depth_sort_orders_from_back_to_front), TEST(long_text_fits_its_maximum_width),
          TEST(no_aspect_ratio_sees_more_of_the_world),
          TEST(a_large_gradient_is_drawn_from_any_part_of_the_atlas))
