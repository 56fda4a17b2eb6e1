/* The kernel that moves the crowd: `separate` in kernels.h. Like the others in kernel_bodies.h, it
 * is written once for any vector width. It is also compiled once for each level of Physics, so that
 * a plain crowd pays nothing for pressure and momentum. */
#pragma once

#include "base/lanes.h"
#include "sim/kernels.h"

/* Keeps a division by a distance of zero finite. */
#define TINY 1e-12f
/* The function is inlined, so that its `physics` argument is a constant. */
#define SPECIALISED __attribute__((always_inline)) LANES_FUNCTION

/* A batch of consecutive bodies, one per lane, with the pushes summed for each. */
typedef struct BodyBatch {
    Lanes x, y, radius, heading_x, heading_y;
    Lanes push_x, push_y;
    Lanes against; /* The sum of the pushes' components that oppose the heading. Never positive. */
    Lanes stacked; /* The number of pushers at exactly this position, counting the body itself. */
    Lanes overlap; /* The sum of the depths of its overlaps with other bodies. */
    Lanes per_radius; /* 1 over its true radius. `radius` is held to half a cell. */
} BodyBatch;

/* The bodies of a batch are those from `first` on. Only `owned` of its lanes may be changed, since
 * the bodies after those belong to another grid row, and perhaps to another thread. */
typedef struct BatchPlace {
    int first;
    unsigned owned;
} BatchPlace;

static inline BatchPlace batch_place(int first, int end) {
    return (BatchPlace){first, (unsigned)clamp_i(end - first, 0, LANE_COUNT)};
}

LANES_FUNCTION Lanes load_owned(const float *column, BatchPlace place) {
    if (place.owned == LANE_COUNT) return lanes_load(column + place.first);
    float values[LANE_COUNT] = {0};
    memcpy(values, column + place.first, place.owned * sizeof(float));
    return lanes_load(values);
}

LANES_FUNCTION void store_owned(float *column, BatchPlace place, Lanes value) {
    if (place.owned == LANE_COUNT) {
        lanes_store(column + place.first, value);
        return;
    }
    float values[LANE_COUNT];
    lanes_store(values, value);
    memcpy(column + place.first, values, place.owned * sizeof(float));
}

/* One pusher against every lane. A zeroed Contact pushes nothing. */
typedef struct Contact {
    Lanes dx, dy;
    Lanes length; /* The distance, or with momentum the overlap's depth. */
    Lanes ratio;  /* The sum of the two radii, or with momentum the depth, over the distance. */
} Contact;

/* A square root and a division take long, and work that waits for them clogs the processor's
 * scheduler. So each contact is added only after the next two have been begun. */
typedef struct Pipeline {
    Contact older, newer;
} Pipeline;

LANES_FUNCTION Contact pipeline_shift(Pipeline *pipeline, Contact newest) {
    const Contact oldest = pipeline->older;
    *pipeline = (Pipeline){pipeline->newer, newest};
    return oldest;
}

/* A pusher that does not touch a lane's body adds exactly zero, so the extra pushers that a wider
 * vector tests do not change the result. */
SPECIALISED BodyBatch add_contact(BodyBatch batch, Contact contact, Physics physics) {
    const Lanes zero = lanes_splat(0), one = lanes_splat(1);
    Lanes depth_per_unit = contact.ratio;
    if (physics != PHYSICS_MOMENTUM) depth_per_unit = lanes_max(contact.ratio, one) - one;
    const Lanes push_x = contact.dx * depth_per_unit, push_y = contact.dy * depth_per_unit;
    batch.push_x += push_x;
    batch.push_y += push_y;
    if (physics == PHYSICS_MOMENTUM) {
        batch.against +=
            lanes_min(contact.dx * batch.heading_x + contact.dy * batch.heading_y, zero) *
            depth_per_unit;
        batch.stacked += depth_per_unit;
        batch.overlap += contact.length;
    } else {
        batch.against += lanes_min(push_x * batch.heading_x + push_y * batch.heading_y, zero);
    }
    if (physics == PHYSICS_PRESSURE) batch.overlap += depth_per_unit * contact.length;
    return batch;
}

/* The turns in which a batch meets the pushers of one grid row. In turn t every lane meets pusher
 * t, or if the walk is staggered, lane n meets pusher t + n. Either way a lane meets all that touch
 * it in the same order, so the choice changes no result. */
typedef struct Walk {
    int first, end;
    bool is_staggered;
} Walk;

/* Each lane's neighbours are in the grid's columns from `left` up to `past`. */
typedef struct Neighbourhoods {
    int left[LANE_COUNT], past[LANE_COUNT];
} Neighbourhoods;

/* The same arithmetic as bounds_column. */
LANES_FUNCTION Neighbourhoods find_neighbourhoods(Lanes x, const GridBounds *bounds) {
    const Lanes zero = lanes_splat(0), columns = lanes_splat((float)bounds->columns);
    const Lanes column = lanes_truncate(
        lanes_clamp((x - bounds->origin.x) * bounds->cells_per_unit, zero, columns - 1.0f));
    Neighbourhoods near;
    lanes_store_ints(near.left, lanes_max(column - 1.0f, zero));
    lanes_store_ints(near.past, lanes_min(column + 2.0f, columns));
    return near;
}

/* Bodies and pushers both run from left to right, so in an even crowd a staggered walk takes about
 * half of the turns. It may not leave the row, where it could meet a pusher twice. */
LANES_FUNCTION Walk plan_walk(const int *starts, int columns, const Neighbourhoods *near,
                              int lanes) {
    const Walk straight = {starts[near->left[0]], starts[near->past[lanes - 1]], false};
    if (lanes < LANE_COUNT) return straight;
    Walk staggered = {straight.first, starts[near->past[0]], true};
#pragma GCC unroll 8
    for (int lane = 1; lane < LANE_COUNT; lane++) {
        staggered.first = min_i(staggered.first, starts[near->left[lane]] - lane);
        staggered.end = max_i(staggered.end, starts[near->past[lane]] - lane);
    }
    const bool fits = staggered.first >= starts[0] && staggered.end + LANE_COUNT <= starts[columns];
    return fits && staggered.end - staggered.first <= straight.end - straight.first ? staggered
                                                                                    : straight;
}

SPECIALISED Lanes load_pushers(const float *column, int turn, bool is_staggered) {
    return is_staggered ? lanes_load(column + turn) : lanes_splat(column[turn]);
}

SPECIALISED BodyBatch add_pushes(BodyBatch batch, const Pushers *pushers, Walk walk,
                                 Pipeline *pipeline, Physics physics) {
    const Lanes zero = lanes_splat(0), one = lanes_splat(1), tiny = lanes_splat(TINY);
    for (int turn = walk.first; turn < walk.end; turn++) {
        const Lanes dx = batch.x - load_pushers(pushers->x, turn, walk.is_staggered),
                    dy = batch.y - load_pushers(pushers->y, turn, walk.is_staggered),
                    reach = batch.radius + load_pushers(pushers->radius, turn, walk.is_staggered);
        const Lanes squared = dx * dx + dy * dy, distance = lanes_sqrt(lanes_max(squared, tiny));
        const Contact contact = {dx, dy, distance, reach / distance};
        batch.stacked += lanes_if_less(squared, tiny, one, zero);
        batch = add_contact(batch, pipeline_shift(pipeline, contact), physics);
    }
    return batch;
}

/* As add_pushes, for a crowd with momentum, which no old replay has, and so may round differently.
 * This form needs fewer registers. Its `stacked` is only about right: a pusher at the same position
 * adds the sum of the radii over the root of TINY, and any other adds next to nothing. */
SPECIALISED BodyBatch add_springs(BodyBatch batch, const Pushers *pushers, Walk walk,
                                  Pipeline *pipeline) {
    for (int turn = walk.first; turn < walk.end; turn++) {
        const Lanes dx = batch.x - load_pushers(pushers->x, turn, walk.is_staggered),
                    dy = batch.y - load_pushers(pushers->y, turn, walk.is_staggered),
                    reach = batch.radius + load_pushers(pushers->radius, turn, walk.is_staggered);
        const Lanes distance = lanes_sqrt(dx * dx + (dy * dy + TINY));
        const Lanes depth = lanes_max(reach - distance, lanes_splat(0));
        const Contact contact = {dx, dy, depth, depth / distance};
        batch = add_contact(batch, pipeline_shift(pipeline, contact), PHYSICS_MOMENTUM);
    }
    return batch;
}

SPECIALISED BodyBatch take_walk(BodyBatch batch, const Pushers *pushers, Walk walk,
                                Pipeline *pipeline, Physics physics) {
    return physics == PHYSICS_MOMENTUM ? add_springs(batch, pushers, walk, pipeline)
                                       : add_pushes(batch, pushers, walk, pipeline, physics);
}

SPECIALISED BodyBatch gather_batch(const Crowd *crowd, const Grid *grid, int first,
                                   Physics physics) {
    const Columns *body = &grid->store->columns;
    BodyBatch batch = {
        .x = lanes_load(body->x + first),
        .y = lanes_load(body->y + first),
        .radius = lanes_min(lanes_load(body->radius + first), lanes_splat(grid->cell_size / 2)),
        .heading_x = lanes_load(crowd->heading_x + first),
        .heading_y = lanes_load(crowd->heading_y + first),
    };
    if (physics >= PHYSICS_PRESSURE)
        batch.per_radius = 1.0f / (lanes_load(body->radius + first) + TINY);
    if (grid->giant_count) {
        batch.push_x = lanes_load(crowd->shoves.x + first);
        batch.push_y = lanes_load(crowd->shoves.y + first);
        if (physics >= PHYSICS_PRESSURE) batch.overlap = lanes_load(crowd->shoves.overlap + first);
        batch.against =
            physics == PHYSICS_MOMENTUM
                ? lanes_load(crowd->shoves.against + first)
                : lanes_min(batch.push_x * batch.heading_x + batch.push_y * batch.heading_y,
                            lanes_splat(0));
    }
    return batch;
}

/* Rounds a value that is dying away to zero, since some processors are slow with tiny numbers. */
LANES_FUNCTION Lanes without_denormals(Lanes value) {
    return (value + 1.0f) - 1.0f;
}

/* The overlaps include the body's own with itself, which is one diameter deep. Pressure follows
 * them slowly, so that a foe that arrives inside the crowd is not crushed by its first step. */
SPECIALISED void update_pressure(BodyBatch batch, const Store *store, BatchPlace place,
                                 const Separation *separation) {
    const Lanes before = load_owned(store->columns.pressure, place);
    const Lanes now = lanes_clamp((batch.overlap - 2.0f * batch.radius) * batch.per_radius,
                                  lanes_splat(0), lanes_splat(MAX_PRESSURE));
    store_owned(store->columns.pressure, place,
                without_denormals(before + (now - before) * separation->pressure_response));
}

/* A body yields to those ahead: the harder it is pushed back, the less of its stride it takes.
 * Without this, a crowd compresses to half its width and jitters. Returns the share that it takes.
 */
LANES_FUNCTION Lanes share_of_stride(BodyBatch batch, Lanes yield) {
    return lanes_max(1.0f + batch.against * yield, lanes_splat(0));
}

/* Returns a body's walking speed in a crowd with momentum. It brakes at once, but regains its pace
 * gradually, so a fast walker presses on the crowd no harder than a slow one. */
LANES_FUNCTION Lanes next_pace(BodyBatch batch, Lanes wanted, Lanes pace,
                               const Separation *separation) {
    const Momentum *momentum = &separation->momentum;
    const Lanes share = share_of_stride(batch, batch.per_radius * (1 / momentum->squeeze));
    const Lanes gain =
        batch.radius * momentum->acceleration +
        lanes_if_less(batch.against, lanes_splat(0), lanes_splat(0), pace * momentum->pace_growth);
    return lanes_min(wanted * share, pace + gain * share * separation->dt);
}

/* Overlaps act as springs. Their push slows a body's walk first, and the rest of it changes the
 * body's velocity. Returns the batch moved by that velocity, and sets `stride` to the walk. */
SPECIALISED BodyBatch coast(BodyBatch batch, Lanes *stride, const Store *store, BatchPlace place,
                            const Separation *separation) {
    const Momentum *momentum = &separation->momentum;
    const Columns *body = &store->columns;
    const float dt = separation->dt, kept = 1 - momentum->drag * dt;
    const Lanes gain = lanes_load(body->mobility + place.first) * (momentum->spring * dt);
    const Lanes kick_x = batch.push_x * gain, kick_y = batch.push_y * gain;
    const Lanes pace =
        next_pace(batch, *stride * (1 / dt), load_owned(body->pace, place), separation);
    const Lanes braking =
        lanes_clamp(-(kick_x * batch.heading_x + kick_y * batch.heading_y), lanes_splat(0), pace);
    Lanes x = load_owned(body->velocity_x, place) * kept + (kick_x + batch.heading_x * braking);
    Lanes y = load_owned(body->velocity_y, place) * kept + (kick_y + batch.heading_y * braking);
    const Lanes top = lanes_splat(momentum->top_speed), squared = x * x + y * y;
    if (lanes_any_less(top * top, squared)) {
        const Lanes scale =
            lanes_if_less(top * top, squared, top / lanes_sqrt(squared + TINY), lanes_splat(1));
        x *= scale;
        y *= scale;
    }
    x = without_denormals(x);
    y = without_denormals(y);
    store_owned(body->velocity_x, place, x);
    store_owned(body->velocity_y, place, y);
    store_owned(body->pace, place, pace - braking);
    *stride = (pace - braking) * dt;
    batch.x += x * dt;
    batch.y += y * dt;
    return batch;
}

/* Bodies at exactly the same position cannot push each other, so each gets a nudge. */
LANES_FUNCTION void nudge_stacked_bodies(BodyBatch batch, const Store *store, BatchPlace place) {
    float stacked[LANE_COUNT];
    lanes_store(stacked, batch.stacked);
    for (int lane = 0; lane < (int)place.owned; lane++) {
        if (stacked[lane] <= 1) continue;
        const Vec2 nudge = crowd_nudge(store, place.first + lane);
        store->spare.x[place.first + lane] += nudge.x;
        store->spare.y[place.first + lane] += nudge.y;
    }
}

SPECIALISED void move_batch(BodyBatch batch, const Crowd *crowd, const Store *store,
                            BatchPlace place, const Separation *separation, Physics physics) {
    Lanes stride = lanes_load(crowd->stride + place.first);
    if (physics >= PHYSICS_PRESSURE) update_pressure(batch, store, place, separation);
    if (physics == PHYSICS_MOMENTUM)
        batch = coast(batch, &stride, store, place, separation);
    else
        stride *= share_of_stride(batch, lanes_splat(separation->yield));
    store_owned(store->spare.x, place,
                batch.x + (batch.push_x * separation->push + batch.heading_x * stride));
    store_owned(store->spare.y, place,
                batch.y + (batch.push_y * separation->push + batch.heading_y * stride));
    if (lanes_any_less(lanes_splat(1), batch.stacked)) nudge_stacked_bodies(batch, store, place);
}

/* A plain batch writes only to the spare columns, so it may run on into the thread's next row,
 * which then overwrites those results. That is faster than storing a part of a vector. */
SPECIALISED void separate_rows(const Crowd *crowd, const Grid *grid, Part rows,
                               const Separation *shared, Physics physics) {
    const GridBounds bounds = grid->bounds;
    const Separation separation = *shared;
    const int end_cell = rows.end * bounds.columns, last_end = grid->starts[end_cell];
    for (int row = rows.first; row < rows.end; row++) {
        const int row_cell = row * bounds.columns, end = grid->starts[row_cell + bounds.columns];
        const int owned_end = physics == PHYSICS_PLAIN ? last_end : end;
        const Pushers *lowest = &crowd->rows[max_i(row - 1, 0)],
                      *highest = &crowd->rows[min_i(row + 1, bounds.rows - 1)];
        for (int first = grid->starts[row_cell]; first < end; first += LANE_COUNT) {
            BodyBatch batch = gather_batch(crowd, grid, first, physics);
            const Neighbourhoods near = find_neighbourhoods(batch.x, &bounds);
            Pipeline pipeline = {0};
            for (const Pushers *pushers = lowest; pushers <= highest; pushers++) {
                const Walk walk = plan_walk(pushers->starts, bounds.columns, &near,
                                            min_i(end - first, LANE_COUNT));
                /* Two calls, so that each loop is compiled for one kind of walk. */
                batch = walk.is_staggered
                            ? take_walk(batch, pushers, (Walk){walk.first, walk.end, true},
                                        &pipeline, physics)
                            : take_walk(batch, pushers, (Walk){walk.first, walk.end, false},
                                        &pipeline, physics);
            }
            batch =
                add_contact(add_contact(batch, pipeline.older, physics), pipeline.newer, physics);
            /* In add_springs a body meets itself, which adds 2e6 times its radius. Much more than
             * that means that another body is at the same position. */
            if (physics == PHYSICS_MOMENTUM)
                batch.stacked = lanes_if_less(batch.radius * 2.5e6f, batch.stacked, lanes_splat(2),
                                              lanes_splat(1));
            move_batch(batch, crowd, grid->store, batch_place(first, owned_end), &separation,
                       physics);
        }
    }
}

LANES_FUNCTION void separate(const Crowd *crowd, const Grid *grid, Part rows,
                             const Separation *separation) {
    switch (grid->store->physics) {
    case PHYSICS_PLAIN: separate_rows(crowd, grid, rows, separation, PHYSICS_PLAIN); break;
    case PHYSICS_PRESSURE: separate_rows(crowd, grid, rows, separation, PHYSICS_PRESSURE); break;
    case PHYSICS_MOMENTUM: separate_rows(crowd, grid, rows, separation, PHYSICS_MOMENTUM); break;
    }
}
