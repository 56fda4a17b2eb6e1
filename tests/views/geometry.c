/* Drawing bounds, walls and zones. */
#include "support/window.h"

#include "views/shared/area.h"

/* A canvas on which the world's origin is in the middle, and a unit is half a pixel. */
static Canvas *white_canvas(void) {
    Canvas *canvas = open_app("{}")->ui.canvas;
    canvas_begin(canvas);
    draw_over_window(canvas, LAYER_PAINT, MASK_SOLID, rgb(WHITE));
    canvas->transform = (ViewTransform){vec2_scale(canvas->size, 0.5f), 0.5f, -1};
    return canvas;
}

static ShapeSnapshot bounds(Vec2 centre, Vec2 half, float radius, float degrees) {
    return (ShapeSnapshot){
        .kind = SHAPE_KIND_BOUNDS,
        .affects_players = true,
        .box = {centre, vec2_from_degrees(degrees), half, radius, vec2_length(half) + radius}};
}

/* Checks every pixel that is not on an outline. */
static void assert_white_is(Canvas *canvas, const MechanicsSnapshot *seen, bool inside) {
    const ViewTransform transform = canvas->transform;
    const Image image = image_keep(canvas_capture(canvas), test_arena());
    for (int i = 0; i < image.width * image.height; i++) {
        const int x = i % image.width, y = i / image.width;
        const Vec2 place = transform_from_pixels(&transform, vec2((float)x, (float)y));
        float distance = INFINITY;
        for (int nth = 0; nth < seen->shapes.count; nth++)
            distance = min_f(distance, box_clearance(&seen->shapes.rows[nth].box, place).distance);
        if (fabsf(distance) > 5)
            assert_int_equal(image.pixels[i].r > 128, (distance < 0) == inside);
    }
}

static void only_what_is_outside_all_the_bounds_is_covered(void **state) {
    const ShapeSnapshot shapes[] = {bounds(vec2(150, 0), vec2(0, 0), 90, 0),
                                    bounds(vec2(0, 0), vec2(160, 20), 15, 25),
                                    bounds(vec2(-220, 90), vec2(40, 30), 0, 0)};
    const MechanicsSnapshot seen = {.shapes = {shapes, COUNT_OF(shapes)}};
    Canvas *canvas = white_canvas();
    area_cover_outside(canvas, &seen, rgb(0));
    assert_white_is(canvas, &seen, true);
}

static void bounds_that_hold_only_foes_cover_nothing(void **state) {
    ShapeSnapshot pen = bounds(vec2(0, 0), vec2(0, 0), 50, 0);
    pen.affects_players = false;
    Canvas *canvas = white_canvas();
    area_cover_outside(canvas, &(MechanicsSnapshot){.shapes = {&pen, 1}}, rgb(0));
    assert_int_equal(canvas->pool.layers[LAYER_PAINT].quads, 1);
}

static void a_fill_matches_its_shape_at_any_size(void **state) {
    const ShapeSnapshot shapes[] = {bounds(vec2(20, 10), vec2(60, 30), 20, 40),
                                    bounds(vec2(1e6f, 0), vec2(0, 0), 1e6f, 0)};
    Canvas *canvas = white_canvas();
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        area_fill(canvas, LAYER_PAINT, &shapes[i].box, rgb(0));
        assert_white_is(canvas, &(MechanicsSnapshot){.shapes = {shapes, i + 1}}, false);
    }
}

static void an_outside_zone_fills_all_but_its_box(void **state) {
    ShapeSnapshot zone = bounds(vec2(30, 10), vec2(40, 10), 60, 20);
    zone.kind = SHAPE_KIND_ZONE;
    zone.outside = true;
    Canvas *canvas = white_canvas();
    area_fill_zone(canvas, LAYER_PAINT, &zone, rgb(0));
    assert_white_is(canvas, &(MechanicsSnapshot){.shapes = {&zone, 1}}, true);
    zone.box.centre.x = 1e5f;
    assert_true(shape_is_in_view(canvas, &zone));
}

static void add_length(void *total, const Edge *edge) {
    *(float *)total += vec2_distance(edge->from, edge->to);
}

static void shapes_that_touch_have_one_outline(void **state) {
    const ShapeSnapshot shapes[] = {bounds(vec2(-50, 0), vec2(50, 50), 0, 0),
                                    bounds(vec2(50, 0), vec2(50, 20), 0, 0)};
    const MechanicsSnapshot seen = {.shapes = {shapes, COUNT_OF(shapes)}};
    const Canvas *canvas = white_canvas();
    float length = 0;
    for (int i = 0; i < COUNT_OF(shapes); i++)
        outline_trace(canvas, outline_merged(&seen, &shapes[i]), add_length, &length);
    assert_near(length, 600, 3);
}

static void a_zones_edge_stops_at_the_bounds_and_at_walls(void **state) {
    ShapeSnapshot shapes[] = {bounds(vec2(0, 0), vec2(100, 100), 0, 0),
                              bounds(vec2(50, 0), vec2(20, 20), 0, 0),
                              bounds(vec2(100, 0), vec2(50, 50), 0, 0)};
    shapes[1].kind = SHAPE_KIND_WALL;
    shapes[2].kind = SHAPE_KIND_ZONE;
    const MechanicsSnapshot seen = {.shapes = {shapes, COUNT_OF(shapes)}};
    float length = 0;
    outline_trace(white_canvas(), outline_merged(&seen, &shapes[2]), add_length, &length);
    assert_near(length, 50 + 50 + 100 - 40, 6);
}

static void a_huge_outline_is_traced_only_near_the_window(void **state) {
    const Canvas *canvas = white_canvas();
    const Box view = canvas_visible(canvas);
    float length = 0;
    outline_trace(canvas, outline_of(bounds(vec2(0, 0), vec2(500000, 40), 0, 0).box), add_length,
                  &length);
    assert_true(length > 2 * view.width && length < 2 * view.width + 600);
}

static void a_shape_fades_in_and_out_but_is_never_invisible(void **state) {
    const float born = shape_opacity(&(ShapeSnapshot){.age = 0, .seconds_left = 5}),
                ending = shape_opacity(&(ShapeSnapshot){.age = 5, .seconds_left = 0});
    assert_true(born > 0.1f && born < 0.3f && ending > 0.1f && ending < 0.3f);
    assert_near(shape_opacity(&(ShapeSnapshot){.age = 1, .seconds_left = INFINITY}), 1, 1e-6);
}

RUN_TESTS(TEST(only_what_is_outside_all_the_bounds_is_covered),
          TEST(bounds_that_hold_only_foes_cover_nothing),
          TEST(a_fill_matches_its_shape_at_any_size), TEST(shapes_that_touch_have_one_outline),
          TEST(an_outside_zone_fills_all_but_its_box),
          TEST(a_zones_edge_stops_at_the_bounds_and_at_walls),
          TEST(a_huge_outline_is_traced_only_near_the_window),
          TEST(a_shape_fades_in_and_out_but_is_never_invisible))
