#include "sim/store_order.h"

/* A hop always copies this many bodies. Later hops overwrite any that were too many. */
enum { HOP_LENGTH = 4, ITEM_SIZE = sizeof(float) };
_Static_assert(sizeof(int) == ITEM_SIZE, "slots are copied as floats are");

/* A column of floats or of slots, and the spare that receives its new order. */
typedef struct Copy {
    char *to;
    const char *from;
} Copy;

/* The columns are copied in rounds, each of which fills all the spares. A thread has the same part
 * of every column, which is also the part that it goes on to move. */
typedef struct Reordering {
    Store *store;
    const int *sources;
    int round;
    Copy copies[SPARE_COLUMNS + 1];
    int copy_count;
    int hop_ends[MAX_LOOP_PARTS]; /* A part's hops begin at the index of its first body. */
} Reordering;

/* A part's last few bodies are copied singly, so that no hop runs on into another thread's part. */
static int end_of_hopping(Part part) {
    return max_i(part.first, part.end - HOP_LENGTH);
}

/* A hop is always written, but counted only if it is needed, since a branch here would often be
 * mispredicted. Returns the end of the list. */
static int list_hops(const int *restrict sources, Part part, Hop *restrict hops) {
    int end = part.first, expected = NOBODY;
#pragma GCC unroll 4
    for (int i = part.first, past = end_of_hopping(part); i < past; i++) {
        hops[end] = (Hop){i, sources[i]};
        end += (sources[i] != expected) | ((unsigned)i % HOP_LENGTH == 0);
        expected = sources[i] + 1;
    }
    return end;
}

static inline void copy_items(Copy copy, Hop hop, size_t count) {
    memcpy(copy.to + (ptrdiff_t)hop.to * ITEM_SIZE, copy.from + (ptrdiff_t)hop.from * ITEM_SIZE,
           count * ITEM_SIZE);
}

static void copy_part(void *context, Part part) {
    Reordering *reordering = context;
    Hop *hops = reordering->store->hops;
    if (reordering->round == 0)
        reordering->hop_ends[part.number] = list_hops(reordering->sources, part, hops);
    const int end = reordering->hop_ends[part.number];
    for (int column = 0; column < reordering->copy_count; column++) {
        const Copy copy = reordering->copies[column];
#pragma GCC unroll 4
        for (int i = part.first; i < end; i++) copy_items(copy, hops[i], HOP_LENGTH);
        for (int i = end_of_hopping(part); i < part.end; i++)
            copy_items(copy, (Hop){i, reordering->sources[i]}, 1);
    }
}

/* The slots are written in random order, so this is one thread's job. Two that shared it would keep
 * taking the same cache lines from each other. */
static void index_slots(const Store *store) {
    enum { AHEAD = 4 * LOOK_AHEAD };
    const int *restrict slot_of = store->columns.slot;
    Slot *restrict slots = store->slots;
    int i = 0;
#pragma GCC unroll 4
    for (const int end = store->count - AHEAD; i < end; i++) {
        __builtin_prefetch(&slots[slot_of[i + AHEAD]], 1);
        slots[slot_of[i]].index = i;
    }
    for (; i < store->count; i++) slots[slot_of[i]].index = i;
}

/* Every job copies its part, and the first one also updates the slots. */
static void copy_last_round(void *context, int job) {
    const Store *store = ((Reordering *)context)->store;
    const int parts = parallel_parts(store->parallel, store->count);
    if (job == 0) index_slots(store);
    copy_part(context, parallel_part(store->count, parts, job));
}

/* Each old column becomes a spare, so the next round writes to memory that is in the cache. */
static void swap_with_spares(Reordering *reordering, int first, int end) {
    Store *store = reordering->store;
    reordering->copy_count = 0;
    for (int column = first; column < end; column++) {
        float *from = store->columns.floats[column], *to = store->spare.floats[column - first];
        reordering->copies[reordering->copy_count++] = (Copy){(char *)to, (char *)from};
        store->columns.floats[column] = to;
        store->spare.floats[column - first] = from;
    }
    if (first > 0) return;
    int *from = store->columns.slot, *to = store->spare_slot;
    reordering->copies[reordering->copy_count++] = (Copy){(char *)to, (char *)from};
    store->columns.slot = to;
    store->spare_slot = from;
}

void store_reorder(Store *store, const int *sources) {
    Reordering reordering = {store, .sources = sources};
    const int columns = store_column_count(store);
    for (int first = 0; first < columns; first += SPARE_COLUMNS, reordering.round++) {
        swap_with_spares(&reordering, first, min_i(first + SPARE_COLUMNS, columns));
        if (first + SPARE_COLUMNS < columns)
            parallel_for(store->parallel, store->count, copy_part, &reordering);
        else
            parallel_jobs(store->parallel, parallel_parts(store->parallel, store->count),
                          copy_last_round, &reordering);
    }
}
