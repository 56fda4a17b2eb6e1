#include "views/tide/telegraphs.h"
#include "views/tide/landmarks.h"

/* A telegraph fills up as its attack nears, and has chevrons, so it is readable without colour. */
static const uint32_t PALE = 0xFFD0E0;

static void draw_chevron(Canvas *canvas, Vec2 tip, Vec2 way, float size, Colour colour) {
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 arm = vec2_turn(way, (float)side * 0.8f);
        draw_line(canvas, LAYER_PAINT, vec2_along(tip, arm, size / 8), vec2_along(tip, arm, -size),
                  size * 0.28f, colour);
    }
}

static void draw_sector(Canvas *canvas, const Telegraph *telegraph, float radius, Colour colour) {
    const float sweep = radians(telegraph->degrees),
                start = atan2f(telegraph->heading.y, telegraph->heading.x) - sweep / 2;
    draw_wedge(canvas, LAYER_PAINT, telegraph->place, radius, start, sweep, colour);
}

static void draw_round(const Frame *frame, const Telegraph *telegraph) {
    Canvas *canvas = frame->canvas;
    const float sweep = radians(telegraph->degrees),
                start = atan2f(telegraph->heading.y, telegraph->heading.x) - sweep / 2,
                edge = 3 * frame->zoom, reached = telegraph->radius * telegraph->progress;
    draw_sector(canvas, telegraph, telegraph->radius, rgba(DANGER, 0.2f));
    draw_sector(canvas, telegraph, reached, rgba(DANGER, 0.3f));
    draw_band(canvas, LAYER_PAINT,
              (Band){telegraph->place,
                     telegraph->radius,
                     start,
                     sweep,
                     {edge, edge},
                     {rgb(DANGER), rgb(DANGER)}});
    draw_band(canvas, LAYER_PAINT,
              (Band){telegraph->place,
                     reached,
                     start,
                     sweep,
                     {edge, edge},
                     {rgba(PALE, 0.8f), rgba(PALE, 0.8f)}});
    if (telegraph->degrees >= 360) {
        for (int i = 0; i < 4; i++) {
            const Vec2 out = vec2_from_angle((float)i * TAU / 4 + PI / 4);
            draw_chevron(canvas, vec2_along(telegraph->place, out, telegraph->radius * 0.82f), out,
                         min_f(telegraph->radius / 6, 18), rgba(PALE, 0.6f));
        }
        return;
    }
    for (int side = 0; side <= 1; side++)
        draw_line(canvas, LAYER_PAINT, telegraph->place,
                  vec2_along(telegraph->place, vec2_from_angle(start + sweep * (float)side),
                             telegraph->radius),
                  edge, rgb(DANGER));
    for (int i = 1; i <= 3; i++)
        draw_chevron(canvas,
                     vec2_along(telegraph->place, telegraph->heading,
                                telegraph->radius * (0.15f + 0.24f * (float)i)),
                     telegraph->heading, 20, rgba(PALE, 0.6f));
}

static void draw_lane(const Frame *frame, const Telegraph *telegraph) {
    enum { CHEVRON_PITCH = 70, MAX_CHEVRONS = 12 };
    Canvas *canvas = frame->canvas;
    const Vec2 way = vec2_toward(telegraph->place, telegraph->end, telegraph->heading),
               side = vec2_scale(vec2_left(way), telegraph->radius);
    const float length = vec2_distance(telegraph->place, telegraph->end);
    draw_line(canvas, LAYER_PAINT, telegraph->place, telegraph->end, 2 * telegraph->radius,
              rgba(DANGER, 0.2f));
    draw_line(canvas, LAYER_PAINT, telegraph->place,
              vec2_along(telegraph->place, way, length * telegraph->progress),
              2 * telegraph->radius, rgba(DANGER, 0.35f));
    for (int i = -1; i <= 1; i += 2)
        draw_line(canvas, LAYER_PAINT, vec2_along(telegraph->place, side, (float)i),
                  vec2_along(telegraph->end, side, (float)i), 2 * frame->zoom, rgba(DANGER, 0.9f));
    for (int i = 0; i < min_i((int)(length / CHEVRON_PITCH) + 1, MAX_CHEVRONS); i++)
        draw_chevron(canvas, vec2_along(telegraph->end, way, (float)(-i * CHEVRON_PITCH)), way,
                     min_f(telegraph->radius, 26), rgba(PALE, 0.65f));
}

void telegraphs_draw(const Frame *frame) {
    for (int i = 0; i < frame->seen->telegraphs.count; i++) {
        const Telegraph *telegraph = &frame->seen->telegraphs.rows[i];
        (vec2_is_zero(vec2_sub(telegraph->end, telegraph->place)) ? draw_round
                                                                  : draw_lane)(frame, telegraph);
    }
}

/* `pickup` is what is pointed to, or NULL if that is no pickup. */
static void point_to(const Frame *frame, Vec2 place, const Sprite *sprite, uint32_t colour,
                     const PickupSnapshot *pickup) {
    if (box_holds(frame->visible, place)) return;
    const Vec2 centre = box_centre(frame->visible), way = vec2_toward(centre, place, vec2(1, 0));
    const float unit = frame->zoom,
                overshoot = max_f(fabsf(way.x) / (frame->visible.width * 0.48f),
                                  fabsf(way.y) / (frame->visible.height * 0.38f));
    const Vec2 tip = vec2_along(centre, way, 1 / overshoot + 4 * unit * sine(frame->time * 6)),
               badge = vec2_along(tip, way, -44 * unit);
    draw_mask(frame->canvas, LAYER_PAINT, MASK_DISC, badge, 27 * unit, 1, rgba(INK, 0.85f));
    draw_ring(frame->canvas, LAYER_PAINT, badge, 27 * unit, 2.5f * unit, rgb(colour));
    draw_icon(frame->canvas, sprite, badge, 44 * unit);
    draw_chevron(frame->canvas, tip, way, 17 * unit, rgb(colour));
    if (pickup) landmarks_draw_countdown(frame, pickup, badge, 31 * unit);
}

void telegraphs_draw_arrows(const Frame *frame) {
    const TideSnapshot *seen = frame->seen;
    for (const PickupSnapshot *pickup = seen->pickups.rows;
         pickup < seen->pickups.rows + seen->pickups.count; pickup++) {
        const PickupRow *row =
            pickup->row == NO_ROW ? NULL : &frame->tables->pickups.rows[pickup->row];
        if (row && row->landmark && !row->secret)
            point_to(frame, pickup->pose.now, frame->art->pickups[pickup->row].sprite, row->colour,
                     pickup);
    }
    for (int player = 0; player < seen->players; player++)
        if (!seen->heroes[player].standing)
            point_to(frame, frame_hero(frame, player),
                     sprites_get(&frame->canvas->sprites, "icon-heart"), player_colour(player),
                     NULL);
    for (const BossSnapshot *boss = seen->bosses; boss < seen->bosses + seen->boss_count; boss++)
        point_to(frame, pose_at(boss->pose, frame->blend),
                 art_foe(frame->art, boss->row)->main.body, DANGER, NULL);
}
