/* The implementation of the kernels in kernels.h, written once for any vector width.
 *
 * Each lane is one body, and values are never summed across lanes, so every width gives
 * bit-identical results. Lanes past the last body compute on padding, and their results are never
 * read. */
#pragma once

#include "base/lanes.h"
#include "sim/kernel_separate.h"
#include "sim/kernels.h"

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

LANES_FUNCTION Extent measure(const Store *store, Part part) {
    const Columns *body = &store->columns;
    const int count = part.end - part.first;
    Extent extent;
    float smallest_radius;
    find_range(body->x + part.first, count, &extent.low.x, &extent.high.x);
    find_range(body->y + part.first, count, &extent.low.y, &extent.high.y);
    find_range(body->radius + part.first, count, &smallest_radius, &extent.largest_radius);
    return extent;
}

/* The same arithmetic as bounds_column and bounds_row. Cell numbers are exact in a float. */
LANES_FUNCTION CellRange locate(const Store *store, Part part, const GridBounds *bounds,
                                int *cells) {
    const GridBounds at = *bounds;
    const Lanes zero = lanes_splat(0), last_column = lanes_splat((float)(at.columns - 1)),
                last_row = lanes_splat((float)(at.rows - 1));
    const float *xs = store->columns.x, *ys = store->columns.y;
    Lanes lowest = lanes_splat((float)(at.columns * at.rows)), highest = zero;
    for (int i = part.first; i < part.end; i += LANE_COUNT) {
        const Lanes x = (lanes_load(xs + i) - at.origin.x) * at.cells_per_unit;
        const Lanes y = (lanes_load(ys + i) - at.origin.y) * at.cells_per_unit;
        const Lanes column = lanes_truncate(lanes_clamp(x, zero, last_column));
        const Lanes row = lanes_truncate(lanes_clamp(y, zero, last_row));
        const Lanes cell = row * (float)at.columns + column;
        lanes_store_ints(cells + i, cell);
        lowest = lanes_min(lowest, cell);
        highest = lanes_max(highest, cell);
    }
    int lows[LANE_COUNT], highs[LANE_COUNT];
    lanes_store_ints(lows, lowest);
    lanes_store_ints(highs, highest);
    CellRange range = {lows[0], highs[0]};
    for (int lane = 1; lane < LANE_COUNT; lane++)
        range = (CellRange){min_i(range.low, lows[lane]), max_i(range.high, highs[lane])};
    return range;
}

LANES_FUNCTION void chase(const Crowd *crowd, const Store *store, Part part, Goals all, float dt) {
    const Goal *goals = all.items;
    const Columns body = store->columns;
    const Crowd out = *crowd;
    for (int i = part.first; i < part.end; i += LANE_COUNT) {
        const Lanes x = lanes_load(body.x + i), y = lanes_load(body.y + i);
        Lanes to_x = goals[0].place.x - x, to_y = goals[0].place.y - y;
        Lanes nearest_squared = to_x * to_x + to_y * to_y,
              goal_radius = lanes_splat(goals[0].radius);
        for (int g = 1; g < all.count; g++) {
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

/* Returns 1 in each lane whose offset from the current's centre is within it, and otherwise 0. */
LANES_FUNCTION Lanes within_current(const Current *current, Lanes x, Lanes y) {
    const RoundedBox *box = &current->box;
    const Lanes zero = lanes_splat(0), along = x * box->axis.x + y * box->axis.y,
                across = y * box->axis.x - x * box->axis.y;
    const Lanes beyond_x = lanes_max(lanes_max(along, -along) - box->half.x, zero),
                beyond_y = lanes_max(lanes_max(across, -across) - box->half.y, zero);
    return lanes_if_less(
        beyond_x * beyond_x + beyond_y * beyond_y, lanes_splat(box->radius * box->radius + TINY),
        lanes_splat(current->outside ? 0.0f : 1.0f), lanes_splat(current->outside ? 1.0f : 0.0f));
}

/* The same velocity as current_velocity. */
LANES_FUNCTION void carry(const Store *store, Part part, const Current *shared, float dt,
                          float grip) {
    const Current current = *shared;
    const Columns *body = &store->columns;
    const bool has_momentum = store->physics == PHYSICS_MOMENTUM;
    float *out_x = has_momentum ? body->velocity_x : body->x,
          *out_y = has_momentum ? body->velocity_y : body->y;
    for (int i = part.first; i < part.end; i += LANE_COUNT) {
        const BatchPlace place = batch_place(i, part.end);
        const Lanes x = lanes_load(store->spare.x + i) - current.box.centre.x,
                    y = lanes_load(store->spare.y + i) - current.box.centre.y;
        const Lanes within = within_current(&current, x, y),
                    mobility = lanes_load(body->mobility + i);
        const Lanes distance = lanes_sqrt(x * x + y * y + TINY), inverse = 1.0f / distance;
        const Lanes pull = lanes_min(lanes_splat(current.pull), distance * (1 / dt)) * inverse,
                    swirl = current.swirl * inverse;
        const Lanes flow_x = (current.box.axis.x * current.flow - x * pull - y * swirl) * mobility,
                    flow_y = (current.box.axis.y * current.flow - y * pull + x * swirl) * mobility;
        const Lanes old_x = load_owned(out_x, place), old_y = load_owned(out_y, place);
        store_owned(out_x, place,
                    old_x + within * (has_momentum ? (flow_x - old_x) * grip : flow_x * dt));
        store_owned(out_y, place,
                    old_y + within * (has_momentum ? (flow_y - old_y) * grip : flow_y * dt));
    }
}

LANES_FUNCTION int leaves_circle(const Store *store, Part bodies, Vec2 centre, float radius) {
    const Columns *body = &store->columns;
    const Lanes zero = lanes_splat(0);
    for (int i = bodies.first; i < bodies.end; i += LANE_COUNT) {
        const Lanes x = lanes_load(body->x + i) - centre.x, y = lanes_load(body->y + i) - centre.y,
                    was_x = lanes_load(store->spare.x + i) - centre.x,
                    was_y = lanes_load(store->spare.y + i) - centre.y;
        const Lanes room = lanes_max(radius - lanes_load(body->radius + i), zero);
        const Lanes excess =
            lanes_max(x * x + y * y, was_x * was_x + was_y * was_y) - room * room + TINY;
        if (!lanes_any_less(zero, excess)) continue;
        float excesses[LANE_COUNT];
        lanes_store(excesses, excess);
        for (int lane = 0; lane < LANE_COUNT; lane++)
            if (excesses[lane] > 0) return min_i(i + lane, bodies.end);
    }
    return bodies.end;
}
