#include "sim/current.h"

#include "sim/kernels.h"

/* The cells that a current may touch, with `top` and `right` included. */
typedef struct Carrying {
    const Current *current;
    const Grid *grid;
    float dt, grip;
    int bottom, top, left, right;
    int jobs;
} Carrying;

static Part bodies_in_row(const Carrying *carrying, int row) {
    const int *starts = carrying->grid->starts + (ptrdiff_t)row * carrying->grid->bounds.columns;
    return (Part){.first = starts[carrying->left], .end = starts[carrying->right + 1]};
}

static void carry_rows(void *context, int job) {
    const Carrying *carrying = context;
    const int rows = carrying->top - carrying->bottom + 1;
    for (int nth = rows * job / carrying->jobs; nth < rows * (job + 1) / carrying->jobs; nth++)
        carrying->grid->kernels->carry(carrying->grid->store,
                                       bodies_in_row(carrying, carrying->bottom + nth),
                                       carrying->current, carrying->dt, carrying->grip);
}

int current_carry(const Current *current, const Grid *grid, float dt, float grip) {
    const GridBounds *bounds = &grid->bounds;
    const Vec2 half = current->outside ? vec2(1e12f, 1e12f) : box_half_extent(&current->box),
               low = vec2_sub(current->box.centre, half),
               high = vec2_add(current->box.centre, half);
    Carrying carrying = {current,
                         grid,
                         dt,
                         grip,
                         .bottom = bounds_row(bounds, low.y),
                         .top = bounds_row(bounds, high.y),
                         .left = bounds_column(bounds, low.x),
                         .right = bounds_column(bounds, high.x)};
    int tested = 0;
    for (int row = carrying.bottom; row <= carrying.top; row++)
        tested += bodies_in_row(&carrying, row).end - bodies_in_row(&carrying, row).first;
    carrying.jobs = parallel_parts(grid->store->parallel, tested);
    parallel_jobs(grid->store->parallel, carrying.jobs, carry_rows, &carrying);
    return tested;
}
