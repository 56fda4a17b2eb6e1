#include "views/storm/lattice.h"

#include <string.h>

#define LANES_BITS 128
#include "base/lanes.h"

/* Limits on neighbouring nodes, as fractions of a cell: how much closer they may come along their
 * grid line, and how far they may shift sideways from each other. A cell then keeps at least (1 -
 * 0.6)² - 0.38² of its area. That is above zero, so it cannot fold. */
static const float MAX_SQUEEZE = 0.6f, MAX_SHEAR = 0.38f;
static const float DENT_GRIP = 1100, DENT_TWIST = 0.6f;

void lattice_init(Lattice *lattice, Arena *arena, LatticeRules rules, Vec2 half) {
    *lattice =
        (Lattice){.rules = rules, .half = half, .across = rules.columns + 1, .up = rules.rows + 1};
    lattice->cell = vec2(2 * half.x / (float)rules.columns, 2 * half.y / (float)rules.rows);
    float **columns[] = {&lattice->offset[0], &lattice->offset[1], &lattice->speed[0],
                         &lattice->speed[1],  &lattice->shown[0],  &lattice->shown[1],
                         &lattice->next,      &lattice->scratch};
    for (int i = 0; i < COUNT_OF(columns); i++)
        *columns[i] = ARENA_ARRAY(arena, float, lattice->across * lattice->up + LANE_COUNT);
}

/* An inclusive range of columns and rows, which excludes the pinned border. */
typedef struct Patch {
    int left, right, bottom, top;
} Patch;

static Patch patch_around(const Lattice *lattice, Vec2 place, float reach) {
    const Vec2 from = vec2_add(place, lattice->half);
    return (Patch){max_i(floor_i((from.x - reach) / lattice->cell.x) + 1, 1),
                   min_i(floor_i((from.x + reach) / lattice->cell.x), lattice->across - 2),
                   max_i(floor_i((from.y - reach) / lattice->cell.y) + 1, 1),
                   min_i(floor_i((from.y + reach) / lattice->cell.y), lattice->up - 2)};
}

/* Adds velocity to the nodes within `width` of a circle: `outwards` radially, plus `along`. */
static void push(Lattice *lattice, Vec2 centre, float radius, float width, float outwards,
                 Vec2 along) {
    const Patch patch = patch_around(lattice, centre, radius + width);
    for (int row = patch.bottom; row <= patch.top; row++)
        for (int column = patch.left; column <= patch.right; column++) {
            const Vec2 out = vec2_sub(lattice_home(lattice, column, row), centre);
            const float share = saturate(1 - fabsf(vec2_length(out) - radius) / width);
            const Vec2 gain = vec2_scale(vec2_along(along, vec2_unit_or(out, out), outwards),
                                         share * share * (3 - 2 * share));
            lattice->speed[0][row * lattice->across + column] += gain.x;
            lattice->speed[1][row * lattice->across + column] += gain.y;
        }
}

void lattice_blast(Lattice *lattice, Vec2 place, float radius, float speed) {
    push(lattice, place, radius * 0.4f, radius * 0.6f, speed, vec2(0, 0));
}

void lattice_blast_ring(Lattice *lattice, Vec2 centre, float radius, float width, float speed) {
    push(lattice, centre, radius, width, speed, vec2(0, 0));
}

void lattice_wake(Lattice *lattice, Vec2 place, float radius, Vec2 velocity) {
    push(lattice, place, 0, radius, 0, velocity);
}

void lattice_pin(Lattice *lattice, int column, int row) {
    const int node = row * lattice->across + column;
    for (int axis = 0; axis < 2; axis++)
        lattice->offset[axis][node] = lattice->speed[axis][node] = 0;
}

/* Pulls each node towards its dented position, more strongly the nearer it is to the dent's
 * centre. */
static void apply_dent(Lattice *lattice, Dent dent) {
    const Patch patch = patch_around(lattice, dent.place, dent.radius);
    for (int row = patch.bottom; row <= patch.top; row++)
        for (int column = patch.left; column <= patch.right; column++) {
            const int node = row * lattice->across + column;
            const Vec2 out = vec2_sub(lattice_home(lattice, column, row), dent.place);
            const float near = saturate(1 - vec2_length(out) / dent.radius),
                        share = near * near * dent.depth;
            const Vec2 wanted =
                vec2_sub(vec2_scale(vec2_turn(out, share * DENT_TWIST), 1 - 0.8f * share), out);
            lattice->speed[0][node] +=
                (wanted.x - lattice->offset[0][node]) * near * DENT_GRIP / LATTICE_HZ;
            lattice->speed[1][node] +=
                (wanted.y - lattice->offset[1][node]) * near * DENT_GRIP / LATTICE_HZ;
        }
}

/* Each axis is clamped to max_offset / sqrt(2), so a node's total offset never exceeds max_offset.
 * lattice_unfold also treats the axes separately, so it keeps that bound. */
static void step_axis(Lattice *lattice, int axis) {
    const LatticeRules rules = lattice->rules;
    const float dt = 1.0f / LATTICE_HZ, keep = 1 - rules.damping * dt,
                pull = rules.stiffness * dt * keep,
                hold = (4 * rules.stiffness + rules.homing) * dt * keep;
    const Lanes limit = lanes_splat(rules.max_offset / sqrtf(2)), zero = lanes_splat(0);
    const int across = lattice->across, last = across * (lattice->up - 1);
    float *offset = lattice->offset[axis], *speed = lattice->speed[axis], *next = lattice->next;
    /* The rows are processed as one flat array. That moves the border, so it is pinned again
     * below. */
    for (int node = across; node < last; node += LANE_COUNT) {
        const Lanes was = lanes_load(offset + node),
                    around =
                        (lanes_load(offset + node - 1) + lanes_load(offset + node + 1)) +
                        (lanes_load(offset + node - across) + lanes_load(offset + node + across)),
                    new_speed = lanes_load(speed + node) * keep + around * pull - was * hold;
        /* Adding and subtracting 16 rounds tiny offsets to zero. That keeps denormal numbers, which
         * are slow, out of a lattice that is coming to rest. */
        const Lanes now = (lanes_clamp(was + new_speed * dt, zero - limit, limit) + 16.0f) - 16.0f;
        lanes_store(next + node, now);
        lanes_store(speed + node, (now - was) * (float)LATTICE_HZ);
    }
    for (int node = across; node <= last; node += across)
        next[node] = next[node - 1] = speed[node] = speed[node - 1] = 0;
    for (int node = last; node < last + LANE_COUNT; node++) next[node] = speed[node] = 0;
    lattice->offset[axis] = next;
    lattice->next = offset;
}

static void step(Lattice *lattice) {
    for (int i = 0; i < lattice->dent_count; i++) apply_dent(lattice, lattice->dents[i]);
    for (int axis = 0; axis < 2; axis++) step_axis(lattice, axis);
}

void lattice_advance(Lattice *lattice, float seconds) {
    lattice->steps_owed = min_f(lattice->steps_owed + seconds * LATTICE_HZ, LATTICE_MAX_STEPS);
    while (lattice->steps_owed >= 1) {
        step(lattice);
        lattice->steps_owed--;
    }
}

/* The maximum decrease and increase in one axis's offset from a node to the next. Index 0 is along
 * a row, and index 1 is along a column. */
typedef struct Slopes {
    float fall[2], rise[2];
} Slopes;

static void limit_line(float *value, int stride, int count, float fall, float rise) {
    for (int at = stride; at < count * stride; at += stride)
        value[at] = min_f(value[at], value[at - stride] + rise);
    for (int at = (count - 2) * stride; at >= 0; at -= stride)
        value[at] = min_f(value[at], value[at + stride] + fall);
}

/* Lowers the values as little as possible to satisfy the slope limits. Values too low to reach from
 * the border are raised first, so that the border stays pinned at zero. */
static void lower_to_slopes(const Lattice *lattice, float *values, Slopes slopes) {
    const int across = lattice->across, up = lattice->up;
    for (int row = 0; row < up; row++)
        for (int column = 0; column < across; column++) {
            const float deepest =
                min_f(min_f((float)column * slopes.fall[0],
                            (float)(across - 1 - column) * slopes.rise[0]),
                      min_f((float)row * slopes.fall[1], (float)(up - 1 - row) * slopes.rise[1]));
            values[row * across + column] = max_f(values[row * across + column], -deepest);
        }
    for (int start = 0; start < across * up; start += across)
        limit_line(values + start, 1, across, slopes.fall[0], slopes.rise[0]);
    for (int column = 0; column < across; column++)
        limit_line(values + column, across, up, slopes.fall[1], slopes.rise[1]);
}

/* Finds the highest shape below the offsets, and the lowest shape above them, that satisfy the
 * slope limits. Their mean also satisfies the limits, and is biased in neither direction. Where no
 * slope is too steep, all three equal the offsets. */
void lattice_unfold(Lattice *lattice) {
    const float cells[2] = {lattice->cell.x, lattice->cell.y};
    const int count = lattice->across * lattice->up;
    for (int axis = 0; axis < 2; axis++) {
        const float shear = MAX_SHEAR * cells[axis];
        Slopes slopes = {{shear, shear}, {shear, shear}};
        slopes.fall[axis] = MAX_SQUEEZE * cells[axis];
        slopes.rise[axis] = 2 * lattice->rules.max_offset;
        float *below = lattice->shown[axis], *above = lattice->scratch;
        memcpy(below, lattice->offset[axis], (size_t)count * sizeof(float));
        for (int node = 0; node < count; node++) above[node] = -below[node];
        lower_to_slopes(lattice, below, slopes);
        lower_to_slopes(
            lattice, above,
            (Slopes){{slopes.rise[0], slopes.rise[1]}, {slopes.fall[0], slopes.fall[1]}});
        for (int node = 0; node < count; node++) below[node] = (below[node] - above[node]) / 2;
    }
}
