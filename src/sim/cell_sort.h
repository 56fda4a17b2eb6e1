/* The grid's stable counting sort, which puts a store's bodies into cell order.
 *
 * Each thread owns a range of cells, and sorts the bodies that belong there. The store is nearly
 * in order from the last step, so a thread can pass over most blocks of bodies by their lowest and
 * highest cell alone. The order is the same for any number of threads. */
#pragma once

#include "sim/grid.h"

/* Needs the grid's bounds. It fills in `starts` and `fullest`, and reorders the store. */
void sort_into_cells(Grid *grid, Store *store);
