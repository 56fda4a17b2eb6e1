#include "render/pool.h"

#include <stdlib.h>

#include "base/memory.h"

void pool_grow(Batch *batch) {
    batch->vertices = memory_grow(batch->vertices, &batch->capacity, max_i(batch->quads + 1, 4096),
                                  4 * sizeof(SDL_Vertex));
}

static void ensure_indices(Pool *pool, int quads) {
    static const int CORNERS[6] = {0, 1, 2, 0, 2, 3};
    const int filled = pool->index_capacity;
    pool->indices = memory_grow(pool->indices, &pool->index_capacity, quads, sizeof CORNERS);
    for (int i = filled * 6; i < pool->index_capacity * 6; i++)
        pool->indices[i] = i / 6 * 4 + CORNERS[i % 6];
}

PoolMark pool_mark(const Pool *pool) {
    PoolMark mark;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        mark.quads[layer] = pool->layers[layer].quads;
    return mark;
}

void pool_fade_since(Pool *pool, PoolMark mark, float opacity) {
    for (Layer layer = 0; opacity < 1 && layer < LAYER_COUNT; layer++) {
        SDL_Vertex *vertices = pool->layers[layer].vertices;
        for (int i = 4 * mark.quads[layer]; i < 4 * pool->layers[layer].quads; i++)
            vertices[i].color = faded(vertices[i].color, opacity);
    }
}

void pool_flush(Pool *pool, SDL_Renderer *renderer, const Atlas *atlas) {
    static const SDL_BlendMode MODES[LAYER_COUNT] = {SDL_BLENDMODE_ADD, SDL_BLENDMODE_BLEND,
                                                     SDL_BLENDMODE_ADD};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        Batch *batch = &pool->layers[layer];
        if (batch->quads == 0) continue;
        ensure_indices(pool, batch->capacity);
        for (int i = 0; atlas->palette != PALETTE_NORMAL && i < 4 * batch->quads; i++)
            batch->vertices[i].color = palette_shift(atlas->palette, batch->vertices[i].color);
        SDL_SetTextureBlendMode(atlas->texture, MODES[layer]);
        SDL_RenderGeometry(renderer, atlas->texture, batch->vertices, batch->quads * 4,
                           pool->indices, batch->quads * 6);
        pool->draw_calls++;
        pool->quads_drawn += batch->quads;
        batch->quads = 0;
    }
}

void pool_release(Pool *pool) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) free(pool->layers[layer].vertices);
    free(pool->indices);
    *pool = (Pool){0};
}
