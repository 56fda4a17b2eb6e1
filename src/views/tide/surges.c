#include "views/tide/surges.h"

#include "render/text.h"
#include "views/shared/rays.h"

static const uint32_t FOAM = 0xDFF6FF, SEA = 0x2F8FE0, SHELTER = 0x9CF06A;
static const float FADE_SECONDS = 0.4f;

static float arrival_of(const SurgeSnapshot *surge) {
    return saturate((surge->warning - surge->seconds_until) / FADE_SECONDS);
}

/* Fades as the surge's rear passes, and where a narrow surge will miss the place. */
static float threat_at(const SurgeSnapshot *surge, Vec2 place) {
    const Vec2 offset = vec2_sub(place, surge->rear);
    return arrival_of(surge) *
           saturate(vec2_dot(offset, surge->heading) / (FADE_SECONDS * max_f(surge->speed, 1))) *
           (fabsf(vec2_cross(surge->heading, offset)) < surge->half_width);
}

/* A lee is a soft pool of light, in which ripples run towards the wall to say where to stand. */
static void draw_lee(const Frame *frame, const Lee *lee, float opacity) {
    enum { RIPPLES = 3 };
    static const float HALF_SWEEP = 0.75f;
    Canvas *canvas = frame->canvas;
    const Vec2 tip = vec2_along(lee->base, lee->heading, lee->length),
               brightest = vec2_mix(lee->base, tip, 0.08f);
    const Colour light = rgba(SHELTER, 0.5f * opacity), clear = rgba(SHELTER, 0);
    ray_draw(canvas, LAYER_PAINT,
             (Ray){tip, brightest, 2.5f * lee->half_width, faded(light, 0.1f), light});
    draw_mask(canvas, LAYER_LIGHT, MASK_SOFT, brightest, 1.2f * lee->half_width, 1,
              faded(light, 0.5f));
    const float towards_wall = atan2f(-lee->heading.y, -lee->heading.x);
    for (int i = 0; i < RIPPLES; i++) {
        const float phase = frame->time * 0.5f + (float)i / RIPPLES, near = phase - floorf(phase),
                    radius = near * lee->half_width / sine(HALF_SWEEP);
        const Colour crest = rgba(0xE4FFD0, 4 * near * (1 - near) * opacity);
        for (int side = -1; side <= 1; side += 2)
            draw_band(canvas, LAYER_PAINT,
                      (Band){vec2_along(vec2_mix(tip, lee->base, near), lee->heading, radius),
                             radius,
                             towards_wall,
                             (float)side * HALF_SWEEP,
                             {5 * frame->zoom, frame->zoom},
                             {crest, clear}});
    }
}

/* Lees that are far from every hero are faint, so that the eye goes to those within reach. */
static float nearness_of(const Frame *frame, const Lee *lee) {
    float nearest = INFINITY;
    for (int player = 0; player < frame->seen->players; player++)
        nearest = min_f(nearest, vec2_distance(frame_hero(frame, player), lee->base));
    return clamp_f(1.6f - 1.3f * nearest / frame->seen->half_view.y, 0.5f, 1);
}

/* Dashes mark a lee's two sides. They lie over the crowd, which may hide the pool. */
static void draw_lee_edges(const Frame *frame, const Lee *lee, float opacity) {
    const float unit = frame_page_unit(frame);
    const Vec2 tip = vec2_along(lee->base, lee->heading, lee->length);
    const int dashes = clamp_i((int)(lee->length / (26 * unit)), 2, 12);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 corner =
            vec2_along(lee->base, vec2_left(lee->heading), (float)side * lee->half_width);
        for (int i = 0; i < dashes; i++) {
            const float along = (float)i / (float)dashes, fade = opacity * (1 - 0.6f * along);
            const Vec2 from = vec2_mix(corner, tip, along),
                       to = vec2_mix(corner, tip, along + 0.6f / (float)dashes);
            draw_line(frame->canvas, LAYER_PAINT, from, to, 7 * unit, rgba(INK, 0.7f * fade));
            draw_line(frame->canvas, LAYER_PAINT, from, to, 3.5f * unit, rgba(SHELTER, fade));
        }
    }
}

/* A lee too small to hold a hero comfortably is not offered. */
static void draw_each_lee(const Frame *frame,
                          void (*draw)(const Frame *, const Lee *, float opacity)) {
    const TideSnapshot *seen = frame->seen;
    for (const Lee *lee = seen->lees.rows; lee < seen->lees.rows + seen->lees.count; lee++)
        if (lee->half_width > 24)
            draw(frame, lee, threat_at(seen->surge, lee->base) * nearness_of(frame, lee));
}

void surges_draw_lees(const Frame *frame) {
    draw_each_lee(frame, draw_lee);
}

/* Returns where a line from `from` leaves the part of the view that the HUD does not cover. */
static Vec2 edge_towards(const Frame *frame, Vec2 from, Vec2 way) {
    const Vec2 offset = vec2_sub(from, box_centre(frame->visible));
    const float half_x = frame->visible.width * 0.5f, half_y = frame->visible.height * 0.47f;
    const float to_x = (half_x - (way.x < 0 ? -offset.x : offset.x)) / max_f(fabsf(way.x), 1e-3f),
                to_y = (half_y - (way.y < 0 ? -offset.y : offset.y)) / max_f(fabsf(way.y), 1e-3f);
    return vec2_along(from, way, min_f(to_x, to_y));
}

/* The swell is a row of strips, each as deep as a wave is high at its place. */
static void draw_swell(const Frame *frame, const SurgeSnapshot *surge, Vec2 edge, float half,
                       float depth, float opacity) {
    enum { STRIPS = 48 };
    const float unit = frame_page_unit(frame);
    const Vec2 along = vec2_left(surge->heading);
    for (int crest = 0; crest < 2; crest++) {
        Vec2 last_foot = {0, 0}, last_top = {0, 0};
        for (int i = 0; i <= STRIPS; i++) {
            const float share = 2 * (float)i / STRIPS - 1, across = share * half,
                        wave = sine(across / (46 * unit) + frame->time * (crest ? 3.0f : -2.0f)),
                        height = (crest ? 0.6f : 1) * depth + 9 * unit * wave,
                        fade = opacity * saturate(5 * (1 - fabsf(share)));
            const Vec2 middle = vec2_along(edge, along, across),
                       foot = vec2_along(middle, surge->heading, -200 * unit),
                       top = vec2_along(middle, surge->heading, height);
            if (i > 0) {
                draw_quad(frame->canvas, LAYER_PAINT, (Corners){{last_foot, foot, top, last_top}},
                          rgba(SEA, 0.75f * fade), rgba(SEA, 0.2f * fade));
                draw_line(frame->canvas, LAYER_LIGHT, last_top, top, 5 * unit,
                          rgba(FOAM, 0.8f * fade));
            }
            last_foot = foot;
            last_top = top;
        }
    }
}

/* The stretch of the view's edge that a surge will cross. `half` is not positive if it will miss.
 */
typedef struct Approach {
    Vec2 edge;
    float half;
} Approach;

static Approach approach_of(const Frame *frame, const SurgeSnapshot *surge) {
    const Vec2 centre = box_centre(frame->visible), left = vec2_left(surge->heading);
    const float span =
                    (fabsf(left.x) * frame->visible.width + fabsf(left.y) * frame->visible.height) /
                    2,
                middle = vec2_dot(vec2_sub(surge->front, centre), left),
                low = max_f(middle - surge->half_width, -span),
                high = min_f(middle + surge->half_width, span);
    return (Approach){edge_towards(frame, vec2_along(centre, left, (low + high) / 2),
                                   vec2_scale(surge->heading, -1)),
                      (high - low) / 2};
}

/* Counts down until the surge reaches the party. */
static void draw_countdown(const Frame *frame, const SurgeSnapshot *surge, Approach approach) {
    Canvas *canvas = frame->canvas;
    const float unit = frame_page_unit(frame), radius = 27 * unit,
                left = surge_seconds_to(surge, frame->seen->centre.now),
                whole = left + surge->warning - surge->seconds_until,
                opacity = arrival_of(surge) * saturate(left / FADE_SECONDS);
    if (opacity == 0) return;
    const Vec2 at = vec2_along(approach.edge, surge->heading,
                               (60 + 50 * fabsf(surge->heading.y)) * unit),
               side = vec2_scale(vec2_left(surge->heading), 17 * unit);
    for (int i = 0; i < 3; i++) {
        const float phase = frame->time + (float)i / 3, run = phase - floorf(phase);
        const Vec2 tip = vec2_along(at, surge->heading, (48 + 66 * run) * unit),
                   back = vec2_along(tip, surge->heading, -15 * unit);
        for (int way = -1; way <= 1; way += 2)
            draw_line(canvas, LAYER_PAINT, tip, vec2_along(back, side, (float)way), 7 * unit,
                      rgba(FOAM, 4 * run * (1 - run) * opacity));
    }
    draw_mask(canvas, LAYER_PAINT, MASK_DISC, at, radius, 1, rgba(INK, 0.85f * opacity));
    draw_arc(canvas, LAYER_PAINT, at, radius, TAU / 4, TAU * left / max_f(whole, 1), 5 * unit,
             rgba(FOAM, opacity));
    draw_text(canvas, at, NUMBER_TEXT((int)ceilf(left)),
              (TextStyle){.size = 28 * unit,
                          .colour = rgba(WHITE, opacity),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE});
}

/* The swell builds through the warning, and gives way to the foes as they come into sight. */
static void draw_warning(const Frame *frame, const SurgeSnapshot *surge, Approach approach) {
    const float until_seen = surge_seconds_to(surge, approach.edge),
                opacity = arrival_of(surge) * saturate(until_seen / FADE_SECONDS),
                built = 1 - saturate(until_seen / surge->warning);
    if (opacity > 0)
        draw_swell(frame, surge, approach.edge, approach.half,
                   (34 + 46 * built) * frame_page_unit(frame), opacity);
}

/* Of the surges from one side, only the next to arrive is shown. */
static bool is_next_from_its_side(const TideSnapshot *seen, const SurgeSnapshot *surge) {
    const SurgeSnapshot *surges = seen->mechanics.surges.rows;
    const float own = surge_seconds_to(surge, seen->centre.now);
    for (const SurgeSnapshot *other = surges; other < surges + seen->mechanics.surges.count;
         other++) {
        const float seconds = surge_seconds_to(other, seen->centre.now);
        if (vec2_dot(other->heading, surge->heading) > 0.9f && seconds > 0 &&
            fabsf(vec2_cross(surge->heading, vec2_sub(other->front, surge->front))) <
                surge->half_width &&
            (seconds < own || (seconds == own && other < surge)))
            return false;
    }
    return true;
}

static void draw_each_approach(const Frame *frame,
                               void (*draw)(const Frame *, const SurgeSnapshot *, Approach)) {
    const TideSnapshot *seen = frame->seen;
    for (int i = 0; i < seen->mechanics.surges.count; i++) {
        const SurgeSnapshot *surge = &seen->mechanics.surges.rows[i];
        const Approach approach = approach_of(frame, surge);
        if (approach.half > 0 && is_next_from_its_side(seen, surge)) draw(frame, surge, approach);
    }
}

void surges_draw_warning(const Frame *frame) {
    draw_each_lee(frame, draw_lee_edges);
    draw_each_approach(frame, draw_warning);
}

void surges_draw_countdowns(const Frame *frame) {
    draw_each_approach(frame, draw_countdown);
}
