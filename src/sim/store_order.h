/* Moves a store's bodies into a new order.
 *
 * From one step to the next most bodies keep their neighbours in the order. So the new order is
 * first written as a list of hops, each of which copies a few consecutive bodies, and that list is
 * then applied to every column. */
#pragma once

#include "sim/store.h"

typedef struct Hop {
    int to, from;
} Hop;

/* Gives each index the body that was at the index that `sources` holds for it. */
void store_reorder(Store *store, const int *sources);
