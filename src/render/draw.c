#include "render/draw.h"

static Corners corners_of(Region region) {
    return (Corners){{{region.left, region.top},
                      {region.right, region.top},
                      {region.right, region.bottom},
                      {region.left, region.bottom}}};
}

/* The first two corners are tinted `first`, and the other two `last`. */
static inline void put_quad(Canvas *canvas, Layer layer, Corners corners, Corners texels,
                            Colour first, Colour last) {
    const Quad quad = pool_quad(&canvas->pool, layer);
    *quad.places = corners;
    *quad.texels = texels;
    tints_fill(quad.tints, first, last);
}

/* Queues a parallelogram, in pixels. `right` and `down` are the vectors from its centre to its
 * right and bottom edges. */
static void put_centred(Canvas *canvas, Layer layer, Vec2 centre, Vec2 right, Vec2 down,
                        Picture *picture, Colour colour) {
    const Region part = picture->part;
    centre = vec2_along(vec2_along(centre, right, part.left + part.right - 1), down,
                        part.top + part.bottom - 1);
    right = vec2_scale(right, part.right - part.left);
    down = vec2_scale(down, part.bottom - part.top);
    const Vec2 reach = {fabsf(right.x) + fabsf(down.x), fabsf(right.y) + fabsf(down.y)};
    if (colour.a == 0 || centre.x + reach.x < 0 || centre.y + reach.y < 0 ||
        centre.x - reach.x > canvas->size.x || centre.y - reach.y > canvas->size.y)
        return;
    const Vec2 top = vec2_sub(centre, down), bottom = vec2_add(centre, down);
    const Corners corners = {{vec2_sub(top, right), vec2_add(top, right), vec2_add(bottom, right),
                              vec2_sub(bottom, right)}};
    put_quad(canvas, layer, corners, corners_of(canvas_region(canvas, picture)), colour, colour);
}

void draw_sprite(Canvas *canvas, Layer layer, const Sprite *sprite, SpritePlacement placing,
                 Colour colour) {
    const ViewTransform *transform = &canvas->transform;
    const SpriteSheet *sheet = &sprite->sheet;
    const float scale = transform->scale * sheet->scale, width = placing.width * scale;
    const float height = placing.height > 0 ? placing.height * scale : width * sprite->aspect;
    const Vec2 facing = vec2_is_zero(placing.facing)
                            ? vec2(1, 0)
                            : vec2(placing.facing.x, placing.facing.y * transform->up);
    Vec2 centre = transform_to_pixels(transform, placing.at);
    const Vec2 right = vec2_scale(facing, placing.mirrored ? -width / 2 : width / 2),
               down = vec2_scale(vec2_left(facing), height / 2);
    if (sheet->pivot_x >= 0 && !placing.centred)
        centre = vec2_along(centre, right, 1 - 2 * sheet->pivot_x);
    if (sheet->pivot_y >= 0 && !placing.centred)
        centre = vec2_along(centre, down, 1 - 2 * sheet->pivot_y);
    else
        centre.y -= placing.lift * height;
    put_centred(canvas, layer, centre, right, down, sprite_level(sprite, width, canvas->time),
                colour);
}

void draw_icon(Canvas *canvas, const Sprite *sprite, Vec2 centre, float width) {
    draw_sprite(
        canvas, LAYER_PAINT, sprite,
        (SpritePlacement){.at = centre, .width = width / max_f(sprite->aspect, 1), .centred = true},
        rgb(WHITE));
}

void draw_mask(Canvas *canvas, Layer layer, Mask mask, Vec2 centre, float radius, float squash,
               Colour colour) {
    const float pixels = radius * canvas->transform.scale;
    put_centred(canvas, layer, transform_to_pixels(&canvas->transform, centre), vec2(pixels, 0),
                vec2(0, pixels * squash), sprite_level(&canvas->sprites.masks[mask], 2 * pixels, 0),
                colour);
}

void draw_glow(Canvas *canvas, Layer layer, Vec2 centre, float radius, Colour colour) {
    draw_mask(canvas, layer, MASK_GLOW, centre, radius, 1, colour);
}

/* Returns the half-width of a line's quad, in pixels. The quad's outer half fades out, which
 * antialiases the edge. A line only about a pixel wide would break up, so thin lines are drawn at a
 * minimum width and `colour` is faded to compensate. */
static float half_span(const Canvas *canvas, float width, Colour *colour) {
    const float pixels = max_f(width, canvas->min_stroke) * canvas->transform.scale,
                drawn = max_f(pixels, 1.4f);
    *colour = faded(*colour, pixels / drawn);
    return drawn * (2.0f / 3);
}

static void put_stroke(Canvas *canvas, Layer layer, Mask mask, Vec2 from, Vec2 to, float width,
                       Colour colour) {
    const Vec2 start = transform_to_pixels(&canvas->transform, from);
    const Vec2 half =
        vec2_scale(vec2_sub(transform_to_pixels(&canvas->transform, to), start), 0.5f);
    const Vec2 side =
        vec2_scale(vec2_left(vec2_unit_or(half, vec2(1, 0))), half_span(canvas, width, &colour));
    put_centred(canvas, layer, vec2_add(start, half), half, side,
                canvas->sprites.masks[mask].levels, colour);
}

void draw_line(Canvas *canvas, Layer layer, Vec2 from, Vec2 to, float width, Colour colour) {
    put_stroke(canvas, layer, MASK_LINE, from, to, width, colour);
}

void draw_mitred_line(Canvas *canvas, Layer layer, const Vec2 ends[2], const Vec2 normals[2],
                      float width, Colour colour) {
    const float half = half_span(canvas, width, &colour) / canvas->transform.scale;
    Corners corners = {
        {vec2_along(ends[0], normals[0], half), vec2_along(ends[1], normals[1], half),
         vec2_along(ends[1], normals[1], -half), vec2_along(ends[0], normals[0], -half)}};
    for (int i = 0; i < 4; i++)
        corners.at[i] = transform_to_pixels(&canvas->transform, corners.at[i]);
    put_quad(canvas, layer, corners, corners_of(canvas_mask_region(canvas, MASK_LINE)), colour,
             colour);
}

void draw_streak(Canvas *canvas, Layer layer, Vec2 tail, Vec2 head, float width, Colour colour) {
    put_stroke(canvas, layer, MASK_STREAK, tail, head, width, colour);
}

void draw_band(Canvas *canvas, Layer layer, Band band) {
    const ViewTransform *transform = &canvas->transform;
    const float radius = band.radius * transform->scale;
    const Vec2 centre = transform_to_pixels(transform, band.centre);
    const int segments = clamp_i((int)(fabsf(band.sweep) * sqrtf(max_f(radius, 0))), 4, 200);
    const Region line = canvas_mask_region(canvas, MASK_LINE);
    const Corners across = {{{line.left, line.bottom},
                             {line.left, line.top},
                             {line.left, line.top},
                             {line.left, line.bottom}}};
    Vec2 inner = {0}, outer = {0};
    Colour last = {0};
    for (int i = 0; i <= segments; i++) {
        const float share = (float)i / (float)segments;
        const Vec2 out = vec2_from_angle((band.start + band.sweep * share) * transform->up);
        Colour colour = colour_mix(band.colours[0], band.colours[1], share);
        const float half = half_span(canvas, mix_f(band.widths[0], band.widths[1], share), &colour);
        const Vec2 near = vec2_along(centre, out, max_f(radius - half, 0)),
                   far = vec2_along(centre, out, radius + half);
        if (i > 0)
            put_quad(canvas, layer, (Corners){{outer, inner, near, far}}, across, last, colour);
        inner = near;
        outer = far;
        last = colour;
    }
}

void draw_arc(Canvas *canvas, Layer layer, Vec2 centre, float radius, float start, float sweep,
              float width, Colour colour) {
    draw_band(canvas, layer,
              (Band){centre, radius, start, sweep, {width, width}, {colour, colour}});
}

void draw_ring(Canvas *canvas, Layer layer, Vec2 centre, float radius, float width, Colour colour) {
    draw_arc(canvas, layer, centre, radius, 0, TAU, width, colour);
}

void draw_pixels(Canvas *canvas, Layer layer, Box pixels, Region region, Colour top,
                 Colour bottom) {
    /* SDL 2.26's software renderer multiplies four times a shaded quad's area by its place in the
     * atlas, in an int. A larger quad would overflow that, so it is drawn in bands. */
    enum { LARGEST_AREA = INT32_MAX / (5 * ATLAS_SIDE) };
    if (pixels.width <= 0 || pixels.height <= 0) return;
    if (pixels.width * pixels.height > LARGEST_AREA && pixels.height >= 2 &&
        memcmp(&top, &bottom, sizeof top) != 0) {
        const float height = floorf(pixels.height / 2), share = height / pixels.height;
        const Colour middle = colour_mix(top, bottom, share);
        Region upper = region, lower = region;
        upper.bottom = lower.top = mix_f(region.top, region.bottom, share);
        draw_pixels(canvas, layer, (Box){pixels.x, pixels.y, pixels.width, height}, upper, top,
                    middle);
        draw_pixels(canvas, layer,
                    (Box){pixels.x, pixels.y + height, pixels.width, pixels.height - height}, lower,
                    middle, bottom);
        return;
    }
    put_quad(
        canvas, layer,
        corners_of((Region){pixels.x, pixels.y, pixels.x + pixels.width, pixels.y + pixels.height}),
        corners_of(region), top, bottom);
}

void draw_wedge(Canvas *canvas, Layer layer, Vec2 centre, float radius, float start, float sweep,
                Colour colour) {
    const int slices = (int)(fabsf(sweep) * 4) + 1;
    for (int slice = 0; slice < slices; slice++) {
        Corners corners = {{centre}};
        for (int i = 0; i < 3; i++) {
            const float angle = start + sweep * ((float)slice + (float)i / 2) / (float)slices;
            corners.at[i + 1] = vec2_along(centre, vec2_from_angle(angle), radius);
        }
        draw_quad(canvas, layer, corners, colour, colour);
    }
}

void draw_quad(Canvas *canvas, Layer layer, Corners corners, Colour first, Colour last) {
    for (int i = 0; i < 4; i++)
        corners.at[i] = transform_to_pixels(&canvas->transform, corners.at[i]);
    put_quad(canvas, layer, corners, corners_of(canvas_mask_region(canvas, MASK_SOLID)), first,
             last);
}

void draw_fill(Canvas *canvas, Layer layer, Box box, Colour top, Colour bottom) {
    draw_pixels(canvas, layer, transform_snap(&canvas->transform, box),
                canvas_mask_region(canvas, MASK_SOLID), top, bottom);
}

void draw_over_window(Canvas *canvas, Layer layer, Mask mask, Colour colour) {
    if (colour.a)
        draw_pixels(canvas, layer, (Box){0, 0, canvas->size.x, canvas->size.y},
                    canvas_mask_region(canvas, mask), colour, colour);
}

void draw_chevron(Canvas *canvas, Vec2 tip, Vec2 way, float size, Colour colour) {
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 arm = vec2_turn(way, (float)side * 0.8f);
        draw_line(canvas, LAYER_PAINT, vec2_along(tip, arm, size / 8), vec2_along(tip, arm, -size),
                  size * 0.28f, colour);
    }
}
