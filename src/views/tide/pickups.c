#include "views/tide/pickups.h"

#include "views/shared/rays.h"

/* A landmark stands in a shaft of light, on a dark patch, if the view is wide or its time is short.
 */
static void draw_shaft(const Frame *frame, const PickupRow *row, Vec2 at, float size) {
    const uint32_t colour = row->colour;
    const float opacity = row->seconds > 0 ? 1 : saturate(2 * frame_remoteness(frame));
    if (opacity == 0) return;
    draw_mask(frame->canvas, LAYER_PAINT, MASK_SHADOW, at, 0.85f * size, 1,
              rgba(INK, 0.6f * opacity));
    ray_draw(frame->canvas, LAYER_PAINT,
             (Ray){at, vec2(at.x, at.y + 120 * frame_page_unit(frame)), 44 * frame_page_unit(frame),
                   faded(colour_mix(rgb(colour), rgb(WHITE), 0.5f), opacity), rgba(colour, 0)});
}

void pickups_draw(const Frame *frame) {
    for (int i = 0; i < frame->seen->pickups.count; i++) {
        const PickupSnapshot *pickup = &frame->seen->pickups.rows[i];
        Vec2 at = pose_at(pickup->pose, frame->blend);
        const float bob = sine(frame->time * 3 + (float)pickup->visual_seed);
        if (pickup->row == NO_ROW) {
            draw_glow(frame->canvas, LAYER_LIGHT, at, 14, rgb(0x7FE6FF));
            continue;
        }
        const PickupRow *row = &frame->tables->pickups.rows[pickup->row];
        const float size = row->sprite_size * sqrtf(frame->zoom);
        if (row->landmark && !row->secret) draw_shaft(frame, row, at, size);
        if (row->landmark)
            draw_mask(frame->canvas, LAYER_HALO, MASK_RIM, vec2(at.x, at.y - size * 0.3f),
                      size * (0.8f + 0.06f * bob), 0.45f, rgba(row->colour, 0.8f));
        else
            at.y += 2 * bob;
        draw_glow(frame->canvas, LAYER_HALO, at, size * (row->effect > EFFECT_COINS ? 1.4f : 0.9f),
                  rgba(row->colour, 0.55f));
        draw_icon(frame->canvas, frame->art->pickups[pickup->row].sprite, at, size);
    }
}
