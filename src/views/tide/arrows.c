#include "views/tide/arrows.h"

#include "views/tide/landmarks.h"

/* `pickup` is what is pointed to, or NULL if that is no pickup. */
static void point_to(const Frame *frame, Vec2 place, const Sprite *sprite, uint32_t colour,
                     const PickupSnapshot *pickup) {
    if (box_holds(frame->visible, place)) return;
    const Vec2 centre = box_centre(frame->visible), way = vec2_toward(centre, place, vec2(1, 0));
    /* The arrows stand on an ellipse, which keeps them clear of the HUD in the corners. */
    const float unit = frame->zoom, overshoot = hypotf(way.x / (frame->visible.width * 0.48f),
                                                       way.y / (frame->visible.height * 0.38f));
    const Vec2 tip = vec2_along(centre, way, 1 / overshoot + 4 * unit * sine(frame->time * 6)),
               badge = vec2_along(tip, way, -44 * unit);
    draw_mask(frame->canvas, LAYER_PAINT, MASK_DISC, badge, 27 * unit, 1, rgba(INK, 0.85f));
    draw_ring(frame->canvas, LAYER_PAINT, badge, 27 * unit, 2.5f * unit, rgb(colour));
    draw_icon(frame->canvas, sprite, badge, 44 * unit);
    draw_chevron(frame->canvas, tip, way, 17 * unit, rgb(colour));
    if (pickup) landmarks_draw_countdown(frame, pickup, badge, 31 * unit);
}

void arrows_draw(const Frame *frame) {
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
