#include "content/load_order.h"

#include <stdlib.h>

#include "base/memory.h"

typedef enum Visit { VISIT_NONE, VISIT_BEGUN, VISIT_DONE } Visit;

typedef struct Sorter {
    ModList list;
    Visit *visits;
    int *order; /* Where the next index goes. */
} Sorter;

/* Returns the index of the mod that must load before the relation's owner, or -1. */
static int predecessor(ModList list, const Relation *relation) {
    const LoadedMod *target =
        relation->kind == RELATION_CONFLICTS ? NULL : relation_target(list, relation);
    return target && (relation->kind == RELATION_REQUIRES || relation_admits(relation, target))
               ? (int)(target - list.mods)
               : -1;
}

/* Whether the mod requires, directly or through others, one that is waiting for it. */
static bool requires_waiting_mod(const Sorter *sorter, int index, bool *searched) {
    if (index < 0 || searched[index] || sorter->visits[index] == VISIT_DONE) return false;
    if (sorter->visits[index] == VISIT_BEGUN) return true;
    searched[index] = true;
    const Manifest *manifest = &sorter->list.mods[index].manifest;
    for (const Relation *next = manifest->relations;
         next < manifest->relations + manifest->relation_count; next++)
        if (next->kind == RELATION_REQUIRES &&
            requires_waiting_mod(sorter, predecessor(sorter->list, next), searched))
            return true;
    return false;
}

/* In a cycle, an "after" gives way to a "requires". */
static bool can_go_first(const Sorter *sorter, int index) {
    bool *searched = memory_alloc((size_t)sorter->list.count, sizeof(bool));
    const bool blocked = requires_waiting_mod(sorter, index, searched);
    free(searched);
    return !blocked;
}

static void place_after_predecessors(Sorter *sorter, int index) {
    if (index < 0 || sorter->visits[index] != VISIT_NONE) return;
    sorter->visits[index] = VISIT_BEGUN;
    const Manifest *manifest = &sorter->list.mods[index].manifest;
    for (const Relation *next = manifest->relations;
         next < manifest->relations + manifest->relation_count; next++) {
        const int earlier = predecessor(sorter->list, next);
        if (next->kind == RELATION_REQUIRES ||
            (mod_is_active(&sorter->list.mods[index]) && can_go_first(sorter, earlier)))
            place_after_predecessors(sorter, earlier);
    }
    sorter->visits[index] = VISIT_DONE;
    *sorter->order++ = index;
}

void mods_order(ModList list, int *order) {
    Sorter sorter = {.list = list, .visits = memory_alloc((size_t)list.count, sizeof(Visit))};
    sorter.order = order;
    for (int i = 0; i < list.count; i++) place_after_predecessors(&sorter, i);
    free(sorter.visits);
}
