#include "sim/store.h"

/* The sort streams through fourteen columns at once. If they were a multiple of 4096 bytes apart,
 * as large allocations are, they would all compete for one cache set. So the float columns share
 * one block, with a stride of an odd number of cache lines. */
static void lay_out_columns(Store *store, Arena *arena) {
    enum { PER_LINE = 16, FLOAT_COLUMNS = 6 };
    const int stride = (((store->capacity + COLUMN_PADDING) / PER_LINE + 1) | 1) * PER_LINE;
    float *next = ARENA_ARRAY(arena, float, 2 * FLOAT_COLUMNS * stride);
    Columns *both[] = {&store->columns, &store->spare};
    for (int side = 0; side < COUNT_OF(both); side++) {
        Columns *set = both[side];
        float **columns[FLOAT_COLUMNS] = {&set->x,     &set->y,      &set->was_x,
                                          &set->was_y, &set->radius, &set->speed};
        for (int i = 0; i < FLOAT_COLUMNS; i++, next += stride) *columns[i] = next;
        set->slot = ARENA_ARRAY(arena, int, stride);
    }
}

void store_init(Store *store, Arena *arena, int capacity, size_t record_size) {
    *store = (Store){.capacity = capacity, .first_free = NOBODY, .record_size = record_size};
    lay_out_columns(store, arena);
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
    store->columns.radius[index] = radius;
    store->columns.speed[index] = speed;
    store_teleport(store, index, place);
    memset(store_record(store, index), 0, store->record_size);
    return index;
}

static inline void copy_body(Columns to, int to_index, Columns from, int from_index, Slot *slots) {
    const int slot = from.slot[from_index];
    to.x[to_index] = from.x[from_index];
    to.y[to_index] = from.y[from_index];
    to.was_x[to_index] = from.was_x[from_index];
    to.was_y[to_index] = from.was_y[from_index];
    to.radius[to_index] = from.radius[from_index];
    to.speed[to_index] = from.speed[from_index];
    to.slot[to_index] = slot;
    slots[slot].index = to_index;
}

void store_remove(Store *store, int index) {
    const int slot = store->columns.slot[index];
    copy_body(store->columns, index, store->columns, --store->count, store->slots);
    store->slots[slot] = (Slot){store->first_free, store->slots[slot].generation + 1};
    store->first_free = slot;
}

void store_clear(Store *store) {
    while (store->count > 0) store_remove(store, store->count - 1);
}

void store_reorder(Store *store, const int *destinations) {
    const Columns from = store->columns, to = store->spare;
    Slot *slots = store->slots;
    for (int i = 0, count = store->count; i < count; i++)
        copy_body(to, destinations[i], from, i, slots);
    store->columns = to;
    store->spare = from;
}

void store_begin_tick(Store *store) {
    const size_t size = (size_t)store->count * sizeof(float);
    memcpy(store->columns.was_x, store->columns.x, size);
    memcpy(store->columns.was_y, store->columns.y, size);
}

void store_serialize(Store *store, Serializer *serializer) {
    SERIALIZE(serializer, &store->count, 1);
    SERIALIZE(serializer, &store->slots_used, 1);
    SERIALIZE(serializer, &store->first_free, 1);
    const Columns *live = &store->columns;
    float *const columns[] = {live->x,     live->y,      live->was_x,
                              live->was_y, live->radius, live->speed};
    for (int i = 0; i < COUNT_OF(columns); i++) SERIALIZE(serializer, columns[i], store->count);
    SERIALIZE(serializer, live->slot, store->count);
    SERIALIZE(serializer, store->slots, store->slots_used);
    serialize_items(serializer, store->records, store->slots_used, store->record_size);
}

void store_hash(const Store *store, Hash *hash) {
    hash_int(hash, store->count);
    for (int i = 0; i < store->count; i++) hash_vec2(hash, store_place(store, i));
}
