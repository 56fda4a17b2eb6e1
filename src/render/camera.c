#include "render/camera.h"

#include "render/draw.h"

static const float WIDEST_SHAKE = 0.011f; /* of the window's height */
static const float CALMING_A_SECOND = 2.4f, FLASH_SECONDS = 0.33f, TRAILING_SECONDS = 0.14f;

void camera_jolt(Camera *camera, float strength) {
    camera->unrest = max_f(camera->unrest, saturate(strength));
}

void camera_flash(Camera *camera, Colour colour, float jolt) {
    camera->flash = colour;
    camera->flash_left = 1;
    camera_jolt(camera, jolt);
}

void camera_draw_flash(const Camera *camera, Canvas *canvas) {
    if (camera->flash_left == 0) return;
    if (canvas->look.calm)
        draw_over_window(canvas, LAYER_LIGHT, MASK_VIGNETTE,
                         faded(camera->flash, 0.35f * sine(camera->flash_left * PI)));
    else
        draw_over_window(canvas, LAYER_LIGHT, MASK_SOLID, faded(camera->flash, camera->flash_left));
}

void camera_advance(Camera *camera, float seconds) {
    camera->flash_left = max_f(camera->flash_left - seconds / FLASH_SECONDS, 0);
    camera->unrest = max_f(camera->unrest - CALMING_A_SECOND * seconds, 0);
    camera->time = camera->unrest > 0 ? camera->time + seconds : 0;
}

void camera_trail(Camera *camera, Vec2 velocity, float most, float seconds) {
    camera->lag = vec2_mix(vec2_limit(vec2_scale(velocity, -TRAILING_SECONDS), most), camera->lag,
                           expf(-seconds / TRAILING_SECONDS));
}

Lens camera_shake(const Camera *camera, const Canvas *canvas, Lens lens) {
    const Vec2 wobble = {sine(camera->time * 71), sine(camera->time * 53)};
    lens.origin = vec2_along(lens.origin, wobble,
                             camera->unrest * camera->unrest * canvas->look.shake * WIDEST_SHAKE *
                                 canvas->size.y);
    return lens;
}

Lens lens_on(Vec2 place, Vec2 pixel, float scale) {
    return (Lens){{pixel.x - place.x * scale, pixel.y + place.y * scale}, scale, -1};
}

Lens lens_filling(const Canvas *canvas, Vec2 centre, Vec2 half_view) {
    const Vec2 middle = vec2_scale(canvas->size, 0.5f);
    return lens_on(centre, middle, max_f(middle.x / half_view.x, middle.y / half_view.y));
}
