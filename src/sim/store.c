#include "sim/store.h"
#include "sim/store_order.h"

/* A kernel streams through many columns at once. If they were a multiple of 4096 bytes apart, as
 * large allocations are, they would all compete for one cache set. So the columns share a block,
 * with a stride of an odd number of cache lines. */
static void lay_out_columns(float **columns, int count, int capacity, Arena *arena) {
    enum { PER_LINE = 16 };
    const int stride = (((capacity + COLUMN_PADDING) / PER_LINE + 1) | 1) * PER_LINE;
    float *next = ARENA_ARRAY(arena, float, count *stride);
    for (int column = 0; column < count; column++, next += stride) columns[column] = next;
}

void store_add_physics(Store *store, Arena *arena, Physics physics) {
    const int first = store_column_count(store);
    store->physics = physics;
    lay_out_columns(store->columns.floats + first, store_column_count(store) - first,
                    store->capacity, arena);
}

void store_init(Store *store, Arena *arena, int capacity, size_t record_size) {
    *store = (Store){.capacity = capacity, .first_free = NOBODY, .record_size = record_size};
    float *columns[MAX_FLOAT_COLUMNS];
    lay_out_columns(columns, SPARE_COLUMNS + store_column_count(store), capacity, arena);
    memcpy(store->spare.floats, columns, sizeof store->spare.floats);
    memcpy(store->columns.floats, columns + SPARE_COLUMNS,
           (size_t)store_column_count(store) * sizeof(float *));
    store->columns.slot = ARENA_ARRAY(arena, int, capacity + COLUMN_PADDING);
    store->hops = ARENA_ARRAY(arena, Hop, capacity);
    store->spare_slot = ARENA_ARRAY(arena, int, capacity + COLUMN_PADDING);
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
    for (int column = 0; column < store_column_count(store); column++)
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
    for (int column = 0; column < store_column_count(store); column++)
        live->floats[column][index] = live->floats[column][last];
    live->slot[index] = live->slot[last];
    store->slots[live->slot[index]].index = index;
    store->slots[slot] = (Slot){store->first_free, store->slots[slot].generation + 1};
    store->first_free = slot;
}

void store_clear(Store *store) {
    while (store->count > 0) store_remove(store, store->count - 1);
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
    for (int column = 0; column < store_column_count(store); column++)
        SERIALIZE(serializer, live->floats[column], store->count);
    SERIALIZE(serializer, live->slot, store->count);
    SERIALIZE(serializer, store->slots, store->slots_used);
    serialize_items(serializer, store->records, store->slots_used, store->record_size);
}

void store_hash(const Store *store, Hash *hash) {
    hash_int(hash, store->count);
    for (int i = 0; i < store->count; i++) hash_vec2(hash, store_place(store, i));
}
