#include "sim/store.h"

static int float_columns(const Store *store) {
    static const int COUNTS[] = {
        [PHYSICS_PLAIN] = 6, [PHYSICS_PRESSURE] = 8, [PHYSICS_MOMENTUM] = MAX_FLOAT_COLUMNS};
    return COUNTS[store->physics];
}

/* A kernel streams through many columns at once. If they were a multiple of 4096 bytes apart, as
 * large allocations are, they would all compete for one cache set. So the float columns share one
 * block, with a stride of an odd number of cache lines. */
static void lay_out_columns(Store *store, Arena *arena, int first) {
    enum { PER_LINE = 16 };
    const int stride = (((store->capacity + COLUMN_PADDING) / PER_LINE + 1) | 1) * PER_LINE;
    float *next = ARENA_ARRAY(arena, float, 2 * (float_columns(store) - first) * stride);
    for (int column = first; column < float_columns(store); column++) {
        store->columns.floats[column] = next;
        store->spare.floats[column] = next + stride;
        next = next + stride + stride;
    }
}

void store_add_physics(Store *store, Arena *arena, Physics physics) {
    const int first = float_columns(store);
    store->physics = physics;
    lay_out_columns(store, arena, first);
}

void store_init(Store *store, Arena *arena, int capacity, size_t record_size) {
    *store = (Store){.capacity = capacity, .first_free = NOBODY, .record_size = record_size};
    lay_out_columns(store, arena, 0);
    store->columns.slot = ARENA_ARRAY(arena, int, capacity);
    store->spare.slot = ARENA_ARRAY(arena, int, capacity);
    store->slots = ARENA_ARRAY(arena, Slot, capacity);
    store->records = arena_alloc(arena, capacity, record_size);
}

int store_add(Store *store, Vec2 place, float radius, float speed) {
    if (store->count == store->capacity) return NOBODY;
    int slot = store->first_free;
    if (slot == NOBODY) {
        slot = store->slots_used++;
        store->slots[slot].generation = 1;
    } else {
        store->first_free = store->slots[slot].index;
    }
    const int index = store->count++;
    store->slots[slot].index = index;
    store->columns.slot[index] = slot;
    for (int column = 0; column < float_columns(store); column++)
        store->columns.floats[column][index] = 0;
    store_set_mobility(store, index, 1);
    if (store->physics == PHYSICS_MOMENTUM) store->columns.pace[index] = speed;
    store->columns.radius[index] = radius;
    store->columns.speed[index] = speed;
    store_teleport(store, index, place);
    memset(store_record(store, index), 0, store->record_size);
    return index;
}

void store_remove(Store *store, int index) {
    const Columns *live = &store->columns;
    const int slot = live->slot[index], last = --store->count;
    for (int column = 0; column < float_columns(store); column++)
        live->floats[column][index] = live->floats[column][last];
    live->slot[index] = live->slot[last];
    store->slots[live->slot[index]].index = index;
    store->slots[slot] = (Slot){store->first_free, store->slots[slot].generation + 1};
    store->first_free = slot;
}

void store_clear(Store *store) {
    while (store->count > 0) store_remove(store, store->count - 1);
}

typedef struct Reordering {
    Store *store;
    const int *sources;
    int parts;
} Reordering;

static void reorder_slots(const Reordering *reordering) {
    const Store *store = reordering->store;
    const int *restrict sources = reordering->sources, *restrict from = store->columns.slot;
    int *restrict to = store->spare.slot;
    Slot *restrict slots = store->slots;
    for (int i = 0, count = store->count; i < count; i++) {
        to[i] = from[sources[i]];
        slots[to[i]].index = i;
    }
}

/* After the last sort most bodies are still in order, so they are copied in runs where possible. */
static void reorder_floats(const Reordering *reordering, Part part) {
    enum { RUN = 8, BLOCK = 2048 };
    const Store *store = reordering->store;
    const int *restrict sources = reordering->sources;
    for (int first = part.first; first < part.end; first += BLOCK) {
        const int end = min_i(first + BLOCK, part.end);
        for (int column = 0; column < float_columns(store); column++) {
            const float *restrict from = store->columns.floats[column];
            float *restrict to = store->spare.floats[column];
#pragma GCC unroll 4
            for (int i = first; i < end; i++) to[i] = from[sources[i]];
        }
    }
}

/* One job updates all the slots. They are written in random order, so two threads would keep
 * taking the same cache lines from each other. */
static void reorder_job(void *context, int number) {
    const Reordering *reordering = context;
    if (number == 0)
        reorder_slots(reordering);
    else
        reorder_floats(reordering,
                       parallel_part(reordering->store->count, reordering->parts, number - 1));
}

void store_reorder(Store *store, const int *sources) {
    Reordering reordering = {store, sources, parallel_parts(store->parallel, store->count)};
    parallel_jobs(reordering.parts > 1 ? store->parallel : NULL, 1 + reordering.parts, reorder_job,
                  &reordering);
    const Columns from = store->columns;
    store->columns = store->spare;
    store->spare = from;
}

static void remember_places(void *context, Part part) {
    const Columns *live = context;
    const size_t size = (size_t)(part.end - part.first) * sizeof(float);
    memcpy(live->was_x + part.first, live->x + part.first, size);
    memcpy(live->was_y + part.first, live->y + part.first, size);
}

void store_begin_tick(Store *store) {
    parallel_for(store->parallel, store->count, remember_places, &store->columns);
}

void store_serialize(Store *store, Serializer *serializer) {
    SERIALIZE(serializer, &store->count, 1);
    SERIALIZE(serializer, &store->slots_used, 1);
    SERIALIZE(serializer, &store->first_free, 1);
    const Columns *live = &store->columns;
    for (int column = 0; column < float_columns(store); column++)
        SERIALIZE(serializer, live->floats[column], store->count);
    SERIALIZE(serializer, live->slot, store->count);
    SERIALIZE(serializer, store->slots, store->slots_used);
    serialize_items(serializer, store->records, store->slots_used, store->record_size);
}

void store_hash(const Store *store, Hash *hash) {
    hash_int(hash, store->count);
    for (int i = 0; i < store->count; i++) hash_vec2(hash, store_place(store, i));
}
