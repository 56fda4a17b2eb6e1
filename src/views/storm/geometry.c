#include "views/storm/geometry.h"

#include "sight/shapes.h"
#include "views/shared/area.h"
#include "views/shared/specks.h"
#include "views/shared/whirl.h"
#include "views/storm/backdrop.h"

/* The bloom turns this into the DANGER colour. */
static const uint32_t HAZARD = 0xD81E48;

static void cover_lattice(const StormFrame *frame) {
    const MechanicsSnapshot *seen = &frame->seen->mechanics;
    for (int i = 0; i < seen->shapes.count; i++) {
        const ShapeSnapshot *wall = &seen->shapes.rows[i];
        if (wall->kind == SHAPE_KIND_WALL && wall->affects_players)
            area_fill(
                frame->canvas, LAYER_PAINT, &wall->box,
                faded(colour_mix(rgb(SPACE), rgb(wall->row->colour), 0.1f), shape_opacity(wall)));
    }
}

/* What stops a ship is an unbroken tube with a white core. What stops only foes is dashed. */
static void draw_solid(const StormFrame *frame, const ShapeSnapshot *shape) {
    Canvas *canvas = frame->canvas;
    const Outline outline = outline_merged(&frame->seen->mechanics, shape);
    const Colour colour = rgb(shape->row->colour);
    area_draw_sprite(canvas, shape, colour);
    if (shape->kind == SHAPE_KIND_WALL)
        outline_glow(canvas, LAYER_HALO, outline, -16, faded(colour, 0.16f));
    if (!shape->affects_players) {
        outline_dash(canvas, LAYER_PAINT, outline, 2.8f, frame->time, colour);
        return;
    }
    /* The bloom will brighten the tube, so it is drawn darker than it is meant to look. */
    outline_stroke(canvas, LAYER_PAINT, outline, 3.4f, colour_mix(colour, rgb(0x102060), 0.3f));
    outline_stroke(canvas, LAYER_LIGHT, outline, 1.2f, rgba(WHITE, 0.15f));
}

static void draw_cross(Canvas *canvas, Speck speck, Colour colour) {
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 arm = {4, 4 * (float)side};
        draw_line(canvas, LAYER_HALO, vec2_sub(speck.place, arm), vec2_add(speck.place, arm), 1.8f,
                  faded(colour, speck.brightness));
    }
}

static void draw_ripple(Canvas *canvas, Speck speck, Colour colour) {
    draw_ring(canvas, LAYER_HALO, speck.place, 2 + 7 * speck.progress, 1.4f,
              faded(colour, speck.brightness));
}

/* A harmful zone has a toothed edge in the DANGER colour, whatever its row says. A friendly one
 * that has a sprite has no edge. */
static void draw_zone(const StormFrame *frame, const ShapeSnapshot *zone) {
    Canvas *canvas = frame->canvas;
    const MechanicsSnapshot *seen = &frame->seen->mechanics;
    const Outline outline = outline_merged(seen, zone);
    const float tint = mix_f(1, 0.3f, zone_vastness(zone));
    const Colour colour = rgb(zone->row->colour);
    area_draw_sprite(canvas, zone, faded(colour, 0.85f));
    switch (zone_role(zone, frame->seen->tables->statuses.rows)) {
    case ZONE_ROLE_HARMFUL:
        area_fill_zone(canvas, LAYER_HALO, zone,
                       faded(colour_mix(rgb(DANGER), colour, 0.15f), 0.09f));
        outline_glow(canvas, LAYER_HALO, outline, -26,
                     rgba(HAZARD, 0.2f + 0.06f * canvas_blink(canvas, frame->time * 5)));
        specks_draw(canvas, seen, zone, 46, frame->time, draw_cross,
                    faded(colour_mix(rgb(DANGER), colour, 0.5f), 0.7f));
        outline_teeth(canvas, LAYER_PAINT, outline, 17, rgb(HAZARD));
        outline_stroke(canvas, LAYER_PAINT, outline, 2.6f, rgb(HAZARD));
        break;
    case ZONE_ROLE_FRIENDLY:
        if (*zone->row->sprite) break;
        area_fill_zone(canvas, LAYER_HALO, zone, faded(colour, 0.04f * tint));
        outline_glow(canvas, LAYER_HALO, outline, -30, faded(colour, 0.13f));
        specks_draw(canvas, seen, zone, 54, frame->time, draw_ripple, faded(colour, 0.5f));
        outline_stroke(canvas, LAYER_HALO, outline, 1.6f, faded(colour, 0.8f));
        break;
    case ZONE_ROLE_NEUTRAL:
        area_fill_zone(canvas, LAYER_HALO, zone, faded(colour, 0.05f * tint));
        outline_dash(canvas, LAYER_HALO, outline, 1.5f, 0, faded(colour, 0.45f));
        break;
    }
    whirl_draw(canvas, LAYER_HALO, zone, 0.7f, frame->time, faded(colour, 0.6f));
    /* Where only foes are swirled, the whirlpool's arms say enough. */
    if (zone->affects_players || zone->swirl == 0 || zone->outside)
        specks_draw_current(canvas, LAYER_HALO, seen, zone, 1, frame->time, faded(colour, 0.7f));
}

static void draw_shapes(const StormFrame *frame, ShapeKind kind) {
    const MechanicsSnapshot *seen = &frame->seen->mechanics;
    for (int i = 0; i < seen->shapes.count; i++) {
        const ShapeSnapshot *shape = &seen->shapes.rows[i];
        if (shape->kind != kind) continue;
        const PoolPosition start = pool_position(&frame->canvas->pool);
        (kind == SHAPE_KIND_ZONE ? draw_zone : draw_solid)(frame, shape);
        pool_fade_since(&frame->canvas->pool, start, shape_opacity(shape));
    }
}

void storm_geometry_draw_floor(const StormFrame *frame, Box arena) {
    if (frame->seen->mechanics.shapes.count == 0) return;
    draw_shapes(frame, SHAPE_KIND_ZONE);
    canvas_flush_within(frame->canvas, arena);
    cover_lattice(frame);
    canvas_flush_within(frame->canvas, arena);
    draw_shapes(frame, SHAPE_KIND_WALL);
    canvas_flush_within(frame->canvas, box_grown(arena, 2));
}

void storm_geometry_draw_bounds(const StormFrame *frame, Box arena) {
    if (frame->seen->mechanics.shapes.count == 0) return;
    area_cover_outside(frame->canvas, &frame->seen->mechanics, rgb(SPACE));
    canvas_flush(frame->canvas);
    draw_shapes(frame, SHAPE_KIND_BOUNDS);
    canvas_flush_within(frame->canvas, box_grown(arena, 2));
}
