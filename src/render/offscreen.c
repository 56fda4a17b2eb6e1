#include "render/offscreen.h"

CanvasSpace offscreen_begin(Canvas *canvas, Colour background) {
    const Vec2 size = vec2_scale(canvas->size, canvas->display.resolution);
    return canvas_enter_target(
        canvas, canvas_sized_target(canvas, 0, round_i(size.x), round_i(size.y)), background);
}

static SDL_Texture *leave(Canvas *canvas, CanvasSpace window, SDL_BlendMode mode) {
    SDL_Texture *picture = canvas->texture;
    canvas_leave_target(canvas, window);
    SDL_SetTextureBlendMode(picture, mode);
    canvas->pool.draw_calls++;
    return picture;
}

void offscreen_end(Canvas *canvas, CanvasSpace window) {
    SDL_RenderCopy(canvas->renderer, leave(canvas, window, SDL_BLENDMODE_NONE), NULL, NULL);
}

void offscreen_end_faded(Canvas *canvas, CanvasSpace window, float clear_at, float solid_at) {
    SDL_Texture *picture = leave(canvas, window, SDL_BLENDMODE_BLEND);
    const float columns[] = {clear_at, solid_at, canvas->size.x};
    SDL_Vertex vertices[2 * COUNT_OF(columns)];
    for (int i = 0; i < COUNT_OF(vertices); i++) {
        const float x = floorf(clamp_f(columns[i / 2], 0, canvas->size.x)), down = (float)(i % 2);
        vertices[i] = (SDL_Vertex){
            {x, down * canvas->size.y}, rgba(WHITE, i < 2 ? 0 : 1), {x / canvas->size.x, down}};
    }
    static const int INDICES[] = {0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3};
    SDL_RenderGeometry(canvas->renderer, picture, vertices, COUNT_OF(vertices), INDICES,
                       COUNT_OF(INDICES));
}

CanvasSpace inset_begin(Canvas *canvas, Box pixels) {
    const CanvasSpace window = canvas_enter_target(
        canvas,
        canvas_sized_target(canvas, INSET_TARGET, round_i(pixels.width), round_i(pixels.height)),
        rgb(0));
    canvas->transform = canvas_page_transform(canvas);
    return window;
}

void inset_end(Canvas *canvas, CanvasSpace window, Box pixels) {
    SDL_RenderCopy(canvas->renderer, leave(canvas, window, SDL_BLENDMODE_NONE), NULL,
                   &(SDL_Rect){round_i(pixels.x), round_i(pixels.y), round_i(pixels.width),
                               round_i(pixels.height)});
}
