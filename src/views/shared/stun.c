#include "views/shared/stun.h"

void stun_draw(Canvas *canvas, Vec2 centre, float radius, float time) {
    enum { STARS = 3 };
    const Sprite *star = sprites_get(&canvas->sprites, "mark-ability");
    draw_mask(canvas, LAYER_PAINT, MASK_RIM, centre, 1.1f * radius, 0.4f, rgba(GOLD, 0.55f));
    for (int i = 0; i < STARS; i++) {
        const Vec2 out = vec2_from_angle(4 * time + (float)i * TAU / STARS);
        draw_sprite(
            canvas, LAYER_PAINT, star,
            (SpritePlacement){.at = {centre.x + radius * out.x, centre.y + 0.4f * radius * out.y},
                              .width = 13 - 3 * out.y,
                              .centred = true},
            colour_mix(rgb(GOLD), rgb(CREAM), -out.y));
    }
}
