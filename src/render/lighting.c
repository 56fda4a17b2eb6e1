#include "render/lighting.h"

Lighting lighting_begin(Canvas *canvas, Colour ambient) {
    const Target *target = canvas_target(canvas, canvas->display.quality == QUALITY_HIGH ? 2 : 3);
    canvas_enter_target(canvas, target, ambient);
    const Lighting lighting = {canvas->transform, canvas->size, target->texture};
    const float shrink = (float)target->width / canvas->size.x;
    canvas->size = vec2((float)target->width, (float)target->height);
    canvas->transform.origin = vec2_scale(canvas->transform.origin, shrink);
    canvas->transform.scale *= shrink;

    return lighting;
}

void lighting_end(Canvas *canvas, Lighting lighting) {
    canvas_flush(canvas);
    canvas->transform = lighting.transform;
    canvas->size = lighting.size;
    SDL_SetRenderTarget(canvas->renderer, NULL);
    SDL_SetTextureBlendMode(lighting.map, SDL_BLENDMODE_MOD);
    SDL_RenderCopy(canvas->renderer, lighting.map, NULL, NULL);
    canvas->pool.draw_calls++;
}
