/* The entity store: round bodies by the thousand, in flat columns.
 *
 * The bodies alive are those at indices 0 to count - 1. An index holds only until the next
 * removal or sort, so whatever must be remembered is an Id. Each body also has a record, of a type
 * that the game chooses. Records stay in their slots, which keeps them out of the sort.
 *
 * The memory belongs to the arena given to store_init, and never grows. */
#pragma once

#include "base/arena.h"
#include "base/hash.h"
#include "sim/limit.h"
#include "sim/serializer.h"
#include "sim/snapshot.h"

/* Foes may speed up without end, but never past what a motion step can follow. */
static inline float limit_speed(LimitLog *limits, float speed) {
    const float top = 10000;
    return limit_note(limits, LIMIT_FOE_SPEED, speed > top) ? top : speed;
}

/* A zeroed Id names nothing. */
typedef struct Id {
    int slot;
    uint32_t generation;
} Id;

/* A kernel may read and write up to COLUMN_PADDING items past the last body. */
enum { NOBODY = -1, COLUMN_PADDING = 8 };

typedef struct Columns {
    float *x, *y, *was_x, *was_y, *radius, *speed;
    int *slot;
} Columns;

typedef struct Slot {
    int index; /* In a free slot: the next free slot. */
    uint32_t generation;
} Slot;

typedef struct Store {
    int count, capacity;
    int slots_used, first_free;
    Columns columns;
    Columns spare; /* Where a sort or a kernel writes, before the two change places. */
    Slot *slots;
    char *records;
    size_t record_size;
} Store;

void store_init(Store *store, Arena *arena, int capacity, size_t record_size);

/* Returns the new body's index, with its record zeroed; or NOBODY when the store is full. */
int store_add(Store *store, Vec2 place, float radius, float speed);
/* The last body takes this one's index. */
void store_remove(Store *store, int index);
void store_clear(Store *store);
/* Moves each body to the index that `destinations` gives for it. */
void store_reorder(Store *store, const int *destinations);
/* Makes each body's present place its previous one. */
void store_begin_tick(Store *store);

Id store_id(const Store *store, int index);
/* The body's index, or NOBODY once it is gone, even if its slot has been used again. */
int store_find(const Store *store, Id id);

void store_serialize(Store *store, Serializer *serializer);
/* Covers the count, and each body's place. The game adds its records. */
void store_hash(const Store *store, Hash *hash);

static inline void *store_record(const Store *store, int index) {
    return store->records + (size_t)store->columns.slot[index] * store->record_size;
}

/* Records lie in the order of their slots, which soon is no order at all. A loop over many asks for
 * each this many turns before it needs it. */
enum { LOOK_AHEAD = 12 };

static inline void store_prefetch(const Store *store, int index) {
    __builtin_prefetch(store_record(store, index));
}

static inline Vec2 store_place(const Store *store, int index) {
    return vec2(store->columns.x[index], store->columns.y[index]);
}

static inline float store_radius(const Store *store, int index) {
    return store->columns.radius[index];
}

static inline Pose store_pose(const Store *store, int index) {
    return (Pose){{store->columns.was_x[index], store->columns.was_y[index]},
                  store_place(store, index)};
}

/* How far a ray goes before it is level with the near side of a body: which a shot meets first. */
static inline float store_distance_ahead(const Store *store, int index, Vec2 from, Vec2 heading) {
    return vec2_dot(vec2_sub(store_place(store, index), from), heading) -
           store_radius(store, index);
}

static inline void store_move(Store *store, int index, Vec2 place) {
    store->columns.x[index] = place.x;
    store->columns.y[index] = place.y;
}

/* Moves a body so that drawing does not smear it along the way. */
static inline void store_teleport(Store *store, int index, Vec2 place) {
    store_move(store, index, place);
    store->columns.was_x[index] = place.x;
    store->columns.was_y[index] = place.y;
}
