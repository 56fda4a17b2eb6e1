/* The sprite pool: a batcher that queues quads in layers and draws each layer with one call. It
 * grows to fit the busiest frame so far, and then allocates no more. A zeroed Pool is empty and
 * ready for use. */
#pragma once

#include <string.h>

#include "base/vec2.h"
#include "render/atlas.h"

/* Layers are drawn in this order, whatever the order in which quads were added. */
typedef enum Layer {
    LAYER_HALO,  /* Additive, beneath LAYER_PAINT. */
    LAYER_PAINT, /* Alpha-blended. */
    LAYER_LIGHT, /* Additive, above LAYER_PAINT. */
    LAYER_COUNT,
} Layer;

/* Four corners, in order around the quad: on the screen in pixels, or in the atlas. */
typedef struct Corners {
    Vec2 at[4];
} Corners;

typedef struct Tints {
    Colour at[4];
} Tints;

/* One layer's quads. Positions, texture coordinates and tints are separate arrays, so that writing
 * a quad takes five 16-byte stores. */
typedef struct Batch {
    Corners *places, *texels;
    Tints *tints;
    int quads, capacity;
} Batch;

/* A sprite of a few pixels is one triangle, since SDL's time goes by vertices. Triangles are drawn
 * in batches of this many, while they are still in the processor's cache. */
enum { MAX_TRIANGLES = 4096 };

typedef struct Triangles {
    /* A fourth corner may be written after the last triangle. `texels` is doubled as in pool_grow.
     */
    Vec2 places[3 * MAX_TRIANGLES + 1], texels[2 * 3 * MAX_TRIANGLES];
    Colour tints[3 * MAX_TRIANGLES + 1];
    int count;
} Triangles;

typedef struct Pool {
    Batch layers[LAYER_COUNT];
    int *indices;
    int index_capacity; /* in quads */
    /* These are counted since canvas_begin, or another caller, zeroed them. A triangle counts as a
     * quad. */
    int draw_calls, quads_drawn;
    int64_t submit_nanoseconds; /* The time spent inside SDL_RenderGeometryRaw. */
} Pool;

void pool_grow(Batch *batch);

/* Pointers to one quad's entry in each array, for the caller to fill. */
typedef struct Quad {
    Corners *places, *texels;
    Tints *tints;
} Quad;

static inline Quad pool_quad(Pool *pool, Layer layer) {
    Batch *batch = &pool->layers[layer];
    if (batch->quads == batch->capacity) pool_grow(batch);
    const int nth = batch->quads++;
    return (Quad){batch->places + nth, batch->texels + nth, batch->tints + nth};
}

/* This copies 32-bit words, because the compiler would otherwise store all 16 bytes one by one. */
static inline void tints_fill(Tints *tints, Colour first, Colour last) {
    uint32_t words[4];
    memcpy(&words[0], &first, sizeof first);
    memcpy(&words[2], &last, sizeof last);
    words[1] = words[0], words[3] = words[2];
    memcpy(tints, words, sizeof words);
}

/* The number of quads in each layer at one moment. Pass it to pool_fade_since, before the next
 * flush, to fade everything queued after that moment. */
typedef struct PoolPosition {
    int quads[LAYER_COUNT];
} PoolPosition;

PoolPosition pool_position(const Pool *pool);
void pool_fade_since(Pool *pool, PoolPosition position, float opacity);

/* Draws them at once, alpha-blended, and so beneath the quads that are still queued. */
void pool_draw_triangles(Pool *pool, SDL_Renderer *renderer, const Atlas *atlas, Triangles *batch);
/* Draws and empties each non-empty layer. Both of these apply the atlas's palette to the tints. */
void pool_flush(Pool *pool, SDL_Renderer *renderer, const Atlas *atlas);
void pool_release(Pool *pool);
