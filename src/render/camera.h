/* Trails its subject, shakes and flashes. It belongs to a view, and the rules never hear of it.
 * A zeroed Camera is still. */
#pragma once

#include "render/canvas.h"

typedef struct Camera {
    Vec2 lag;    /* from its subject */
    float shake; /* 0 to 1 */
    float time;
    Colour flash;     /* over the whole window */
    float flash_left; /* 0 to 1 */
} Camera;

/* Jolts do not add up, so no number of them makes the picture unreadable. */
void camera_jolt(Camera *camera, float strength);
void camera_flash(Camera *camera, Colour colour, float jolt);
void camera_draw_flash(const Camera *camera, Canvas *canvas);
void camera_advance(Camera *camera, float seconds);
/* Eases after a subject that moves at this velocity, and is never more than `max` behind. */
void camera_trail(Camera *camera, Vec2 velocity, float max, float seconds);

ViewTransform camera_shake(const Camera *camera, const Canvas *canvas, ViewTransform transform);

/* Shows that place of the world at that pixel. */
ViewTransform transform_on(Vec2 place, Vec2 pixel, float scale);
/* Fills the window with no more than `half_view` of the world each way, so that no shape of
 * window shows more than another. */
ViewTransform transform_filling(const Canvas *canvas, Vec2 centre, Vec2 half_view);
