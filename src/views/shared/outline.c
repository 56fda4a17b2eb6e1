#include "views/shared/outline.h"

#include "sight/shapes.h"

/* An edge this far outside the window is still visited, for what is drawn round it. */
static const float VIEW_MARGIN = 90;
static const float SMOOTH_PITCH = 14, SMOOTH_TURN = 0.2f, MIN_PITCH_IN_PIXELS = 4;

RoundedBox rounded_box_grown(RoundedBox box, float by) {
    const float past_radius = min_f(box.radius + by, 0);
    box.half = vec2(max_f(box.half.x + past_radius, 0), max_f(box.half.y + past_radius, 0));
    box.radius = max_f(box.radius + by, 0);
    box.reach = vec2_length(box.half) + box.radius;
    return box;
}

float rounded_box_depth(const RoundedBox *box) {
    return min_f(box->half.x, box->half.y) + box->radius;
}

Outline outline_of(RoundedBox box) {
    return (Outline){.box = box};
}

Outline outline_merged(const MechanicsSnapshot *seen, const ShapeSnapshot *shape) {
    return (Outline){.box = shape->box, .seen = seen, .shape = shape};
}

/* Returns 1 if an edge's normals point out of the shape, and -1 if they point into it. */
static float outward_sign(const Outline *outline) {
    return outline->shape && outline->shape->outside ? -1 : 1;
}

/* A side or a corner of a box, in `count` edges. Its middle line runs from `from` to `to`, and its
 * normal turns by `turn`. The outline lies the box's radius out from that line. */
typedef struct Stretch {
    const Outline *outline;
    Box view;
    EdgeVisitor *visit;
    void *context;
    Vec2 from, to, normal;
    float turn, length;
    int count, first_number;
} Stretch;

static Vec2 normal_at(const Stretch *stretch, float share) {
    return stretch->turn == 0 ? stretch->normal : vec2_turn(stretch->normal, stretch->turn * share);
}

static Vec2 point_at(const Stretch *stretch, float share) {
    return vec2_along(vec2_mix(stretch->from, stretch->to, share), normal_at(stretch, share),
                      stretch->outline->box.radius);
}

/* The point tested is just outside the outline, so that the seam of two shapes that only touch is
 * covered too. */
static bool is_covered(const Stretch *stretch, float share) {
    const Outline *outline = stretch->outline;
    if (!outline->seen) return false;
    const Vec2 point = vec2_along(point_at(stretch, share), normal_at(stretch, share),
                                  0.5f * outward_sign(outline));
    if (outline->shape->kind == SHAPE_KIND_ZONE && shapes_room(outline->seen, point).distance < -1)
        return true;
    for (int i = 0; i < outline->seen->shapes.count; i++) {
        const ShapeSnapshot *other = &outline->seen->shapes.rows[i];
        const float reach = other->box.reach + outline->growth;
        if (other != outline->shape && other->kind == outline->shape->kind &&
            other->affects_players == outline->shape->affects_players &&
            (other->kind != SHAPE_KIND_ZONE || other->row == outline->shape->row) &&
            (other->outside || vec2_distance_squared(point, other->box.centre) < reach * reach) &&
            shape_distance(other, point) < outline->growth)
            return true;
    }
    return false;
}

/* Returns where the outline passes under another shape, between a bare and a covered place. */
static float find_crossing(const Stretch *stretch, float bare, float covered) {
    for (int halving = 0; halving < 5; halving++) {
        const float middle = (bare + covered) / 2;
        *(is_covered(stretch, middle) ? &covered : &bare) = middle;
    }
    return covered;
}

static void visit_edge(const Stretch *stretch, int nth) {
    float start = (float)nth / (float)stretch->count,
          end = (float)(nth + 1) / (float)stretch->count;
    const bool starts_covered = is_covered(stretch, start), ends_covered = is_covered(stretch, end);
    if (starts_covered && ends_covered) return;
    if (starts_covered) start = find_crossing(stretch, end, start);
    if (ends_covered) end = find_crossing(stretch, start, end);
    stretch->visit(stretch->context, &(Edge){point_at(stretch, start),
                                             point_at(stretch, end),
                                             {normal_at(stretch, start), normal_at(stretch, end)},
                                             stretch->first_number + nth});
}

/* An edge that is far from the view lets the walk skip all those that are as near as that. */
static void trace_stretch(const Stretch *stretch) {
    const Vec2 middle = box_centre(stretch->view);
    for (int nth = 0; nth < stretch->count; nth++) {
        const Vec2 at = point_at(stretch, ((float)nth + 0.5f) / (float)stretch->count);
        const float pitch = stretch->length / (float)stretch->count,
                    outside = max_f(fabsf(at.x - middle.x) - stretch->view.width / 2,
                                    fabsf(at.y - middle.y) - stretch->view.height / 2) -
                              pitch;
        if (outside <= 0)
            visit_edge(stretch, nth);
        else
            nth += floor_i(min_f(outside / max_f(pitch, 1), (float)stretch->count));
    }
}

static int edge_count(const Stretch *stretch, float least_pitch) {
    const float pitch = stretch->outline->pitch;
    if (pitch > 0) return round_i(stretch->length / max_f(pitch, least_pitch));
    if (stretch->length == 0 && stretch->turn == 0) return 0;
    return max_i(round_i(stretch->length / max_f(SMOOTH_PITCH, least_pitch)),
                 floor_i(stretch->turn / SMOOTH_TURN) + 1);
}

void outline_trace(const Canvas *canvas, Outline outline, EdgeVisitor *visit, void *context) {
    static const Vec2 CORNERS[] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    const RoundedBox *box = &outline.box;
    Stretch stretch = {&outline, box_grown(canvas_visible(canvas), VIEW_MARGIN), visit, context,
                       .normal = box->axis};
    if (!box_holds(box_grown(stretch.view, box->reach), box->centre)) return;
    Vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = vec2_add(
            box->centre,
            vec2_turn_by(vec2(CORNERS[i].x * box->half.x, CORNERS[i].y * box->half.y), box->axis));
    for (int part = 0; part < 8; part++) {
        const bool is_corner = part % 2;
        stretch.from = corners[(part + 1) / 2 % 4];
        stretch.to = corners[(part / 2 + 1) % 4];
        stretch.turn = is_corner ? PI / 2 : 0;
        stretch.length = is_corner ? box->radius * PI / 2 : vec2_distance(stretch.from, stretch.to);
        stretch.first_number += stretch.count;
        stretch.count = edge_count(&stretch, MIN_PITCH_IN_PIXELS / canvas->transform.scale);
        trace_stretch(&stretch);
        if (is_corner) stretch.normal = vec2_left(stretch.normal);
    }
}

typedef struct Pen {
    Canvas *canvas;
    Layer layer;
    float size, phase;
    Colour colour;
} Pen;

static void stroke_edge(void *context, const Edge *edge) {
    const Pen *pen = context;
    draw_mitred_line(pen->canvas, pen->layer, (Vec2[]){edge->from, edge->to}, edge->normals,
                     pen->size, pen->colour);
}

void outline_stroke(Canvas *canvas, Layer layer, Outline outline, float width, Colour colour) {
    outline_trace(canvas, outline, stroke_edge, &(Pen){canvas, layer, width, 0, colour});
}

static void dash_edge(void *context, const Edge *edge) {
    const Pen *pen = context;
    for (int lap = -1; lap <= 0; lap++) {
        const float start = saturate(pen->phase + (float)lap),
                    end = saturate(pen->phase + (float)lap + 0.55f);
        if (end > start)
            draw_line(pen->canvas, pen->layer, vec2_mix(edge->from, edge->to, start),
                      vec2_mix(edge->from, edge->to, end), pen->size, pen->colour);
    }
}

void outline_dash(Canvas *canvas, Layer layer, Outline outline, float width, float phase,
                  Colour colour) {
    outline.pitch = min_f(22, outline.box.reach / 2);
    outline_trace(canvas, outline, dash_edge,
                  &(Pen){canvas, layer, width, phase - floorf(phase), colour});
}

typedef struct Glow {
    Pen pen;
    RoundedBox box;
} Glow;

/* Inside a sharp corner, the bands of the two sides meet on its diagonal, and do not overlap. */
static Vec2 far_side_of_glow(const Glow *glow, Vec2 point, Vec2 normal) {
    const Vec2 far = vec2_along(point, normal, glow->pen.size);
    if (glow->box.radius + glow->pen.size >= 0) return far;
    const RoundedBox inner = rounded_box_grown(glow->box, glow->pen.size);
    const Clearance clearance = box_clearance(&inner, point);
    return vec2_along(point, clearance.normal, -clearance.distance);
}

static void glow_edge(void *context, const Edge *edge) {
    const Glow *glow = context;
    draw_quad(glow->pen.canvas, glow->pen.layer,
              (Corners){{edge->from, edge->to, far_side_of_glow(glow, edge->to, edge->normals[1]),
                         far_side_of_glow(glow, edge->from, edge->normals[0])}},
              glow->pen.colour, faded(glow->pen.colour, 0));
}

void outline_glow(Canvas *canvas, Layer layer, Outline outline, float reach, Colour colour) {
    reach = max_f(reach * outward_sign(&outline), -rounded_box_depth(&outline.box));
    outline_trace(canvas, outline, glow_edge,
                  &(Glow){{canvas, layer, reach, 0, colour}, outline.box});
}

typedef struct Teeth {
    Pen pen;
    float outward;
} Teeth;

static void draw_tooth(void *context, const Edge *edge) {
    const Teeth *teeth = context;
    const Pen *pen = &teeth->pen;
    const Vec2 middle = vec2_mix(edge->from, edge->to, 0.5f),
               tip = vec2_along(middle, vec2_add(edge->normals[0], edge->normals[1]),
                                -0.3f * teeth->outward * vec2_distance(edge->from, edge->to));
    const Vec2 left = vec2_mix(middle, edge->from, 0.7f), right = vec2_mix(middle, edge->to, 0.7f);
    draw_quad(pen->canvas, pen->layer, (Corners){{left, right, tip, tip}}, pen->colour,
              pen->colour);
    /* Lines have soft sides, so these smooth the triangle's. */
    draw_line(pen->canvas, pen->layer, left, tip, pen->size / 9, pen->colour);
    draw_line(pen->canvas, pen->layer, right, tip, pen->size / 9, pen->colour);
}

void outline_teeth(Canvas *canvas, Layer layer, Outline outline, float size, Colour colour) {
    outline.pitch = clamp_f(rounded_box_depth(&outline.box) * 0.7f, size / 3, size);
    outline_trace(canvas, outline, draw_tooth,
                  &(Teeth){{canvas, layer, outline.pitch, 0, colour}, outward_sign(&outline)});
}

void outline_draw_hitboxes(Canvas *canvas, const MechanicsSnapshot *seen) {
    const float width = 2 / canvas->transform.scale;
    for (int i = 0; i < seen->shapes.count; i++) {
        const ShapeSnapshot *shape = &seen->shapes.rows[i];
        outline_stroke(canvas, LAYER_PAINT, outline_of(shape->box), 2.5f * width, rgb(INK));
        outline_stroke(canvas, LAYER_PAINT, outline_of(shape->box), width,
                       rgb(shape->kind == SHAPE_KIND_ZONE ? 0xC3A8FF : WHITE));
    }
}
