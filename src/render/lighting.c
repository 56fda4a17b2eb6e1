#include "render/lighting.h"

#include "render/draw.h"

void lights_add(Lights *lights, Light light) {
    if (light.colour.a > 0 && lights->count < MAX_LIGHTS) lights->items[lights->count++] = light;
}

void lighting_draw(Canvas *canvas, const Lights *lights) {
    const Target *map = canvas_target(canvas, canvas->display.quality == QUALITY_HIGH ? 2 : 3);
    const CanvasSpace scene = canvas_enter_target(canvas, map, lights->ambient);
    for (const Light *light = lights->items; light < lights->items + lights->count; light++)
        if (light->radius > 0)
            draw_mask(canvas, light->layer, light->mask, light->centre, light->radius,
                      light->squash, light->colour);
        else
            draw_over_window(canvas, light->layer, light->mask, light->colour);
    canvas_leave_target(canvas, scene);
    SDL_SetTextureBlendMode(map->texture, SDL_BLENDMODE_MOD);
    SDL_RenderCopy(canvas->renderer, map->texture, NULL, NULL);
    canvas->pool.draw_calls++;
}

/* Returns the light's bounds, in cells. */
static Box cells_of(const LightGrid *grid, const Canvas *canvas, const Light *light) {
    if (light->radius == 0) return (Box){0, 0, LIGHT_COLUMNS, LIGHT_ROWS};
    const Vec2 centre = transform_to_pixels(&canvas->transform, light->centre);
    const float width = 2 * light->radius * canvas->transform.scale;
    return box_around(vec2(centre.x * grid->per_pixel.x, centre.y * grid->per_pixel.y),
                      width * grid->per_pixel.x, width * light->squash * grid->per_pixel.y);
}

/* Blends one light into the grid, as the renderer would blend it into the map. */
static void blend_light(LightGrid *grid, const Canvas *canvas, const Light *light) {
    const Box box = cells_of(grid, canvas, light);
    const Image *mask = &canvas->sprites.masks[light->mask].levels->image;
    const Shade colour = shade_of(light->colour);
    const Vec2 step = {(float)mask->width / box.width, (float)mask->height / box.height};
    const int left = (int)clamp_f(box.x + 0.5f, 0, LIGHT_COLUMNS),
              right = (int)clamp_f(box.x + box.width + 0.5f, 0, LIGHT_COLUMNS),
              top = (int)clamp_f(box.y + 0.5f, 0, LIGHT_ROWS),
              bottom = (int)clamp_f(box.y + box.height + 0.5f, 0, LIGHT_ROWS);
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++) {
            const Colour texel = image_pixel(mask, (int)(((float)column + 0.5f - box.x) * step.x),
                                             (int)(((float)row + 0.5f - box.y) * step.y));
            const float opacity = colour[3] * (float)texel.a * (1.0f / 255);
            Shade *cell = &grid->cells[row][column];
            *cell = light->layer == LAYER_PAINT ? shade_mix(*cell, colour, opacity)
                                                : shade_limit(*cell + colour * opacity);
        }
}

void light_grid_build(LightGrid *grid, const Canvas *canvas, const Lights *lights) {
    grid->per_pixel = vec2(LIGHT_COLUMNS / canvas->size.x, LIGHT_ROWS / canvas->size.y);
    const Shade ambient = shade_of(lights->ambient);
    for (int row = 0; row < LIGHT_ROWS; row++)
        for (int column = 0; column < LIGHT_COLUMNS; column++) grid->cells[row][column] = ambient;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        for (const Light *light = lights->items; light < lights->items + lights->count; light++)
            if (light->layer == layer) blend_light(grid, canvas, light);
}

/* Interpolates between the four nearest cells. */
static Shade light_at(const LightGrid *grid, Vec2 pixel) {
    const float x = clamp_f(pixel.x * grid->per_pixel.x - 0.5f, 0, LIGHT_COLUMNS - 1.001f),
                y = clamp_f(pixel.y * grid->per_pixel.y - 0.5f, 0, LIGHT_ROWS - 1.001f);
    const int column = (int)x, row = (int)y;
    const Shade *above = &grid->cells[row][column], *below = &grid->cells[row + 1][column];
    return shade_mix(shade_mix(above[0], above[1], x - (float)column),
                     shade_mix(below[0], below[1], x - (float)column), y - (float)row);
}

void light_grid_apply(const LightGrid *grid, Pool *pool) {
    for (const Batch *batch = pool->layers; batch < pool->layers + LAYER_COUNT; batch++)
        for (int quad = 0; quad < batch->quads; quad++)
            for (int corner = 0; corner < 4; corner++) {
                Colour *tint = &batch->tints[quad].at[corner];
                const Uint8 opacity = tint->a;
                *tint = colour_of_shade(shade_of(*tint) *
                                        light_at(grid, batch->places[quad].at[corner]));
                tint->a = opacity;
            }
}
