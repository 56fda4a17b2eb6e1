#include "views/shared/rays.h"

#include "base/random.h"

void ray_draw(Canvas *canvas, Layer layer, Ray ray) {
    const Vec2 apex = transform_to_pixels(&canvas->transform, ray.apex),
               end = transform_to_pixels(&canvas->transform, ray.end),
               side = vec2_scale(vec2_left(vec2_toward(apex, end, vec2(0, 0))),
                                 ray.width * canvas->transform.scale / 2);
    const Region line = canvas_mask_region(canvas, MASK_LINE);
    const Vec2 core = {(line.left + line.right) / 2, (line.top + line.bottom) / 2};
    const Quad quad = pool_quad(&canvas->pool, layer);
    *quad.places = (Corners){{apex, apex, vec2_add(end, side), vec2_sub(end, side)}};
    *quad.texels = (Corners){{core, core, {line.right, line.top}, {line.right, line.bottom}}};
    tints_fill(quad.tints, ray.at_apex, ray.at_end);
}

void rays_draw_fan(Canvas *canvas, Layer layer, Vec2 centre, float length, float progress,
                   Colour colour) {
    enum { RAYS = 23 };
    if (canvas->display.reduced_flashing) colour = faded(colour, 0.35f);
    Random random = random_stream(0, "rays");
    for (int i = 0; i < RAYS; i++) {
        const float grown = saturate(3 * progress - 1.6f * random_unit(&random)),
                    angle = ((float)i + random_unit(&random)) * TAU / RAYS + 0.25f * progress,
                    reach = length * grown * random_between(&random, 0.55f, 1.2f),
                    spread = random_between(&random, 0.04f, 0.2f);
        ray_draw(canvas, layer,
                 (Ray){centre, vec2_along(centre, vec2_from_angle(angle), reach), spread * reach,
                       faded(colour_mix(colour, rgb(WHITE), 0.5f), (float)colour.a / 255),
                       faded(colour, 0)});
    }
}
