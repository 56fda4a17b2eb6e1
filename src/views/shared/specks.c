#include "views/shared/specks.h"

#include "base/hash.h"
#include "base/random.h"
#include "sight/shapes.h"
#include "views/shared/outline.h"

static const float SPECK_SECONDS = 1.3f;

/* The squares of a grid that moves with a shape, and that are both in view and near it. */
typedef struct Squares {
    const ShapeSnapshot *shape;
    float side;
    int left, bottom, columns, count;
} Squares;

static Squares squares_of(const Canvas *canvas, const ShapeSnapshot *shape, float side) {
    const Box view = box_grown(canvas_visible(canvas), side);
    const Vec2 centre = shape->box.centre;
    const float reach = shape->outside ? INFINITY : shape->box.reach;
    side = max_f(side, view.height / 40);
    const int left = floor_i(max_f(view.x - centre.x, -reach) / side),
              right = floor_i(min_f(view.x + view.width - centre.x, reach) / side),
              bottom = floor_i(max_f(view.y - centre.y, -reach) / side),
              top = floor_i(min_f(view.y + view.height - centre.y, reach) / side),
              columns = max_i(right - left + 1, 0);
    return (Squares){shape, side, left, bottom, columns, columns * max_i(top - bottom + 1, 0)};
}

static Speck speck_in_square(const Squares *squares, int nth, float time) {
    const int column = squares->left + nth % squares->columns,
              line = squares->bottom + nth / squares->columns;
    Hash square = {squares->shape->visual_seed};
    hash_ints(&square, (const int64_t[]){column, line}, 2);
    const float lives = time / SPECK_SECONDS + random_unit(&(Random){square.value}),
                progress = lives - floorf(lives);
    hash_int(&square, floor_i(lives));
    Random random = {square.value};
    const Vec2 offset =
        vec2_add(vec2((float)column + 0.5f, (float)line + 0.5f), random_in_disc(&random, 0.4f));
    return (Speck){vec2_along(squares->shape->box.centre, offset, squares->side), progress,
                   saturate(3 * min_f(progress, 1 - progress))};
}

/* Returns 0 at a shape's outline, a wall or the bounds, and 1 from `depth` inside them all. */
static float share_inside(const MechanicsSnapshot *seen, const ShapeSnapshot *shape, Vec2 place,
                          float depth) {
    const float inside = -shape_distance(shape, place);
    return inside > 0 ? saturate(min_f(inside, shapes_room(seen, place).distance) / depth) : 0;
}

void specks_draw(Canvas *canvas, const MechanicsSnapshot *seen, const ShapeSnapshot *shape,
                 float spacing, float time, SpeckVisitor *draw, Colour colour) {
    if (canvas->display.quality == QUALITY_LOW) return;
    const Squares squares = squares_of(canvas, shape, spacing);
    for (int i = 0; i < squares.count; i++) {
        Speck speck = speck_in_square(&squares, i, time);
        speck.brightness *= share_inside(seen, shape, speck.place, 20);
        if (speck.brightness > 0) draw(canvas, speck, colour);
    }
}

/* Arrows move no faster than this, so that the eye can follow those of a strong current. */
static const float MAX_ARROW_SPEED = 130;

static Vec2 drift(const ShapeSnapshot *zone, Vec2 place, float seconds) {
    for (int step = 0; step < 3; step++)
        place =
            vec2_along(place, vec2_limit(zone_current(zone, place), MAX_ARROW_SPEED), seconds / 3);
    return place;
}

/* An arrow's wake follows the current back, so it curves in a whirlpool. */
static void draw_wake(Canvas *canvas, Layer layer, const MechanicsSnapshot *seen,
                      const ShapeSnapshot *zone, Vec2 head, float size, Colour colour) {
    enum { PARTS = 6 };
    for (int part = 0; part < PARTS; part++) {
        const float left = 1 - (float)part / PARTS;
        const Vec2 tail =
            vec2_along(head, vec2_unit_or(zone_current(zone, head), vec2(0, 0)), -9 * size);
        draw_line(canvas, layer, head, tail, (1 + 1.8f * left) * size,
                  faded(colour, 0.75f * left * share_inside(seen, zone, tail, 6)));
        head = tail;
    }
}

void specks_draw_current(Canvas *canvas, Layer layer, const MechanicsSnapshot *seen,
                         const ShapeSnapshot *zone, float size, float time, Colour colour) {
    if (!zone_has_current(zone)) return;
    const Squares squares =
        squares_of(canvas, zone, clamp_f(rounded_box_depth(&zone->box) * 0.45f, 40, 70) * size);
    for (int i = 0; i < squares.count; i++) {
        const Speck speck = speck_in_square(&squares, i, time);
        const Vec2 head = drift(zone, speck.place, (speck.progress - 0.5f) * SPECK_SECONDS),
                   way = vec2_unit_or(zone_current(zone, head), vec2(0, 0));
        /* An arrow that a pull has brought to the centre fades before it turns about. */
        const float arrived =
            zone->pull == 0 ? 1 : saturate(vec2_distance(head, zone->box.centre) / 20 - 1);
        const Colour shown =
            faded(colour, speck.brightness * arrived * share_inside(seen, zone, head, 12));
        if (shown.a == 0) continue;
        draw_wake(canvas, layer, seen, zone, head, size, shown);
        for (int side = -1; side <= 1; side += 2)
            draw_line(canvas, layer, head,
                      vec2_along(head, vec2_turn(way, 0.65f * (float)side), -9 * size), 2.2f * size,
                      shown);
    }
}
