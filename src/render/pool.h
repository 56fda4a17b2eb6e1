/* The sprite pool: quads gathered in layers, each of which is one draw call. It grows to the
 * busiest frame so far, and then allocates no more. A zeroed Pool is empty and ready for use. */
#pragma once

#include "render/atlas.h"

/* Drawn in this order, whatever the order in which quads were added. */
typedef enum Layer {
    LAYER_HALO,  /* adds, beneath the paint */
    LAYER_PAINT, /* blends */
    LAYER_LIGHT, /* adds, over the paint */
    LAYER_COUNT,
} Layer;

typedef struct Batch {
    SDL_Vertex *vertices;
    int quads, capacity;
} Batch;

typedef struct Pool {
    Batch layers[LAYER_COUNT];
    int *indices;
    int index_capacity;          /* in quads */
    int draw_calls, quads_drawn; /* since whoever counts them last set them to 0 */
} Pool;

void pool_grow(Batch *batch);

/* Four vertices for the caller to fill, in order around the quad. */
static inline SDL_Vertex *pool_quad(Pool *pool, Layer layer) {
    Batch *batch = &pool->layers[layer];
    if (batch->quads == batch->capacity) pool_grow(batch);
    return batch->vertices + (size_t)batch->quads++ * 4;
}

/* How much each layer holds, so that what is added next can be faded as one. */
typedef struct PoolMark {
    int quads[LAYER_COUNT];
} PoolMark;

PoolMark pool_mark(const Pool *pool);
void pool_fade_since(Pool *pool, PoolMark mark, float opacity);

/* Draws every layer that holds anything, in the atlas's palette, and empties it. */
void pool_flush(Pool *pool, SDL_Renderer *renderer, const Atlas *atlas);
void pool_release(Pool *pool);
