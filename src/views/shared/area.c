#include "views/shared/area.h"

#include "base/hash.h"
#include "sight/shapes.h"

static const float FADE_IN_SECONDS = 0.25f, FADE_OUT_SECONDS = 0.4f;

float shape_opacity(const ShapeSnapshot *shape) {
    return 0.15f + 0.85f * saturate(min_f(shape->age / FADE_IN_SECONDS,
                                          shape->seconds_left / FADE_OUT_SECONDS));
}

bool shape_is_in_view(const Canvas *canvas, const ShapeSnapshot *shape) {
    return shape->outside ||
           box_holds(box_grown(canvas_visible(canvas), shape->box.reach + 60), shape->box.centre);
}

/* The part of a horizontal line that is inside a shape. It is empty if left > right. */
typedef struct Span {
    float left, right;
} Span;

static Span span_with(Span span, float x) {
    return (Span){min_f(span.left, x), max_f(span.right, x)};
}

static Vec2 corner_of(const RoundedBox *box, int nth) {
    const Vec2 local = {(nth + 1) & 2 ? -box->half.x : box->half.x,
                        nth & 2 ? -box->half.y : box->half.y};
    return vec2_add(box->centre, vec2_turn_by(local, box->axis));
}

/* The box is convex, so its span runs between the line's outermost crossings with the four corner
 * circles and the four sides. */
static Span span_of(const RoundedBox *box, float y) {
    Span span = {INFINITY, -INFINITY};
    Vec2 normal = box->axis;
    for (int i = 0; i < 4 && fabsf(y - box->centre.y) <= box->reach; i++) {
        normal = vec2_left(normal);
        const Vec2 corner = corner_of(box, i), from = vec2_along(corner, normal, box->radius),
                   to = vec2_along(corner_of(box, i + 1), normal, box->radius);
        const float squared = box->radius * box->radius - (y - corner.y) * (y - corner.y);
        if (squared > 0)
            span = span_with(span_with(span, corner.x - sqrtf(squared)), corner.x + sqrtf(squared));
        if ((from.y < y) != (to.y < y))
            span = span_with(span, mix_f(from.x, to.x, (y - from.y) / (to.y - from.y)));
    }
    return span;
}

/* Large areas are filled in rows of this many units. The line round them hides the steps. */
static float row_height(const Canvas *canvas) {
    return max_f(floorf(canvas->size.y / 360), 1) / canvas->transform.scale;
}

/* Rows are found from their numbers, so that each begins on exactly the pixel where one ends. The
 * strip has no width if the span is empty or out of view. */
static Box strip_of(const Canvas *canvas, int row, Span span) {
    const float scale = canvas->transform.scale, height = roundf(row_height(canvas) * scale),
                left = max_f(roundf(canvas->transform.origin.x + span.left * scale), 0),
                right =
                    min_f(roundf(canvas->transform.origin.x + span.right * scale), canvas->size.x);
    return (Box){left, (float)row * height, left < right ? right - left : 0, height};
}

static void fill_strip(Canvas *canvas, Layer layer, Box strip, Colour colour) {
    if (strip.width > 0)
        draw_pixels(canvas, layer, strip, canvas_mask_region(canvas, MASK_SOLID), colour, colour);
}

static void fill_row(Canvas *canvas, Layer layer, int row, Span span, Colour colour) {
    fill_strip(canvas, layer, strip_of(canvas, row, span), colour);
}

static int row_count(const Canvas *canvas) {
    return round_i(canvas->size.y / (row_height(canvas) * canvas->transform.scale)) + 1;
}

static float row_middle(const Canvas *canvas, int row) {
    return transform_from_pixels(&canvas->transform, vec2(0, 0)).y +
           ((float)row + 0.5f) * row_height(canvas) * canvas->transform.up;
}

typedef struct Fan {
    Canvas *canvas;
    Layer layer;
    Vec2 centre;
    Colour colour;
} Fan;

static void fill_slice(void *context, const Edge *edge) {
    const Fan *fan = context;
    draw_quad(fan->canvas, fan->layer, (Corners){{edge->from, edge->to, fan->centre, fan->centre}},
              fan->colour, fan->colour);
}

/* A fan of triangles is cheaper than rows, but needs the whole outline, and so a box in view. */
void area_fill(Canvas *canvas, Layer layer, const RoundedBox *box, Colour colour) {
    if (box_holds(box_grown(canvas_visible(canvas), -box->reach), box->centre)) {
        outline_trace(canvas, outline_of(*box), fill_slice,
                      &(Fan){canvas, layer, box->centre, colour});
        return;
    }
    for (int row = 0, rows = row_count(canvas); row < rows; row++)
        fill_row(canvas, layer, row, span_of(box, row_middle(canvas, row)), colour);
}

void area_fill_zone(Canvas *canvas, Layer layer, const ShapeSnapshot *zone, Colour colour) {
    if (!zone->outside) {
        area_fill(canvas, layer, &zone->box, colour);
        return;
    }
    for (int row = 0, rows = row_count(canvas); row < rows; row++) {
        const Span hole = span_of(&zone->box, row_middle(canvas, row));
        fill_row(canvas, layer, row, (Span){-INFINITY, hole.left}, colour);
        if (hole.left <= hole.right)
            fill_row(canvas, layer, row, (Span){hole.right, INFINITY}, colour);
    }
}

float zone_vastness(const ShapeSnapshot *zone) {
    return zone->outside ? 1 : saturate((rounded_box_depth(&zone->box) - 100) / 200);
}

static bool holds_players_in(const ShapeSnapshot *shape) {
    return shape->kind == SHAPE_KIND_BOUNDS && shape->affects_players;
}

bool area_is_outside(const MechanicsSnapshot *seen, Vec2 place) {
    bool is_bounded = false;
    for (int i = 0; i < seen->shapes.count; i++) {
        if (!holds_players_in(&seen->shapes.rows[i])) continue;
        if (box_clearance(&seen->shapes.rows[i].box, place).distance < 0) return false;
        is_bounded = true;
    }
    return is_bounded;
}

/* Returns the leftmost of the bounds' spans that reach beyond `x`. */
static Span next_span(const MechanicsSnapshot *seen, float y, float x) {
    Span next = {INFINITY, INFINITY};
    for (int i = 0; i < seen->shapes.count; i++) {
        if (!holds_players_in(&seen->shapes.rows[i])) continue;
        const Span span = span_of(&seen->shapes.rows[i].box, y);
        if (span.right > x && span.left < next.left) next = span;
    }
    return next;
}

void area_visit_outside(Canvas *canvas, const MechanicsSnapshot *seen, StripVisitor *visit,
                        const void *context) {
    bool is_bounded = false;
    for (int i = 0; i < seen->shapes.count; i++)
        is_bounded |= holds_players_in(&seen->shapes.rows[i]);
    const Box view = canvas_visible(canvas);
    for (int row = 0, rows = row_count(canvas); is_bounded && row < rows; row++)
        for (Span inside = {view.x, view.x}; inside.right < view.x + view.width;) {
            const float x = inside.right;
            inside = next_span(seen, row_middle(canvas, row), x);
            const Box strip = strip_of(canvas, row, (Span){x, inside.left});
            if (strip.width > 0) visit(canvas, strip, context);
        }
}

static void cover_strip(Canvas *canvas, Box strip, const void *colour) {
    fill_strip(canvas, LAYER_PAINT, strip, *(const Colour *)colour);
}

void area_cover_outside(Canvas *canvas, const MechanicsSnapshot *seen, Colour colour) {
    area_visit_outside(canvas, seen, cover_strip, &colour);
}

static bool draw_variant(Canvas *canvas, const ShapeSnapshot *shape, const char *variant,
                         Colour colour) {
    enum { MAX_REPEATS_OF_A_SPRITE = 256 };
    const Sprite *sprite =
        *shape->row->sprite ? sprites_variant(&canvas->sprites, shape->row->sprite, variant) : NULL;
    if (!sprite) return false;
    const RoundedBox *box = &shape->box;
    const Vec2 size = {max_f(2 * (box->half.x + box->radius), 1),
                       max_f(2 * (box->half.y + box->radius), 1)};
    const float ratio = size.x * sprite->aspect / size.y;
    const int across = clamp_i(round_i(ratio), 1, MAX_REPEATS_OF_A_SPRITE),
              down = clamp_i(round_i(1 / ratio), 1, MAX_REPEATS_OF_A_SPRITE);
    /* Scattered zones, such as ponds, are mirrored and turned about so that they differ. */
    const bool is_scattered = shape->kind == SHAPE_KIND_ZONE && shape->row->spacing > 0;
    const uint64_t flips = is_scattered ? scramble(shape->visual_seed) : 0;
    for (int i = 0; i < across * down; i++) {
        const int column = i % across, line = i / across;
        const Vec2 offset = {size.x * (((float)column + 0.5f) / (float)across - 0.5f),
                             size.y * (0.5f - ((float)line + 0.5f) / (float)down)};
        draw_sprite(canvas, LAYER_PAINT, sprite,
                    (SpritePlacement){.at = vec2_add(box->centre, vec2_turn_by(offset, box->axis)),
                                      .width = size.x / (float)across,
                                      .height = size.y / (float)down,
                                      .facing = vec2_scale(box->axis, flips & 1 ? -1 : 1),
                                      .mirrored = flips & 2,
                                      .centred = true},
                    colour);
    }
    return true;
}

bool area_draw_sprite(Canvas *canvas, const ShapeSnapshot *shape, Colour colour) {
    return draw_variant(canvas, shape, "", colour);
}

void area_draw_glow(Canvas *canvas, const ShapeSnapshot *shape, Colour colour) {
    draw_variant(canvas, shape, "glow", colour);
}
