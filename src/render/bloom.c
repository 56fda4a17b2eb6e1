#include "render/bloom.h"

/* A level is the window's size halved that many times. The bloom uses levels from quarter size
 * down. Each is added into the next larger one, scaled by its weight, so the full-size texture is
 * blended only once. */
enum { FINEST = 2, COARSEST = TARGET_COUNT - 1 };
static const float WEIGHTS[TARGET_COUNT] = {[3] = 1, [4] = 0.8f, [5] = 0.7f, [6] = 0.8f};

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

void bloom_begin(Canvas *canvas, Colour background) {
    canvas_enter_target(canvas, canvas_target(canvas, 0), background);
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

void bloom_end(Canvas *canvas, float clear_at, float solid_at) {
    canvas_flush(canvas);
    SDL_SetRenderTarget(canvas->renderer, NULL);
    SDL_Texture *picture = canvas_target(canvas, 0)->texture;
    const float columns[] = {clear_at, solid_at, canvas->size.x};
    SDL_Vertex vertices[2 * COUNT_OF(columns)];
    for (int i = 0; i < COUNT_OF(vertices); i++) {
        const float x = floorf(clamp_f(columns[i / 2], 0, canvas->size.x)), down = (float)(i % 2);
        vertices[i] = (SDL_Vertex){
            {x, down * canvas->size.y}, rgba(WHITE, i < 2 ? 0 : 1), {x / canvas->size.x, down}};
    }
    static const int INDICES[] = {0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3};
    SDL_SetTextureBlendMode(picture, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(canvas->renderer, picture, vertices, COUNT_OF(vertices), INDICES,
                       COUNT_OF(INDICES));
    canvas->pool.draw_calls++;
}
