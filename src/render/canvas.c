#include "render/canvas.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/fonts.h"

enum { MAX_CACHED_GLYPHS = 8192 };

static void measure_window(Canvas *canvas) {
    int width = (int)canvas->size.x, height = (int)canvas->size.y;
    if (canvas->renderer) SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    canvas->size = vec2((float)max_i(width, 1), (float)max_i(height, 1));
    canvas->transform = canvas_page_transform(canvas);
}

Canvas *canvas_create(SDL_Renderer *renderer, const Assets *assets, Error *error) {
    Canvas *canvas = NEW(Canvas);
    canvas->renderer = renderer;
    canvas->display = DEFAULT_DISPLAY_OPTIONS;
    canvas->fonts = fonts_create(assets, error);
    if (!canvas->fonts || !atlas_open(&canvas->atlas, renderer, error)) {
        canvas_destroy(canvas);
        return NULL;
    }
    sprites_init(&canvas->sprites, assets);
    measure_window(canvas);
    return canvas;
}

static void forget_glyphs(Canvas *canvas) {
    map_release(&canvas->glyphs);
    arena_release(&canvas->glyph_memory);
}

static void drop_target(Target *target) {
    if (target->texture) SDL_DestroyTexture(target->texture);
    *target = (Target){0};
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas) return;
    for (int i = 0; i < TARGET_COUNT; i++) drop_target(&canvas->targets[i]);
    forget_glyphs(canvas);
    pool_release(&canvas->pool);
    sprites_release(&canvas->sprites);
    fonts_destroy(canvas->fonts);
    atlas_release(&canvas->atlas);
    free(canvas);
}

bool canvas_recover(Canvas *canvas, Error *error) {
    for (int i = 0; i < TARGET_COUNT; i++) drop_target(&canvas->targets[i]);
    return atlas_open(&canvas->atlas, canvas->renderer, error);
}

void canvas_set_display(Canvas *canvas, DisplayOptions display) {
    if (display.palette != canvas->atlas.palette) atlas_empty(&canvas->atlas);
    canvas->atlas.palette = display.palette;
    canvas->display = display;
    measure_window(canvas);
}

void canvas_begin(Canvas *canvas) {
    measure_window(canvas);
    /* Resizing the window caches glyphs at every size on the way, so the cache needs a limit. */
    if (canvas->glyphs.count > MAX_CACHED_GLYPHS) forget_glyphs(canvas);
    canvas->pool.draw_calls = canvas->pool.quads_drawn = 0;
    canvas->pool.submit_nanoseconds = 0;
    SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, 255);
    SDL_RenderClear(canvas->renderer);
}

void canvas_flush(Canvas *canvas) {
    pool_flush(&canvas->pool, canvas->renderer, &canvas->atlas);
}

void canvas_flush_within(Canvas *canvas, Box box) {
    const Box pixels = transform_snap(&canvas->transform, box);
    SDL_RenderSetClipRect(canvas->renderer,
                          &(SDL_Rect){floor_i(pixels.x), floor_i(pixels.y), floor_i(pixels.width),
                                      floor_i(pixels.height)});
    canvas_flush(canvas);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}

Image canvas_capture(Canvas *canvas) {
    canvas_flush(canvas);
    Image image = image_create((int)canvas->size.x, (int)canvas->size.y);
    SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGBA32, image.pixels,
                         4 * image.width);
    for (int i = 0; i < image.width * image.height; i++) image.pixels[i].a = 255;
    return image;
}

void canvas_begin_rehearsal(Canvas *canvas) {
    enum { BUDGET = 8000 }; /* About a dozen small glyphs, or one or two large ones. */
    canvas->rehearsal =
        (CanvasRehearsal){.active = true, .budget = BUDGET, .renderer = canvas->renderer};
    canvas->renderer = NULL;
    canvas->transform = canvas_page_transform(canvas);
}

bool canvas_end_rehearsal(Canvas *canvas) {
    canvas_flush(canvas);
    canvas->renderer = canvas->rehearsal.renderer;
    canvas->rehearsal.active = false;
    return !canvas->rehearsal.incomplete;
}

ViewTransform canvas_transform_at(const Canvas *canvas, float share) {
    const float scale = share * min_f(canvas->size.x / PAGE_WIDTH, canvas->size.y / PAGE_HEIGHT);
    const Vec2 spare = vec2_along(canvas->size, vec2(PAGE_WIDTH, PAGE_HEIGHT), -scale);
    return (ViewTransform){{floorf(spare.x / 2), floorf(spare.y / 2)}, scale, 1};
}

ViewTransform canvas_page_transform(const Canvas *canvas) {
    return canvas_transform_at(canvas, min_f(canvas->display.interface_scale, 1));
}

ViewTransform canvas_hud_transform(const Canvas *canvas) {
    return canvas_transform_at(canvas, canvas->display.interface_scale);
}

Box canvas_visible(const Canvas *canvas) {
    const Vec2 first = transform_from_pixels(&canvas->transform, vec2(0, 0)),
               last = transform_from_pixels(&canvas->transform, canvas->size);
    return (Box){first.x, min_f(first.y, last.y), last.x - first.x, fabsf(last.y - first.y)};
}

const Target *canvas_target(Canvas *canvas, int halvings) {
    return canvas_sized_target(canvas, halvings, (int)canvas->size.x >> halvings,
                               (int)canvas->size.y >> halvings);
}

const Target *canvas_sized_target(Canvas *canvas, int index, int width, int height) {
    Target *target = &canvas->targets[index];
    width = max_i(width, 1), height = max_i(height, 1);
    /* A target that was asked for while there was no renderer has no texture yet. */
    if (target->width == width && target->height == height &&
        (target->texture || !canvas->renderer))
        return target;
    drop_target(target);
    *target = (Target){SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_TARGET, width, height),
                       width, height};
    if (target->texture) SDL_SetTextureScaleMode(target->texture, SDL_ScaleModeLinear);
    return target;
}

CanvasSpace canvas_enter_target(Canvas *canvas, const Target *target, Colour background) {
    canvas_flush(canvas);
    const CanvasSpace outer = {canvas->texture, canvas->size, canvas->transform};
    const float shrink = (float)target->width / canvas->size.x;
    canvas->texture = target->texture;
    canvas->size = vec2((float)target->width, (float)target->height);
    canvas->transform.origin = vec2_scale(canvas->transform.origin, shrink);
    canvas->transform.scale *= shrink;
    SDL_SetRenderTarget(canvas->renderer, target->texture);
    SDL_SetRenderDrawColor(canvas->renderer, background.r, background.g, background.b, 255);
    SDL_RenderClear(canvas->renderer);
    return outer;
}

void canvas_leave_target(Canvas *canvas, CanvasSpace outer) {
    canvas_flush(canvas);
    canvas->texture = outer.texture;
    canvas->size = outer.size;
    canvas->transform = outer.transform;
    SDL_SetRenderTarget(canvas->renderer, outer.texture);
}

CachedGlyph *canvas_find_glyph(const Canvas *canvas, uint64_t key) {
    return map_get(&canvas->glyphs, key);
}

CachedGlyph *canvas_add_glyph(Canvas *canvas, uint64_t key, Image image, Vec2 offset) {
    CachedGlyph *glyph = ARENA_NEW(&canvas->glyph_memory, CachedGlyph);
    *glyph = (CachedGlyph){{.image = image_keep(image, &canvas->glyph_memory)}, offset};
    map_put(&canvas->glyphs, key, glyph);
    return glyph;
}

void canvas_upload(Canvas *canvas, Picture *picture) {
    if (atlas_add(&canvas->atlas, picture)) return;
    canvas_flush(canvas); /* Queued quads still refer to the current atlas contents. */
    atlas_empty(&canvas->atlas);
    atlas_add(&canvas->atlas, picture);
}
