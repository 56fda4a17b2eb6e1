#include "views/tide/geometry.h"

#include "base/hash.h"
#include "sight/shapes.h"
#include "views/shared/area.h"
#include "views/shared/specks.h"
#include "views/shared/whirl.h"

static const uint32_t DEEP_WATER = 0x050B1C, FOAM = 0x9CC8E8, BEDROCK = 0x1B2336;
static const float STONE_RADIUS = 19, MIN_STONE_RADIUS = 8;

/* One course of stones, which is laid along an outline. */
typedef struct StoneCourse {
    const Scenery *scenery;
    const ShapeSnapshot *shape;
    Pieces *pieces;
    float radius;
    float shift; /* From the outline outwards to the stones' centres. */
} StoneCourse;

static void lay_stone(const StoneCourse *stones, Vec2 centre, int number) {
    if (stones->pieces->count == MAX_PIECES) return;
    Hash stone = {stones->shape->visual_seed};
    hash_int(&stone, number);
    Random random = {stone.value};
    const Sprite *sprite = stones->scenery->stones[random_below(&random, STONE_KINDS)];
    const float width = stones->radius * random_between(&random, 2.35f, 2.8f);
    const Vec2 at = vec2_add(centre, random_in_disc(&random, stones->radius / 9));
    /* A wall that comes or goes rises from the ground, or sinks into it. */
    stones->pieces->items[stones->pieces->count++] =
        (Piece){sprite,
                {.at = {at.x, at.y - width * 0.3f},
                 .width = width,
                 .height = width * sprite->aspect * shape_opacity(stones->shape),
                 .lift = ON_FEET,
                 .mirrored = random_chance(&random, 0.5f)},
                colour_mix(rgb(WHITE), rgb(stones->shape->row->colour), 0.35f),
                NULL};
}

static void lay_stone_on_edge(void *context, const Edge *edge) {
    const StoneCourse *stones = context;
    lay_stone(stones, vec2_along(edge->from, edge->normals[0], stones->shift), edge->number);
}

/* A wall is a heap of stones, laid in courses from its outline inwards. */
static void build_wall(const Frame *frame, StoneCourse stones) {
    enum { MAX_COURSES = 4 };
    const RoundedBox *box = &stones.shape->box;
    const float depth = rounded_box_depth(box);
    stones.radius = depth < 1.6f * STONE_RADIUS * frame->zoom ? max_f(depth, MIN_STONE_RADIUS)
                                                              : STONE_RADIUS * frame->zoom;
    for (int course = 0; course < MAX_COURSES; course++) {
        const float inset = stones.radius * (0.9f + 1.5f * (float)course);
        const RoundedBox inner = rounded_box_grown(*box, -min_f(inset, depth));
        if (depth - inset > stones.radius / 2) {
            outline_trace(frame->canvas, (Outline){inner, .pitch = 1.45f * stones.radius},
                          lay_stone_on_edge, &stones);
            continue;
        }
        /* Only a line is left, along the longer side. */
        const Vec2 arm = vec2_turn_by(
            inner.half.x > inner.half.y ? vec2(inner.half.x, 0) : vec2(0, inner.half.y), box->axis);
        const float length = 2 * vec2_length(arm);
        const int gaps = round_i(length / (1.5f * stones.radius));
        const Vec2 start = gaps ? vec2_sub(box->centre, arm) : box->centre,
                   step = vec2_scale(arm, 2 / (float)max_i(gaps, 1));
        const int nearest =
                      round_i((float)gaps * segment_closest_t(start, vec2_add(box->centre, arm),
                                                              box_centre(frame->visible))),
                  in_view = round_i((frame->visible.width + frame->visible.height) / stones.radius);
        for (int i = max_i(nearest - in_view, 0); i <= min_i(nearest + in_view, gaps); i++) {
            const Vec2 at = vec2_along(start, step, (float)i);
            if (box_holds(box_grown(frame->visible, 3 * stones.radius), at))
                lay_stone(&stones, at, -1 - i);
        }
        return;
    }
}

static bool is_stone(const ShapeSnapshot *shape) {
    return shape->kind != SHAPE_KIND_ZONE && shape->affects_players;
}

static bool has_sprite(const Frame *frame, const ShapeSnapshot *shape) {
    return *shape->row->sprite && sprites_variant(&frame->canvas->sprites, shape->row->sprite, "");
}

void tide_geometry_add_stones(const Frame *frame, const Scenery *scenery, Pieces *pieces) {
    const MechanicsSnapshot *seen = &frame->seen->mechanics;
    for (int i = 0; i < seen->shapes.count; i++) {
        const ShapeSnapshot *shape = &seen->shapes.rows[i];
        if (!is_stone(shape) || !shape_is_in_view(frame->canvas, shape)) continue;
        const float radius = STONE_RADIUS * frame->zoom;
        StoneCourse stones = {scenery, shape, pieces, radius, 0};
        if (shape->kind == SHAPE_KIND_BOUNDS) {
            if (scenery->beyond) continue;
            Outline outline = outline_merged(seen, shape);
            outline.pitch = 1.6f * radius;
            stones.shift = 0.9f * radius;
            outline_trace(frame->canvas, outline, lay_stone_on_edge, &stones);
        } else if (!has_sprite(frame, shape)) {
            build_wall(frame, stones);
        }
    }
}

void tide_geometry_clear_scenery(const Frame *frame, Pieces *pieces) {
    const MechanicsSnapshot *seen = &frame->seen->mechanics;
    int kept = 0;
    for (const Piece *piece = pieces->items; piece < pieces->items + pieces->count; piece++)
        if (shapes_room(seen, piece->placing.at).distance > piece->placing.width / 4)
            pieces->items[kept++] = *piece;
    pieces->count = kept;
}

static void draw_bubble(Canvas *canvas, Speck speck, Colour colour) {
    const float radius = 2 + 7 * speck.progress;
    draw_mask(canvas, LAYER_PAINT, MASK_RIM, speck.place, radius, 0.8f,
              faded(colour, speck.brightness));
    draw_glow(canvas, LAYER_PAINT, vec2(speck.place.x - radius / 3, speck.place.y + radius / 3),
              radius / 2, rgba(WHITE, 0.6f * speck.brightness));
}

static void draw_firefly(Canvas *canvas, Speck speck, Colour colour) {
    const Vec2 at = {speck.place.x, speck.place.y + 22 * speck.progress};
    draw_glow(canvas, LAYER_LIGHT, at, 11, faded(colour, speck.brightness));
    draw_glow(canvas, LAYER_LIGHT, at, 4, rgba(WHITE, 0.8f * speck.brightness));
}

static void draw_warning(Canvas *canvas, Speck speck, Colour colour) {
    const float arm = 4 + 3 * speck.brightness;
    draw_glow(canvas, LAYER_PAINT, speck.place, 22, faded(colour, 0.3f * speck.brightness));
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 half = {arm, arm * (float)side};
        draw_line(canvas, LAYER_PAINT, vec2_sub(speck.place, half), vec2_add(speck.place, half), 3,
                  faded(colour, speck.brightness));
    }
}

static ZoneRole role_of(const Frame *frame, const ShapeSnapshot *zone) {
    return zone_role(zone, frame->tables->statuses.rows);
}

static void draw_water(const Frame *frame, const ShapeSnapshot *zone) {
    Canvas *canvas = frame->canvas;
    const Outline outline = outline_merged(&frame->seen->mechanics, zone);
    const Colour colour = rgb(zone->row->colour);
    area_fill_zone(
        canvas, LAYER_PAINT, zone,
        faded(colour_mix(rgb(0x0C2040), colour, 0.22f), mix_f(0.8f, 0.35f, zone_vastness(zone))));
    outline_glow(canvas, LAYER_PAINT, outline, -22, faded(colour, 0.22f));
    outline_glow(canvas, LAYER_PAINT, outline, 9, rgba(INK, 0.5f));
    outline_stroke(canvas, LAYER_PAINT, outline, 4 * frame->zoom, rgba(INK, 0.7f));
    outline_dash(canvas, LAYER_PAINT,
                 outline_of(rounded_box_grown(zone->box, zone->outside ? 7 : -7)), 2 * frame->zoom,
                 0, faded(colour_mix(colour, rgb(WHITE), 0.4f), 0.4f));
}

static void draw_zone_floor(const Frame *frame, const ShapeSnapshot *zone) {
    Canvas *canvas = frame->canvas;
    if (area_draw_sprite(canvas, zone, rgba(WHITE, 0.9f)) && !zone->outside) return;
    const MechanicsSnapshot *seen = &frame->seen->mechanics;
    const Outline outline = outline_merged(seen, zone);
    const Colour colour = rgb(zone->row->colour);
    const float vastness = zone_vastness(zone);
    switch (role_of(frame, zone)) {
    case ZONE_ROLE_HARMFUL:
        area_fill_zone(
            canvas, LAYER_PAINT, zone,
            faded(colour_mix(colour_mix(rgb(INK), colour, 0.5f), rgb(0x70103C), 0.45f * vastness),
                  mix_f(0.9f, 0.62f, vastness)));
        outline_glow(canvas, LAYER_PAINT, outline, -46, rgba(0x180410, 0.9f));
        specks_draw(canvas, seen, zone, zone->outside ? 64 : 40, frame->time, draw_bubble,
                    colour_mix(colour, rgb(WHITE), 0.3f));
        break;
    case ZONE_ROLE_FRIENDLY:
        area_fill_zone(canvas, LAYER_LIGHT, zone, faded(colour, mix_f(0.12f, 0.015f, vastness)));
        outline_glow(canvas, LAYER_LIGHT, outline, -36, faded(colour, 0.35f));
        break;
    case ZONE_ROLE_NEUTRAL:
        if (zone_has_current(zone)) {
            draw_water(frame, zone);
            break;
        }
        area_fill_zone(canvas, LAYER_PAINT, zone, faded(colour, mix_f(0.2f, 0.02f, vastness)));
        outline_glow(canvas, LAYER_PAINT, outline, -30, faded(colour, 0.35f));
        break;
    }
    if (zone->pull > 0)
        draw_mask(canvas, LAYER_PAINT, MASK_SOFT, zone->box.centre,
                  0.7f * rounded_box_depth(&zone->box), 1, rgba(DEEP_WATER, 0.9f));
}

static void draw_wall_footing(const Frame *frame, const ShapeSnapshot *wall) {
    if (!is_stone(wall)) return;
    Canvas *canvas = frame->canvas;
    const RoundedBox footing = rounded_box_grown(wall->box, -6);
    if (area_draw_sprite(canvas, wall, rgb(WHITE))) return;
    outline_glow(canvas, LAYER_PAINT, outline_of(footing), 24, rgba(INK, 0.7f));
    area_fill(canvas, LAYER_PAINT, &footing, rgb(BEDROCK));
}

/* Shadows fall away from the top left. They are drawn before any wall, so that none lies on one. */
static void draw_wall_shadow(const Frame *frame, const ShapeSnapshot *wall) {
    if (!is_stone(wall) || !has_sprite(frame, wall)) return;
    RoundedBox shadow = rounded_box_grown(wall->box, -10);
    shadow.centre = vec2_add(shadow.centre, vec2(9, -14));
    outline_glow(frame->canvas, LAYER_PAINT, outline_of(shadow), 28, rgba(INK, 0.5f));
    area_fill(frame->canvas, LAYER_PAINT, &shadow, rgba(INK, 0.5f));
}

/* Ripples roll in from the deep water, and break on the stones. */
static void draw_surf(const Frame *frame, const ShapeSnapshot *bounds) {
    if (!is_stone(bounds)) return;
    const MechanicsSnapshot *seen = &frame->seen->mechanics;
    Outline outline = outline_merged(seen, bounds);
    outline_glow(frame->canvas, LAYER_PAINT, outline, -34, rgba(INK, 0.55f));
    for (int wave = 0; wave < 3; wave++) {
        const float rolled = frame->time * 0.16f + (float)wave / 3, near = rolled - floorf(rolled);
        outline.growth = (100 - 70 * near) * frame->zoom;
        outline.box = rounded_box_grown(bounds->box, outline.growth);
        outline_glow(frame->canvas, LAYER_PAINT, outline, 16, rgba(0x35599F, 0.3f * near));
        outline_stroke(frame->canvas, LAYER_PAINT, outline, 2.5f * frame->zoom,
                       rgba(FOAM, 0.5f * near * saturate(6 - 6 * near)));
    }
}

typedef void ShapePainter(const Frame *frame, const ShapeSnapshot *shape);

static void draw_each(const Frame *frame, ShapeKind kind, ShapePainter *draw) {
    const MechanicsSnapshot *seen = &frame->seen->mechanics;
    for (int i = 0; i < seen->shapes.count; i++) {
        const ShapeSnapshot *shape = &seen->shapes.rows[i];
        if (shape->kind != kind || !shape_is_in_view(frame->canvas, shape)) continue;
        const PoolPosition start = pool_position(&frame->canvas->pool);
        draw(frame, shape);
        pool_fade_since(&frame->canvas->pool, start, shape_opacity(shape));
    }
}

static void draw_bounds_floor(const Frame *frame, const ShapeSnapshot *bounds) {
    area_draw_sprite(frame->canvas, bounds, rgb(WHITE));
}

/* A kerb, which casts a shadow inwards, parts the floor from the stage's `beyond`. */
static void draw_kerb(const Frame *frame, const ShapeSnapshot *bounds) {
    if (!is_stone(bounds)) return;
    const Outline outline = outline_merged(&frame->seen->mechanics, bounds);
    outline_glow(frame->canvas, LAYER_PAINT, outline, -44 * frame->zoom, rgba(INK, 0.65f));
    outline_stroke(frame->canvas, LAYER_PAINT, outline, 15 * frame->zoom, rgb(INK));
    outline_stroke(frame->canvas, LAYER_PAINT, outline, 8 * frame->zoom,
                   colour_mix(rgb(0x657D94), rgb(bounds->row->colour), 0.25f));
}

void tide_geometry_draw_ground(const Frame *frame, const Scenery *scenery) {
    if (frame->seen->mechanics.shapes.count == 0) return;
    draw_each(frame, SHAPE_KIND_BOUNDS, draw_bounds_floor);
    draw_each(frame, SHAPE_KIND_ZONE, draw_zone_floor);
    canvas_flush(frame->canvas);
    if (scenery->beyond)
        scenery_draw_beyond(scenery, frame);
    else
        area_cover_outside(frame->canvas, &frame->seen->mechanics, rgba(DEEP_WATER, 0.9f));
    draw_each(frame, SHAPE_KIND_BOUNDS, scenery->beyond ? draw_kerb : draw_surf);
    draw_each(frame, SHAPE_KIND_WALL, draw_wall_shadow);
    draw_each(frame, SHAPE_KIND_WALL, draw_wall_footing);
}

/* A harmful zone has a toothed edge in the DANGER colour, whatever its row says. The edge of a vast
 * one may be out of sight, so crosses mark its ground too. */
static void draw_zone_edge(const Frame *frame, const ShapeSnapshot *zone) {
    Canvas *canvas = frame->canvas;
    const MechanicsSnapshot *seen = &frame->seen->mechanics;
    const Outline outline = outline_merged(seen, zone);
    const Colour colour = rgb(zone->row->colour);
    const ZoneRole role = role_of(frame, zone);
    whirl_draw(canvas, LAYER_PAINT, zone, frame->zoom, frame->time,
               colour_mix(colour, rgb(WHITE), 0.7f));
    /* A current that carries only foes lights them up, so its arrows must be brighter still. */
    specks_draw_current(canvas, LAYER_PAINT, seen, zone, frame->zoom, frame->time,
                        zone->affects_players ? faded(colour_mix(colour, rgb(WHITE), 0.45f), 0.75f)
                                              : rgb(WHITE));
    if (role == ZONE_ROLE_HARMFUL) {
        if (zone_vastness(zone) > 0)
            specks_draw(canvas, seen, zone, 130 * frame->zoom, frame->time / 2, draw_warning,
                        rgba(DANGER, 0.75f * zone_vastness(zone)));
        outline_glow(canvas, LAYER_PAINT, outline, -24,
                     rgba(DANGER, 0.3f + 0.08f * canvas_blink(canvas, frame->time * 4)));
        outline_stroke(canvas, LAYER_PAINT, outline, 7 * frame->zoom, rgba(INK, 0.8f));
        outline_teeth(canvas, LAYER_PAINT, outline, 20 * frame->zoom, rgb(DANGER));
        outline_stroke(canvas, LAYER_PAINT, outline, 3 * frame->zoom, rgb(DANGER));
    } else if (role == ZONE_ROLE_FRIENDLY) {
        const Colour light = faded(colour, canvas->display.effect_opacity);
        if (!has_sprite(frame, zone) || zone->outside)
            outline_stroke(canvas, LAYER_LIGHT, outline, 2.4f * frame->zoom, faded(light, 0.8f));
        specks_draw(canvas, seen, zone, (zone->outside ? 110 : 52) * frame->zoom, frame->time,
                    draw_firefly, faded(light, mix_f(0.7f, 0.3f, zone_vastness(zone))));
    } else if (!zone_has_current(zone) && !has_sprite(frame, zone)) {
        outline_stroke(canvas, LAYER_PAINT, outline, 5 * frame->zoom, rgba(INK, 0.45f));
        outline_stroke(canvas, LAYER_PAINT, outline, 2 * frame->zoom, faded(colour, 0.75f));
    }
}

/* A wall or bounds that stops only foes is a ward of light, which heroes walk through. */
static void draw_ward(const Frame *frame, const ShapeSnapshot *shape) {
    if (is_stone(shape)) return;
    const Outline outline = outline_merged(&frame->seen->mechanics, shape);
    const Colour colour = rgb(shape->row->colour);
    if (shape->kind == SHAPE_KIND_WALL) area_draw_sprite(frame->canvas, shape, rgba(WHITE, 0.8f));
    outline_stroke(frame->canvas, LAYER_PAINT, outline, 7 * frame->zoom, rgba(INK, 0.6f));
    outline_glow(frame->canvas, LAYER_LIGHT, outline, -18, faded(colour, 0.35f));
    outline_glow(frame->canvas, LAYER_LIGHT, outline, 10 * frame->zoom, faded(colour, 0.35f));
    outline_dash(frame->canvas, LAYER_LIGHT, outline, 3.5f * frame->zoom, frame->time,
                 colour_mix(colour, rgb(WHITE), 0.4f));
}

static void draw_sprite_glow(const Frame *frame, const ShapeSnapshot *shape) {
    area_draw_glow(frame->canvas, shape, rgb(WHITE));
}

void tide_geometry_draw_unlit(const Frame *frame) {
    draw_each(frame, SHAPE_KIND_ZONE, draw_sprite_glow);
    draw_each(frame, SHAPE_KIND_ZONE, draw_zone_edge);
    draw_each(frame, SHAPE_KIND_BOUNDS, draw_ward);
    draw_each(frame, SHAPE_KIND_WALL, draw_ward);
    draw_each(frame, SHAPE_KIND_WALL, draw_sprite_glow);
}
