#include "sim/store_order.h"

/* A hop always copies this many bodies. Later hops overwrite any that were too many. */
enum { HOP_LENGTH = 4 };

typedef struct Reordering {
    Store *store;
    const int *sources;
    int parts, jobs;
    Part hops[MAX_LOOP_PARTS]; /* Where each part of the bodies has its hops. */
} Reordering;

/* A hop is always written, but counted only if it is needed, since a branch here would often be
 * mispredicted. */
static void list_hops(void *context, Part part) {
    Reordering *reordering = context;
    const int *restrict sources = reordering->sources;
    Hop *restrict hops = reordering->store->hops;
    int end = part.first, expected = NOBODY;
#pragma GCC unroll 4
    for (int i = part.first; i < part.end; i++) {
        hops[end] = (Hop){i, sources[i]};
        end += (sources[i] != expected) | ((unsigned)i % HOP_LENGTH == 0);
        expected = sources[i] + 1;
    }
    reordering->hops[part.number] = (Part){part.number, part.first, end};
}

/* Copies a column of floats or of slots into its new order. */
static void copy_hops(const Reordering *reordering, void *restrict to, const void *restrict from) {
    enum { SIZE = sizeof(float) };
    _Static_assert(sizeof(int) == SIZE, "slots are copied as floats are");
    const Hop *restrict hops = reordering->store->hops;
    for (int part = 0; part < reordering->parts; part++) {
        const Part range = reordering->hops[part];
#pragma GCC unroll 4
        for (int i = range.first; i < range.end; i++)
            memcpy((char *)to + (ptrdiff_t)hops[i].to * SIZE,
                   (const char *)from + (ptrdiff_t)hops[i].from * SIZE, (size_t)HOP_LENGTH * SIZE);
    }
}

/* The old column becomes the spare, so the next one is written to memory that is in the cache. */
static void reorder_column(const Reordering *reordering, float **column, float **spare) {
    float *from = *column, *to = *spare;
    copy_hops(reordering, to, from);
    *column = to;
    *spare = from;
}

static void reorder_slots(const Reordering *reordering) {
    enum { AHEAD = 4 * LOOK_AHEAD };
    Store *store = reordering->store;
    int *from = store->columns.slot, *restrict to = store->spare_slot;
    Slot *restrict slots = store->slots;
    copy_hops(reordering, to, from);
    int i = 0;
#pragma GCC unroll 4
    for (const int end = store->count - AHEAD; i < end; i++) {
        __builtin_prefetch(&slots[to[i + AHEAD]], 1);
        slots[to[i]].index = i;
    }
    for (; i < store->count; i++) slots[to[i]].index = i;
    store->columns.slot = to;
    store->spare_slot = from;
}

/* Each job takes whole columns. The slots are written in random order, so two threads that shared
 * them would keep taking the same cache lines from each other. */
static void reorder_columns(void *context, int job) {
    enum { COST_OF_SLOTS = 4 }; /* In columns. */
    const Reordering *reordering = context;
    Store *store = reordering->store;
    const int total = COST_OF_SLOTS + store_column_count(store),
              first = total * job / reordering->jobs - COST_OF_SLOTS,
              end = total * (job + 1) / reordering->jobs - COST_OF_SLOTS;
    if (job == 0) reorder_slots(reordering);
    for (int column = max_i(first, 0); column < end; column++)
        reorder_column(reordering, &store->columns.floats[column], &store->spare.floats[job]);
}

void store_reorder(Store *store, const int *sources) {
    Reordering reordering = {
        store, sources, .parts = parallel_parts(store->parallel, store->count),
        .jobs = min_i(parallel_threads(store->parallel, store->count), SPARE_COLUMNS)};
    parallel_for(store->parallel, store->count, list_hops, &reordering);
    parallel_jobs(store->parallel, reordering.jobs, reorder_columns, &reordering);
}
