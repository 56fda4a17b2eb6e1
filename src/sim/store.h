/* The entity store: thousands of circular bodies, as a structure of arrays ("columns").
 *
 * Live bodies have the indices 0 to count - 1. An index is valid only until the next removal or
 * sort, so use an Id to refer to a body for longer. Each body also has a record, of a type that the
 * game chooses. A record stays in a fixed slot, so sorting does not move it.
 *
 * The memory belongs to the arena given to store_init, and never grows. */
#pragma once

#include "base/arena.h"
#include "base/hash.h"
#include "base/parallel.h"
#include "sim/serializer.h"
#include "sim/snapshot.h"

/* A generational handle to a body. A zeroed Id refers to no body. */
typedef struct Id {
    int slot;
    uint32_t generation;
} Id;

/* A kernel may read and write up to COLUMN_PADDING items past the last body. */
enum { NOBODY = -1, COLUMN_PADDING = 8 };

/* How much a store's bodies remember of the crowd round them. Each level adds columns. */
typedef enum Physics { PHYSICS_PLAIN, PHYSICS_PRESSURE, PHYSICS_MOMENTUM } Physics;

enum { MAX_FLOAT_COLUMNS = 11, SPARE_COLUMNS = 4 };

/* The columns that a store's Physics leaves out are NULL. */
typedef struct Columns {
    union {
        struct {
            float *x, *y, *was_x, *was_y, *radius, *speed;
            /* From PHYSICS_PRESSURE on. `pressure` is a body's recent overlaps added up, over its
             * radius. `mobility` is the share of a current or a swell that moves it. */
            float *pressure, *mobility;
            /* With PHYSICS_MOMENTUM, in units a second. A body moves by its velocity, and also
             * walks at its pace. */
            float *velocity_x, *velocity_y, *pace;
        };
        float *floats[MAX_FLOAT_COLUMNS];
    };
    int *slot;
} Columns;

typedef struct Slot {
    int index; /* The body's index. In a free slot, the number of the next free slot. */
    uint32_t generation;
} Slot;

typedef struct Store {
    int count, capacity;
    int slots_used, first_free;
    Physics physics;
    const ParallelFor *parallel; /* Splits the loops over its bodies. It may be NULL. */
    Columns columns;
    /* Back buffers: a sort or a kernel writes to one, which then changes places with a column. */
    union {
        struct {
            float *x, *y;
        };
        float *floats[SPARE_COLUMNS];
    } spare;
    int *spare_slot;
    struct Hop *hops; /* Scratch space for store_reorder. */
    Slot *slots;
    char *records;
    size_t record_size;
} Store;

void store_init(Store *store, Arena *arena, int capacity, size_t record_size);
/* Gives an empty store the columns that the crowd needs for that level of physics. */
void store_add_physics(Store *store, Arena *arena, Physics physics);

/* Returns the new body's index, with its record zeroed; or NOBODY when the store is full. */
int store_add(Store *store, Vec2 place, float radius, float speed);
/* Removes a body by moving the last body to its index. */
void store_remove(Store *store, int index);
void store_clear(Store *store);
/* Copies each body's current position to its previous position (`was_x`, `was_y`). */
void store_begin_tick(Store *store);

static inline int store_column_count(const Store *store) {
    static const int COUNTS[] = {
        [PHYSICS_PLAIN] = 6, [PHYSICS_PRESSURE] = 8, [PHYSICS_MOMENTUM] = MAX_FLOAT_COLUMNS};
    return COUNTS[store->physics];
}

static inline Id store_id(const Store *store, int index) {
    const int slot = store->columns.slot[index];
    return (Id){slot, store->slots[slot].generation};
}

/* Returns the body's index, or NOBODY if it was removed, even if its slot has been reused. */
static inline int store_find(const Store *store, Id id) {
    const bool alive =
        id.slot < store->slots_used && store->slots[id.slot].generation == id.generation;
    return alive ? store->slots[id.slot].index : NOBODY;
}

void store_serialize(Store *store, Serializer *serializer);
/* Hashes the count and each body's position. The game must hash the records itself. */
void store_hash(const Store *store, Hash *hash);

static inline void *store_record_in_slot(const Store *store, int slot) {
    return store->records + (size_t)slot * store->record_size;
}

static inline void *store_record(const Store *store, int index) {
    return store_record_in_slot(store, store->columns.slot[index]);
}

/* Records are stored by slot, so visiting bodies by index reads them in random order. A loop over
 * many bodies should prefetch each record this many iterations ahead. */
enum { LOOK_AHEAD = 24 };

/* A record may lie across two cache lines. GCC drops a call that only prefetches unless it is
 * inlined first. */
__attribute__((always_inline)) static inline void store_prefetch_slot(const Store *store,
                                                                      int slot) {
    const char *record = store_record_in_slot(store, slot);
    __builtin_prefetch(record);
    __builtin_prefetch(record + store->record_size - 1);
}

__attribute__((always_inline)) static inline void store_prefetch(const Store *store, int index) {
    store_prefetch_slot(store, store->columns.slot[index]);
}

static inline Vec2 store_place(const Store *store, int index) {
    return vec2(store->columns.x[index], store->columns.y[index]);
}

static inline float store_radius(const Store *store, int index) {
    return store->columns.radius[index];
}

static inline float store_pressure(const Store *store, int index) {
    return store->physics >= PHYSICS_PRESSURE ? store->columns.pressure[index] : 0;
}

static inline Vec2 store_velocity(const Store *store, int index) {
    if (store->physics < PHYSICS_MOMENTUM) return vec2(0, 0);
    return vec2(store->columns.velocity_x[index], store->columns.velocity_y[index]);
}

static inline void store_set_velocity(Store *store, int index, Vec2 velocity) {
    if (store->physics < PHYSICS_MOMENTUM) return;
    store->columns.velocity_x[index] = velocity.x;
    store->columns.velocity_y[index] = velocity.y;
}

static inline void store_set_mobility(Store *store, int index, float mobility) {
    if (store->physics >= PHYSICS_PRESSURE) store->columns.mobility[index] = mobility;
}

static inline Pose store_pose(const Store *store, int index) {
    return (Pose){{store->columns.was_x[index], store->columns.was_y[index]},
                  store_place(store, index)};
}

/* Returns the distance along a ray to the near edge of a body, projected onto the ray. It tells
 * which body a shot reaches first. */
static inline float store_distance_ahead(const Store *store, int index, Vec2 from, Vec2 heading) {
    return vec2_dot(vec2_sub(store_place(store, index), from), heading) -
           store_radius(store, index);
}

static inline void store_move(Store *store, int index, Vec2 place) {
    store->columns.x[index] = place.x;
    store->columns.y[index] = place.y;
}

/* Moves a body and its previous position, so that drawing does not interpolate the jump. */
static inline void store_teleport(Store *store, int index, Vec2 place) {
    store_move(store, index, place);
    store->columns.was_x[index] = place.x;
    store->columns.was_y[index] = place.y;
}

/* Moves a body and its previous position alike, so that its last step is still drawn. */
static inline void store_shift(Store *store, int index, Vec2 offset) {
    store_move(store, index, vec2_add(store_place(store, index), offset));
    store->columns.was_x[index] += offset.x;
    store->columns.was_y[index] += offset.y;
}
