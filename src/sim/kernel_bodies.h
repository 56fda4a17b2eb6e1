/* The implementation of the kernels in kernels.h, written once for any vector width.
 *
 * Each lane is one body, and values are never summed across lanes, so every width gives
 * bit-identical results. Lanes past the last body compute on padding, and their results are never
 * read. */
#pragma once

#include "base/lanes.h"
#include "sim/kernels.h"

/* Keeps a division by a distance of zero finite. */
#define TINY 1e-12f

LANES_FUNCTION void find_range(const float *column, int count, float *low, float *high) {
    /* Two accumulators each, so that a comparison does not wait for the previous one's result. */
    Lanes lows[2] = {lanes_splat(column[0]), lanes_splat(column[0])}, highs[2] = {lows[0], lows[0]};
    int i = 0;
    for (; i + 2 * LANE_COUNT <= count; i += 2 * LANE_COUNT) {
        const Lanes first = lanes_load(column + i), second = lanes_load(column + i + LANE_COUNT);
        lows[0] = lanes_min(lows[0], first), lows[1] = lanes_min(lows[1], second);
        highs[0] = lanes_max(highs[0], first), highs[1] = lanes_max(highs[1], second);
    }
    float ends[2 * LANE_COUNT];
    lanes_store(ends, lanes_min(lows[0], lows[1]));
    lanes_store(ends + LANE_COUNT, lanes_max(highs[0], highs[1]));
    *low = *high = column[0];
    for (int end = 0; end < 2 * LANE_COUNT; end++)
        *low = min_f(*low, ends[end]), *high = max_f(*high, ends[end]);
    for (; i < count; i++) *low = min_f(*low, column[i]), *high = max_f(*high, column[i]);
}

LANES_FUNCTION Extent measure(const Store *store) {
    Extent extent;
    float smallest_radius;
    find_range(store->columns.x, store->count, &extent.low.x, &extent.high.x);
    find_range(store->columns.y, store->count, &extent.low.y, &extent.high.y);
    find_range(store->columns.radius, store->count, &smallest_radius, &extent.largest_radius);
    return extent;
}

/* The same arithmetic as bounds_column and bounds_row. Cell numbers are exact in a float. */
LANES_FUNCTION void locate(const Store *store, const GridBounds *bounds, int *cells) {
    const GridBounds at = *bounds;
    const Lanes zero = lanes_splat(0), last_column = lanes_splat((float)(at.columns - 1)),
                last_row = lanes_splat((float)(at.rows - 1));
    const float *xs = store->columns.x, *ys = store->columns.y;
    for (int i = 0, count = store->count; i < count; i += LANE_COUNT) {
        const Lanes x = (lanes_load(xs + i) - at.origin.x) * at.cells_per_unit;
        const Lanes y = (lanes_load(ys + i) - at.origin.y) * at.cells_per_unit;
        const Lanes column = lanes_whole(lanes_clamp(x, zero, last_column));
        const Lanes row = lanes_whole(lanes_clamp(y, zero, last_row));
        lanes_store_ints(cells + i, row * (float)at.columns + column);
    }
}

LANES_FUNCTION void chase(Crowd *crowd, const Store *store, const Goal *goals, int goal_count,
                          float dt) {
    const Columns body = store->columns;
    const Crowd out = *crowd;
    for (int i = 0, count = store->count; i < count; i += LANE_COUNT) {
        const Lanes x = lanes_load(body.x + i), y = lanes_load(body.y + i);
        Lanes to_x = goals[0].place.x - x, to_y = goals[0].place.y - y;
        Lanes nearest_squared = to_x * to_x + to_y * to_y,
              goal_radius = lanes_splat(goals[0].radius);
        for (int g = 1; g < goal_count; g++) {
            const Lanes dx = goals[g].place.x - x, dy = goals[g].place.y - y;
            const Lanes squared = dx * dx + dy * dy;
            to_x = lanes_if_less(squared, nearest_squared, dx, to_x);
            to_y = lanes_if_less(squared, nearest_squared, dy, to_y);
            goal_radius =
                lanes_if_less(squared, nearest_squared, lanes_splat(goals[g].radius), goal_radius);
            nearest_squared = lanes_min(squared, nearest_squared);
        }
        const Lanes distance = lanes_sqrt(nearest_squared + TINY), inverse = 1.0f / distance;
        /* A body stops when it overlaps its goal by half, so that it certainly touches the goal but
         * does not stand on top of it. */
        const Lanes gap = distance - (goal_radius + lanes_load(body.radius + i)) * 0.5f;
        lanes_store(out.heading_x + i, to_x * inverse);
        lanes_store(out.heading_y + i, to_y * inverse);
        lanes_store(out.stride + i,
                    lanes_clamp(gap, lanes_splat(0), lanes_load(body.speed + i) * dt));
    }
}

/* A batch of consecutive bodies, one per lane, with the pushes summed for each. */
typedef struct BodyBatch {
    Lanes x, y, radius, heading_x, heading_y;
    Lanes push_x, push_y;
    Lanes against; /* The sum of the pushes' components that oppose the heading. Never positive. */
    Lanes stacked; /* The number of pushers at exactly this position, counting the body itself. */
} BodyBatch;

/* Tests each pusher in [first, end) against every lane. A pusher that does not touch a lane's body
 * adds exactly zero, so the extra pushers that a wider vector tests do not change the result. */
LANES_FUNCTION BodyBatch add_pushes(BodyBatch batch, const Pushers *pushers, int first, int end) {
    const Lanes zero = lanes_splat(0), one = lanes_splat(1), tiny = lanes_splat(TINY);
    for (int other = first; other < end; other++) {
        const Lanes dx = batch.x - pushers->x[other], dy = batch.y - pushers->y[other];
        const Lanes squared = dx * dx + dy * dy;
        const Lanes ratio =
            (batch.radius + pushers->radius[other]) / lanes_sqrt(lanes_max(squared, tiny));
        const Lanes depth_per_unit = lanes_max(ratio, one) - one;
        const Lanes push_x = dx * depth_per_unit, push_y = dy * depth_per_unit;
        batch.push_x += push_x;
        batch.push_y += push_y;
        batch.against += lanes_min(push_x * batch.heading_x + push_y * batch.heading_y, zero);
        batch.stacked += lanes_if_less(squared, tiny, one, zero);
    }
    return batch;
}

LANES_FUNCTION BodyBatch gather_huddle(const Crowd *crowd, const Grid *grid, int first) {
    const Columns *body = &grid->store->columns;
    BodyBatch batch = {
        .x = lanes_load(body->x + first),
        .y = lanes_load(body->y + first),
        .radius = lanes_min(lanes_load(body->radius + first), lanes_splat(grid->cell_size / 2)),
        .heading_x = lanes_load(crowd->heading_x + first),
        .heading_y = lanes_load(crowd->heading_y + first),
    };
    if (grid->giant_count) {
        batch.push_x = lanes_load(crowd->shove_x + first);
        batch.push_y = lanes_load(crowd->shove_y + first);
        batch.against = lanes_min(batch.push_x * batch.heading_x + batch.push_y * batch.heading_y,
                                  lanes_splat(0));
    }
    return batch;
}

/* A body yields to those ahead: the harder it is pushed back, the less of its stride it takes.
 * Without this, a crowd compresses to half its width and jitters. */
LANES_FUNCTION void move_huddle(BodyBatch batch, const Crowd *crowd, const Store *store, int first,
                                Separation separation) {
    const Lanes share = lanes_max(1.0f + batch.against * separation.yield, lanes_splat(0));
    const Lanes stride = lanes_load(crowd->stride + first) * share;
    lanes_store(store->spare.x + first,
                batch.x + (batch.push_x * separation.push + batch.heading_x * stride));
    lanes_store(store->spare.y + first,
                batch.y + (batch.push_y * separation.push + batch.heading_y * stride));
    if (!lanes_any_less(lanes_splat(1), batch.stacked)) return;
    float stacked[LANE_COUNT];
    lanes_store(stacked, batch.stacked);
    for (int lane = 0; lane < LANE_COUNT && first + lane < store->count; lane++) {
        if (stacked[lane] <= 1) continue;
        const Vec2 nudge = crowd_nudge(store, first + lane);
        store->spare.x[first + lane] += nudge.x;
        store->spare.y[first + lane] += nudge.y;
    }
}

/* A huddle may run past the end of its grid row. The next row then overwrites those results. */
LANES_FUNCTION void separate(const Crowd *crowd, const Grid *grid, const Pushers *pushers,
                             Separation separation) {
    const GridBounds bounds = grid->bounds;
    const Pushers near = *pushers;
    const float *xs = grid->store->columns.x;
    for (int row = 0; row < bounds.rows; row++) {
        const int row_cell = row * bounds.columns, end = grid->starts[row_cell + bounds.columns];
        const int lowest = max_i(row - 1, 0) * bounds.columns;
        const int highest = min_i(row + 1, bounds.rows - 1) * bounds.columns;
        for (int first = grid->starts[row_cell]; first < end; first += LANE_COUNT) {
            const int last = min_i(first + LANE_COUNT, end) - 1;
            const int left = max_i(bounds_column(&bounds, xs[first]) - 1, 0);
            const int past = min_i(bounds_column(&bounds, xs[last]) + 2, bounds.columns);
            BodyBatch batch = gather_huddle(crowd, grid, first);
            for (int cell = lowest; cell <= highest; cell += bounds.columns)
                batch =
                    add_pushes(batch, &near, near.starts[cell + left], near.starts[cell + past]);
            move_huddle(batch, crowd, grid->store, first, separation);
        }
    }
}
