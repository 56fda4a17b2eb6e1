#include "sim/cell_sort.h"

#include "sim/kernels.h"
#include "sim/store_order.h"

typedef struct Sort {
    const Grid *grid;
    int first_cells[MAX_LOOP_PARTS + 1]; /* Job n owns the cells from entry n up to entry n + 1. */
    int fullest[MAX_LOOP_PARTS];
} Sort;

/* Writes each body's cell to the grid's `scratch`. */
static void locate_part(void *context, Part part) {
    const Grid *grid = context;
    for (int first = part.first; first < part.end; first += PART_ALIGNMENT)
        grid->block_cells[first / PART_ALIGNMENT] = grid->kernels->locate(
            grid->store, (Part){.first = first, .end = min_i(first + PART_ALIGNMENT, part.end)},
            &grid->bounds, grid->scratch);
}

/* Counts the bodies in each of the cells from `low` up to `past`, and returns how many bodies are
 * in earlier cells. */
static int count_bodies(const Grid *grid, int low, int past, int *restrict counts) {
    const int *restrict cells = grid->scratch;
    const int count = grid->store->count;
    int earlier = 0;
    memset(counts + low, 0, (size_t)(past - low) * sizeof(int));
    for (int first = 0; first < count; first += PART_ALIGNMENT) {
        const CellRange block = grid->block_cells[first / PART_ALIGNMENT];
        const int end = min_i(first + PART_ALIGNMENT, count);
        if (block.high < low) earlier += end - first;
        if (block.high < low || block.low >= past) continue;
        if (block.low >= low && block.high < past) {
#pragma GCC unroll 4
            for (int i = first; i < end; i++) counts[cells[i]]++;
            continue;
        }
        for (int i = first; i < end; i++)
            if (cells[i] < low)
                earlier++;
            else if (cells[i] < past)
                counts[cells[i]]++;
    }
    return earlier;
}

/* `next` holds the next free index of each cell. */
static void place_bodies(const Grid *grid, int low, int past, int *restrict next) {
    const int *restrict cells = grid->scratch;
    int *restrict sources = grid->sources;
    const int count = grid->store->count;
    for (int first = 0; first < count; first += PART_ALIGNMENT) {
        const CellRange block = grid->block_cells[first / PART_ALIGNMENT];
        if (block.high < low || block.low >= past) continue;
        const int end = min_i(first + PART_ALIGNMENT, count);
        if (block.low >= low && block.high < past) {
#pragma GCC unroll 4
            for (int i = first; i < end; i++) sources[next[cells[i]]++] = i;
            continue;
        }
        for (int i = first; i < end; i++)
            if (cells[i] >= low && cells[i] < past) sources[next[cells[i]]++] = i;
    }
}

/* A cell's entry in `ends` holds its count, then its start, and at last its end. */
static void sort_own_cells(void *context, int job) {
    Sort *sort = context;
    const int low = sort->first_cells[job], past = sort->first_cells[job + 1];
    int *ends = sort->grid->starts + 1;
    int total = count_bodies(sort->grid, low, past, ends), fullest = 0;
#pragma GCC unroll 4
    for (int cell = low; cell < past; cell++) {
        const int size = ends[cell];
        fullest = max_i(fullest, size);
        ends[cell] = total;
        total += size;
    }
    sort->fullest[job] = fullest;
    place_bodies(sort->grid, low, past, ends);
}

void sort_into_cells(Grid *grid, Store *store) {
    const int jobs = parallel_threads(store->parallel, store->count);
    Sort sort = {.grid = grid};
    parallel_for(store->parallel, store->count, locate_part, grid);
    for (int job = 1; job < jobs; job++)
        sort.first_cells[job] = max_i(sort.first_cells[job - 1],
                                      grid->scratch[parallel_part(store->count, jobs, job).first]);
    sort.first_cells[jobs] = grid->bounds.columns * grid->bounds.rows;
    parallel_jobs(store->parallel, jobs, sort_own_cells, &sort);
    grid->fullest = 0;
    for (int job = 0; job < jobs; job++) grid->fullest = max_i(grid->fullest, sort.fullest[job]);
    store_reorder(store, grid->sources);
}
