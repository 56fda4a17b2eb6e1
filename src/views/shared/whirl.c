#include "views/shared/whirl.h"

#include "views/shared/outline.h"

enum { ARMS = 15, PIECES = 20 };
static const uint32_t DEEP = 0x08183C;
static const float EYE = 0.1f; /* The share of the radius at which the arms end. */

/* An arm is a logarithmic spiral, which is the path of a foe under a steady swirl and pull. */
typedef struct Arm {
    Vec2 centre;
    float radius, angle; /* Of its outer end. */
    float winding;       /* The radians that it turns while its radius shrinks by a factor of e. */
    float depth;         /* How many times it shrinks by that factor. */
    float width;
} Arm;

static void draw_arm(Canvas *canvas, Layer layer, Arm arm, Colour colour) {
    Vec2 ends[2] = {{0}}, normals[2] = {{0}};
    for (int i = 0; i <= PIECES; i++) {
        const float share = (float)i / PIECES, body = 4 * share * (1 - share);
        const Vec2 out = vec2_from_angle(arm.angle + arm.winding * arm.depth * share);
        ends[1] = vec2_along(arm.centre, out, arm.radius * expf(-arm.depth * share));
        normals[1] = vec2_unit_or(vec2_along(vec2_left(out), out, arm.winding), out);
        if (i > 0)
            draw_mitred_line(canvas, layer, ends, normals, arm.width * (0.25f + 0.75f * body),
                             faded(colour, 0.1f + 0.9f * body));
        ends[0] = ends[1];
        normals[0] = normals[1];
    }
}

void whirl_draw(Canvas *canvas, Layer layer, const ShapeSnapshot *zone, float size, float time,
                Colour colour) {
    if (zone->swirl == 0 || !zone->affects_foes || zone->outside) return;
    const float radius = rounded_box_depth(&zone->box), turn = copysignf(1, zone->swirl),
                winding = clamp_f(fabsf(zone->swirl) / max_f(fabsf(zone->pull), 1), 2, 3);
    const float opacity = (float)colour.a / 255;
    /* The arms of a swirl that pushes outwards trail the other way. */
    const float handed = zone->pull < 0 ? -turn : turn;
    if (zone->pull > 0)
        draw_mask(canvas, LAYER_PAINT, MASK_SOFT, zone->box.centre, 0.36f * radius, 1,
                  rgba(DEEP, opacity));
    for (int nth = 0; nth < ARMS; nth++) {
        /* Each long arm is followed by two short ones, which fill the wider ground outside. */
        const int rank = nth % 3;
        const Arm arm = {zone->box.centre,
                         radius * (rank == 2 ? 0.8f : 0.96f),
                         TAU * (float)nth / ARMS + turn * time * (1.5f - 0.2f * (float)rank),
                         handed * winding,
                         rank ? 0.7f : -logf(EYE),
                         (rank ? 2 : 4.5f) * size};
        /* A dark trough runs beside each long arm, so that it shows on bright foam too. */
        Arm trough = arm;
        trough.width = 0.15f * radius;
        trough.angle += 0.3f * turn;
        if (rank == 0) draw_arm(canvas, LAYER_PAINT, trough, rgba(DEEP, 0.5f * opacity));
        draw_arm(canvas, layer, arm, faded(colour, rank ? 0.65f : 0.95f));
    }
}
