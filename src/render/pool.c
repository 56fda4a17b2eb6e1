#include "render/pool.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/wall_clock.h"

void pool_grow(Batch *batch) {
    batch->places = memory_grow(batch->places, &batch->capacity, max_i(batch->quads + 1, 4096),
                                sizeof(Corners));
    /* SDL 3.4's software renderer, which sdl2-compat may use, checks the range of a vertex's
     * texture coordinates at twice their offset. What it finds there must exist and lie between 0
     * and 1. */
    const size_t texel_count = 2 * (size_t)batch->capacity, used = (size_t)batch->quads;
    batch->texels = memory_resize(batch->texels, texel_count * sizeof(Corners));
    memset(batch->texels + used, 0, (texel_count - used) * sizeof(Corners));
    batch->tints = memory_resize(batch->tints, (size_t)batch->capacity * sizeof(Tints));
}

static void ensure_indices(Pool *pool, int quads) {
    static const int CORNERS[6] = {0, 1, 2, 0, 2, 3};
    const int filled = pool->index_capacity;
    pool->indices = memory_grow(pool->indices, &pool->index_capacity, quads, sizeof CORNERS);
    for (int i = filled * 6; i < pool->index_capacity * 6; i++)
        pool->indices[i] = i / 6 * 4 + CORNERS[i % 6];
}

PoolPosition pool_position(const Pool *pool) {
    PoolPosition position;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        position.quads[layer] = pool->layers[layer].quads;
    return position;
}

static Colour *tint_at(const Batch *batch, int vertex) {
    return &batch->tints[vertex / 4].at[vertex % 4];
}

void pool_fade_since(Pool *pool, PoolPosition position, float opacity) {
    for (Layer layer = 0; opacity < 1 && layer < LAYER_COUNT; layer++) {
        const Batch *batch = &pool->layers[layer];
        for (int i = 4 * position.quads[layer]; i < 4 * batch->quads; i++)
            *tint_at(batch, i) = faded(*tint_at(batch, i), opacity);
    }
}

/* The arrays of one draw call. Without indices, every three vertices are a triangle. */
typedef struct Mesh {
    const Vec2 *places, *texels;
    Colour *tints;
    int vertex_count;
    const int *indices;
    int index_count;
} Mesh;

static void submit(Pool *pool, SDL_Renderer *renderer, const Atlas *atlas, SDL_BlendMode mode,
                   Mesh mesh) {
    for (int i = 0; atlas->palette != PALETTE_NORMAL && i < mesh.vertex_count; i++)
        mesh.tints[i] = palette_shift(atlas->palette, mesh.tints[i]);
    SDL_SetTextureBlendMode(atlas->texture, mode);
    const int64_t start = wall_nanoseconds();
    /* SDL 2.0.18 takes the colours as ints, and later versions as SDL_Color. */
    SDL_RenderGeometryRaw(renderer, atlas->texture, &mesh.places->x, sizeof(Vec2),
                          (const void *)mesh.tints, sizeof(Colour), &mesh.texels->x, sizeof(Vec2),
                          mesh.vertex_count, mesh.indices, mesh.index_count, sizeof(int));
    pool->submit_nanoseconds += wall_nanoseconds() - start;
    pool->draw_calls++;
}

void pool_draw_triangles(Pool *pool, SDL_Renderer *renderer, const Atlas *atlas, Triangles *batch) {
    if (batch->count == 0) return;
    submit(pool, renderer, atlas, SDL_BLENDMODE_BLEND,
           (Mesh){batch->places, batch->texels, batch->tints, .vertex_count = 3 * batch->count});
    pool->quads_drawn += batch->count;
}

void pool_flush(Pool *pool, SDL_Renderer *renderer, const Atlas *atlas) {
    static const SDL_BlendMode MODES[LAYER_COUNT] = {SDL_BLENDMODE_ADD, SDL_BLENDMODE_BLEND,
                                                     SDL_BLENDMODE_ADD};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        Batch *batch = &pool->layers[layer];
        if (batch->quads == 0) continue;
        ensure_indices(pool, batch->capacity);
        submit(pool, renderer, atlas, MODES[layer],
               (Mesh){(const Vec2 *)batch->places, (const Vec2 *)batch->texels,
                      (Colour *)batch->tints, 4 * batch->quads, pool->indices, 6 * batch->quads});
        pool->quads_drawn += batch->quads;
        batch->quads = 0;
    }
}

void pool_release(Pool *pool) {
    for (Batch *batch = pool->layers; batch < pool->layers + LAYER_COUNT; batch++) {
        free(batch->places);
        free(batch->texels);
        free(batch->tints);
    }
    free(pool->indices);
    memset(pool, 0, sizeof *pool);
}
