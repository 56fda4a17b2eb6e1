/* The sprite pool: quads gathered in layers, each of which is one draw call. It grows to the
 * busiest frame so far, and then allocates no more. A zeroed Pool is empty and ready for use. */
#pragma once

#include <string.h>

#include "base/vec2.h"
#include "render/atlas.h"

/* Drawn in this order, whatever the order in which quads were added. */
typedef enum Layer {
    LAYER_HALO,  /* adds, beneath the paint */
    LAYER_PAINT, /* blends */
    LAYER_LIGHT, /* adds, over the paint */
    LAYER_COUNT,
} Layer;

/* Four corners, in order around the quad: on the screen in pixels, or in the atlas. */
typedef struct Corners {
    Vec2 at[4];
} Corners;

typedef struct Tints {
    Colour at[4];
} Tints;

/* Columns rather than vertices, so that a quad is written in five whole vectors. */
typedef struct Batch {
    Corners *places, *texels;
    Tints *tints;
    int quads, capacity;
} Batch;

typedef struct Pool {
    Batch layers[LAYER_COUNT];
    int *indices;
    int index_capacity;          /* in quads */
    int draw_calls, quads_drawn; /* since whoever counts them last set them to 0 */
} Pool;

void pool_grow(Batch *batch);

/* One quad's place in each column, for the caller to fill. */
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

/* Spelt with whole words, or the compiler would write all sixteen bytes one by one. */
static inline void tints_fill(Tints *tints, Colour first, Colour last) {
    uint32_t arguments[4];
    memcpy(&arguments[0], &first, sizeof first);
    memcpy(&arguments[2], &last, sizeof last);
    arguments[1] = arguments[0], arguments[3] = arguments[2];
    memcpy(tints, arguments, sizeof arguments);
}

/* How much each layer holds, so that what is added next can be faded as one. */
typedef struct PoolPosition {
    int quads[LAYER_COUNT];
} PoolPosition;

PoolPosition pool_position(const Pool *pool);
void pool_fade_since(Pool *pool, PoolPosition position, float opacity);

/* Draws every layer that holds anything, in the atlas's palette, and empties it. */
void pool_flush(Pool *pool, SDL_Renderer *renderer, const Atlas *atlas);
void pool_release(Pool *pool);
