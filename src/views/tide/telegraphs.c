#include "views/tide/telegraphs.h"

/* A telegraph fills up as its attack nears, and has chevrons, so it is readable without colour. */
static const uint32_t PALE = 0xFFD0E0;

/* In a wide view the fill is darker, to quieten the crowd beneath it. */
static Colour ground_colour(const Frame *frame) {
    return colour_mix(rgba(DANGER, 0.2f), rgba(0x601030, 0.55f), frame_remoteness(frame));
}

static bool is_lane(const Telegraph *telegraph) {
    return !vec2_is_zero(vec2_sub(telegraph->end, telegraph->place));
}

static float start_of(const Telegraph *telegraph) {
    return atan2f(telegraph->heading.y, telegraph->heading.x) - radians(telegraph->degrees) / 2;
}

static void stroke_arc(Canvas *canvas, const Telegraph *telegraph, float radius, float width,
                       Colour colour) {
    draw_arc(canvas, LAYER_PAINT, telegraph->place, radius, start_of(telegraph),
             radians(telegraph->degrees), width, colour);
}

static void fill_round(const Frame *frame, const Telegraph *telegraph) {
    Canvas *canvas = frame->canvas;
    const float sweep = radians(telegraph->degrees), start = start_of(telegraph),
                reached = telegraph->radius * telegraph->progress;
    draw_wedge(canvas, LAYER_PAINT, telegraph->place, telegraph->radius, start, sweep,
               ground_colour(frame));
    draw_wedge(canvas, LAYER_PAINT, telegraph->place, reached, start, sweep, rgba(DANGER, 0.35f));
    stroke_arc(canvas, telegraph, reached, 3 * frame->zoom, rgba(PALE, 0.8f));
    for (int i = 0; telegraph->degrees >= 360 && i < 4; i++) {
        const Vec2 out = vec2_from_angle((float)i * TAU / 4 + PI / 4);
        draw_chevron(canvas, vec2_along(telegraph->place, out, telegraph->radius * 0.82f), out,
                     min_f(telegraph->radius / 6, 18 * frame->zoom), rgba(PALE, 0.6f));
    }
    for (int i = 1; telegraph->degrees < 360 && i <= 3; i++)
        draw_chevron(canvas,
                     vec2_along(telegraph->place, telegraph->heading,
                                telegraph->radius * (0.15f + 0.24f * (float)i)),
                     telegraph->heading, 20 * sqrtf(frame->zoom), rgba(PALE, 0.6f));
}

static void fill_lane(const Frame *frame, const Telegraph *telegraph) {
    enum { MAX_CHEVRONS = 12 };
    Canvas *canvas = frame->canvas;
    const Vec2 way = vec2_toward(telegraph->place, telegraph->end, telegraph->heading);
    const float length = vec2_distance(telegraph->place, telegraph->end),
                pitch = 70 * sqrtf(frame->zoom);
    draw_line(canvas, LAYER_PAINT, telegraph->place, telegraph->end, 2 * telegraph->radius,
              ground_colour(frame));
    draw_line(canvas, LAYER_PAINT, telegraph->place,
              vec2_along(telegraph->place, way, length * telegraph->progress),
              2 * telegraph->radius, rgba(DANGER, 0.35f));
    for (int i = 0; i < min_i((int)(length / pitch) + 1, MAX_CHEVRONS); i++)
        draw_chevron(canvas, vec2_along(telegraph->end, way, (float)-i * pitch), way,
                     min_f(telegraph->radius, 26 * frame->zoom), rgba(PALE, 0.65f));
}

void telegraphs_draw_fills(const Frame *frame) {
    for (int i = 0; i < frame->seen->telegraphs.count; i++) {
        const Telegraph *telegraph = &frame->seen->telegraphs.rows[i];
        (is_lane(telegraph) ? fill_lane : fill_round)(frame, telegraph);
    }
}

/* A side fades in from where the attack begins, so that many do not scribble over the attacker. */
static void stroke_side(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour) {
    const Vec2 third = vec2_mix(from, to, 0.3f);
    draw_streak(canvas, LAYER_PAINT, from, third, width, colour);
    draw_line(canvas, LAYER_PAINT, vec2_mix(from, to, 0.27f), to, width, colour);
}

static void stroke(Canvas *canvas, const Telegraph *telegraph, float width, Colour colour) {
    if (is_lane(telegraph)) {
        const Vec2 side =
            vec2_left(vec2_toward(telegraph->place, telegraph->end, telegraph->heading));
        for (int i = -1; i <= 1; i += 2)
            stroke_side(canvas, vec2_along(telegraph->place, side, (float)i * telegraph->radius),
                        vec2_along(telegraph->end, side, (float)i * telegraph->radius),
                        0.75f * width, colour);
        return;
    }
    stroke_arc(canvas, telegraph, telegraph->radius, width, colour);
    for (int i = 0; telegraph->degrees < 360 && i <= 1; i++) {
        const Vec2 out =
            vec2_from_angle(start_of(telegraph) + radians(telegraph->degrees) * (float)i);
        stroke_side(canvas, telegraph->place, vec2_along(telegraph->place, out, telegraph->radius),
                    width, colour);
    }
}

/* Ink beneath the pink keeps an edge plain on a pale ground, and in a bright crowd. */
void telegraphs_draw_edges(const Frame *frame) {
    const Telegraph *const first = frame->seen->telegraphs.rows;
    for (int i = 0; i < frame->seen->telegraphs.count; i++)
        stroke(frame->canvas, &first[i], 7 * frame->zoom, rgba(INK, 0.7f));
    for (int i = 0; i < frame->seen->telegraphs.count; i++)
        stroke(frame->canvas, &first[i], 3.2f * frame->zoom,
               colour_mix(rgb(DANGER), rgb(PALE), 0.6f * first[i].progress * first[i].progress));
}
