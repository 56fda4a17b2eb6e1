#include "render/camera.h"

#include "render/draw.h"

static const float MAX_SHAKE = 0.011f; /* A fraction of the window's height. */
static const float SHAKE_DECAY_PER_SECOND = 2.4f, FLASH_SECONDS = 0.33f, TRAILING_SECONDS = 0.14f;

void camera_jolt(Camera *camera, float strength) {
    camera->shake = max_f(camera->shake, saturate(strength));
}

void camera_flash(Camera *camera, Colour colour, float jolt) {
    camera->flash = colour;
    camera->flash_left = 1;
    camera_jolt(camera, jolt);
}

void camera_draw_flash(const Camera *camera, Canvas *canvas) {
    if (camera->flash_left == 0) return;
    if (canvas->display.reduced_flashing)
        draw_over_window(canvas, LAYER_LIGHT, MASK_VIGNETTE,
                         faded(camera->flash, 0.35f * sine(camera->flash_left * PI)));
    else
        draw_over_window(canvas, LAYER_LIGHT, MASK_SOLID, faded(camera->flash, camera->flash_left));
}

void camera_advance(Camera *camera, float seconds) {
    camera->flash_left = max_f(camera->flash_left - seconds / FLASH_SECONDS, 0);
    camera->shake = max_f(camera->shake - SHAKE_DECAY_PER_SECOND * seconds, 0);
    camera->time = camera->shake > 0 ? camera->time + seconds : 0;
}

void camera_trail(Camera *camera, Vec2 velocity, float max, float seconds) {
    camera->lag = vec2_mix(vec2_limit(vec2_scale(velocity, -TRAILING_SECONDS), max), camera->lag,
                           expf(-seconds / TRAILING_SECONDS));
}

ViewTransform camera_shake(const Camera *camera, const Canvas *canvas, ViewTransform transform) {
    const Vec2 wobble = {sine(camera->time * 71), sine(camera->time * 53)};
    transform.origin = vec2_along(transform.origin, wobble,
                                  camera->shake * camera->shake * canvas->display.shake *
                                      MAX_SHAKE * canvas->size.y);
    return transform;
}

ViewTransform transform_anchored(Vec2 place, Vec2 pixel, float scale) {
    return (ViewTransform){{pixel.x - place.x * scale, pixel.y + place.y * scale}, scale, -1};
}

ViewTransform transform_filling(const Canvas *canvas, Vec2 centre, Vec2 half_view) {
    const Vec2 middle = vec2_scale(canvas->size, 0.5f);
    return transform_anchored(centre, middle,
                              max_f(middle.x / half_view.x, middle.y / half_view.y));
}
