#include "render/bloom.h"

/* A level is the scene's size halved that many times. The bloom uses levels from quarter size
 * down. Each is added into the next larger one, scaled by its weight, so the full-size texture is
 * blended only once. */
enum { FINEST = 2, COARSEST = MAX_HALVINGS };
static const float WEIGHTS[COARSEST + 1] = {[3] = 1, [4] = 0.8f, [5] = 0.7f, [6] = 0.8f};

static void copy(Canvas *canvas, int from, int to, SDL_BlendMode mode, float weight) {
    SDL_Texture *source = canvas_target(canvas, from)->texture;
    const Uint8 level = (Uint8)(saturate(weight) * 255);
    SDL_SetRenderTarget(canvas->renderer, canvas_target(canvas, to)->texture);
    SDL_SetTextureBlendMode(source, mode);
    SDL_SetTextureColorMod(source, level, level, level);
    SDL_RenderCopy(canvas->renderer, source, NULL, NULL);
    SDL_SetTextureColorMod(source, 255, 255, 255);
    canvas->pool.draw_calls++;
}

void bloom_spread(Canvas *canvas, float strength) {
    canvas_flush(canvas);
    if (canvas->display.quality == QUALITY_LOW) return;
    for (int level = 1; level <= COARSEST; level++)
        copy(canvas, level - 1, level, SDL_BLENDMODE_NONE, 1);
    for (int level = COARSEST; level > FINEST; level--)
        copy(canvas, level, level - 1, SDL_BLENDMODE_ADD, WEIGHTS[level]);
    copy(canvas, FINEST, 0, SDL_BLENDMODE_ADD, strength);
}
