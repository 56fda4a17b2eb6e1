/* A set of rows from any tables, by address. A zeroed RowSet is empty and ready for use. */
#pragma once

#include <stdbool.h>

#include "base/map.h"

typedef struct RowSet {
    Map rows;
} RowSet;

static inline bool row_set_has(const RowSet *set, const void *row) {
    return map_get(&set->rows, (uintptr_t)row);
}

static inline void row_set_add(RowSet *set, const void *row) {
    if (!row_set_has(set, row)) map_put(&set->rows, (uintptr_t)row, (void *)row);
}

static inline void row_set_release(RowSet *set) {
    map_release(&set->rows);
}
