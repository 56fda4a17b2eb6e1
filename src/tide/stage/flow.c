#include "tide/stage/flow.h"

#include <stdlib.h>
#include <string.h>

#include "sim/input.h"

/* A step costs 5 straight and 7 diagonally, which approximates 1 to sqrt(2). A cell inside a wall
 * is expensive but not impassable, so that a body pushed into a wall still has a way out. */
enum {
    STRAIGHT = 5,
    DIAGONAL = 7,
    IN_WALL = 30,
    IN_BARRIER = 250,
    UNREACHED = 1 << 28,
    MAX_SWEEPS = 8
};

typedef struct CostField {
    int cost[FLOW_CELLS];
    uint8_t toll[FLOW_CELLS]; /* Multiplier for the cost of a step from this cell. */
} CostField;

static void add_wall(Flow *flow, CostField *field, int number, float girth) {
    const Wall *wall = &flow->walls[number];
    const float cell = 1 / flow->cells_per_unit, reach = wall->radius + girth + cell,
                solid = wall->radius + cell / 3;
    const Vec2 low = vec2_sub(wall->from, flow->origin), high = vec2_sub(wall->to, flow->origin);
    for (int line = max_i(floor_i((low.y - reach) / cell), 0);
         line <= min_i(floor_i((high.y + reach) / cell), FLOW_LINES - 1); line++)
        for (int column = max_i(floor_i((low.x - reach) / cell), 0);
             column <= min_i(floor_i((high.x + reach) / cell), FLOW_COLUMNS - 1); column++) {
            const int at = line * FLOW_COLUMNS + column;
            const Vec2 middle =
                vec2_along(flow->origin, vec2((float)column + 0.5f, (float)line + 0.5f), cell);
            const float squared = segment_distance_squared(wall->from, wall->to, middle);
            if (squared < solid * solid) field->toll[at] = IN_WALL;
            const Wall *rival =
                flow->cells[at].wall ? &flow->walls[flow->cells[at].wall - 1] : NULL;
            if (!rival ||
                sqrtf(squared) - wall->radius <
                    sqrtf(segment_distance_squared(rival->from, rival->to, middle)) - rival->radius)
                flow->cells[at].wall = (uint8_t)(number + 1);
        }
}

/* Adds every wall in the field's area. Returns false if they did not all fit. */
static bool add_walls(Flow *flow, CostField *field, const Terrain *terrain, float girth) {
    const Vec2 far =
        vec2_along(flow->origin, vec2(FLOW_COLUMNS, FLOW_LINES), 1 / flow->cells_per_unit);
    flow->wall_count = 0;
    for (int line = terrain_square(terrain, flow->origin.y); line <= terrain_square(terrain, far.y);
         line++)
        for (int column = terrain_square(terrain, flow->origin.x);
             column <= terrain_square(terrain, far.x); column++) {
            const Wall wall = terrain_wall(terrain, column, line);
            if (wall.row == NO_ROW) continue;
            if (flow->wall_count == FLOW_MAX_WALLS) return false;
            flow->walls[flow->wall_count] = wall;
            add_wall(flow, field, flow->wall_count++, girth);
        }
    return true;
}

/* Sets the flag of each cell whose middle is less than `margin` outside the box. */
static void cover_box(const Flow *flow, const RoundedBox *box, float margin, bool *covered) {
    const Vec2 half = vec2_add(box_half_extent(box), vec2(margin, margin)),
               centre = vec2_sub(box->centre, flow->origin),
               low = vec2_scale(vec2_sub(centre, half), flow->cells_per_unit),
               high = vec2_scale(vec2_add(centre, half), flow->cells_per_unit);
    for (int line = max_i(floor_i(low.y), 0); line <= min_i(floor_i(high.y), FLOW_LINES - 1);
         line++)
        for (int column = max_i(floor_i(low.x), 0);
             column <= min_i(floor_i(high.x), FLOW_COLUMNS - 1); column++) {
            const Vec2 middle =
                vec2_along(flow->origin, vec2((float)column + 0.5f, (float)line + 0.5f),
                           1 / flow->cells_per_unit);
            covered[line * FLOW_COLUMNS + column] |= box_clearance(box, middle).distance < margin;
        }
}

/* A wall is thickened by half a cell each way, so that no path slips through a thin one. */
static void add_barriers(const Flow *flow, CostField *field, Barriers barriers) {
    bool in_wall[FLOW_CELLS] = {0}, in_bounds[FLOW_CELLS] = {0}, has_bounds = false;
    for (const Placed *shape = barriers.rows; shape < barriers.rows + barriers.count; shape++) {
        if (shape->source > 0 || !(shape->affects & KIND_FOE)) continue;
        const bool is_wall = shape->kind == SHAPE_KIND_WALL;
        has_bounds |= !is_wall;
        cover_box(flow, &shape->box, is_wall ? 0.5f / flow->cells_per_unit : 0,
                  is_wall ? in_wall : in_bounds);
    }
    for (int at = 0; barriers.count && at < FLOW_CELLS; at++)
        if (in_wall[at] || (has_bounds && !in_bounds[at])) field->toll[at] = IN_BARRIER;
}

/* Relaxes every cell's cost from its neighbours, in row-major order if `order` is 1 and in reverse
 * if it is -1. Returns whether any cost decreased. */
static bool sweep(Flow *flow, CostField *field, int order) {
    static const struct {
        int x, y, cost;
    } BEHIND[] = {{-1, 0, STRAIGHT}, {0, -1, STRAIGHT}, {-1, -1, DIAGONAL}, {1, -1, DIAGONAL}};
    bool improved = false;
    for (int l = 1; l < FLOW_LINES - 1; l++)
        for (int c = 1; c < FLOW_COLUMNS - 1; c++) {
            const int at = order > 0 ? l * FLOW_COLUMNS + c : FLOW_CELLS - 1 - l * FLOW_COLUMNS - c;
            for (int i = 0; i < COUNT_OF(BEHIND); i++) {
                const int cost =
                    field->cost[at + order * (BEHIND[i].y * FLOW_COLUMNS + BEHIND[i].x)] +
                    BEHIND[i].cost * field->toll[at];
                if (cost >= field->cost[at]) continue;
                field->cost[at] = cost;
                flow->cells[at].x = (int8_t)(order * BEHIND[i].x);
                flow->cells[at].y = (int8_t)(order * BEHIND[i].y);
                improved = true;
            }
        }
    return improved;
}

/* Clears the direction of each cell whose path is no longer than it would be with no walls. A body
 * there heads straight for its goal, which looks smoother than moving in eight directions. */
static void straighten(Flow *flow, const CostField *field, const int *goals, int goal_count) {
    for (int at = 0; at < FLOW_CELLS; at++) {
        int open = UNREACHED;
        for (int g = 0; g < goal_count; g++) {
            const int across = abs(at % FLOW_COLUMNS - goals[g] % FLOW_COLUMNS),
                      along = abs(at / FLOW_COLUMNS - goals[g] / FLOW_COLUMNS);
            open = min_i(open, STRAIGHT * max_i(across, along) +
                                   (DIAGONAL - STRAIGHT) * min_i(across, along));
        }
        if (field->cost[at] == open || open <= DIAGONAL) flow->cells[at].x = flow->cells[at].y = 0;
    }
}

bool flow_build(Flow *flow, const Terrain *terrain, Barriers barriers, Vec2 centre, Vec2 half,
                float girth, const Vec2 *goals, int goal_count) {
    enum { BORDER = 4 }; /* Two cells per side: the edge cell, and one lost to rounding. */
    const float cell = 2 * max_f(half.x / (FLOW_COLUMNS - BORDER), half.y / (FLOW_LINES - BORDER));
    /* Snap the origin to whole cells, so that cells stay fixed in the world as the party moves.
     * Otherwise a foe beside a wall would keep changing direction. */
    flow->origin = vec2_scale(vec2(floorf(centre.x / cell) - FLOW_COLUMNS / 2.0f,
                                   floorf(centre.y / cell) - FLOW_LINES / 2.0f),
                              cell);
    flow->cells_per_unit = 1 / cell;
    memset(flow->cells, 0, sizeof flow->cells);
    CostField field;
    memset(field.toll, 1, sizeof field.toll);
    for (int at = 0; at < FLOW_CELLS; at++) field.cost[at] = UNREACHED;
    const bool walls_fit = add_walls(flow, &field, terrain, girth);
    add_barriers(flow, &field, barriers);
    int goal_cells[MAX_PLAYERS], count = 0;
    for (int g = 0; g < goal_count; g++) {
        goal_cells[count] = flow_cell(flow, goals[g]);
        if (goal_cells[count] != OFF_FIELD) field.cost[goal_cells[count++]] = 0;
    }
    for (int pass = 0; pass < MAX_SWEEPS; pass++)
        if (!sweep(flow, &field, pass % 2 ? -1 : 1) && pass > 0) break;
    straighten(flow, &field, goal_cells, count);
    return walls_fit;
}
