/* Camera effects: smooth following, screen shake and full-window flashes. A camera belongs to a
 * view and never affects the simulation. A zeroed Camera is at rest. */
#pragma once

#include "render/canvas.h"

typedef struct Camera {
    Vec2 lag;    /* Offset from the followed point, in world units. */
    float shake; /* 0 to 1 */
    float time;
    Colour flash;     /* The colour of the full-window flash. */
    float flash_left; /* 0 to 1 */
} Camera;

/* Raises the shake to at least `strength`. Jolts do not accumulate, so even many at once leave the
 * picture readable. */
void camera_jolt(Camera *camera, float strength);
void camera_flash(Camera *camera, Colour colour, float jolt);
void camera_draw_flash(const Camera *camera, Canvas *canvas);
void camera_advance(Camera *camera, float seconds);
/* Eases `lag` so that the camera trails a target moving at `velocity`, by at most `max`. */
void camera_trail(Camera *camera, Vec2 velocity, float max, float seconds);

/* Returns the transform, offset by the current shake. */
ViewTransform camera_shake(const Camera *camera, const Canvas *canvas, ViewTransform transform);

/* Returns a world transform (y up) that maps the world position `place` to `pixel`. */
ViewTransform transform_anchored(Vec2 place, Vec2 pixel, float scale);
/* Returns a world transform that fills the window and shows at most `half_view` to each side of
 * `centre`. The excess is cropped, so no aspect ratio reveals anything beyond that area. */
ViewTransform transform_filling(const Canvas *canvas, Vec2 centre, Vec2 half_view);
