#include "sight/route.h"

#include <string.h>

#include "base/macros.h"

static const float CELL = 32, LINE_STEP = 16, LONGEST_LINE = 640;
/* The share of its radius by which a player's line must clear a wall. It slides past the rest. */
static const float SQUEEZE = 0.8f;
/* What a unit of distance costs, where open ground costs 1. */
static const float HARMFUL_COST = 6, NEAR_WALL_COST = 1.5f;

enum { SIDE = 96, CELLS = SIDE * SIDE, MAX_VISITS = 3000, MAX_OPEN = 2048, WAYPOINT_STEPS = 10 };

typedef enum CellState { CELL_UNKNOWN, CELL_SURVEYED, CELL_OPEN, CELL_VISITED } CellState;

typedef struct Cell {
    float cost; /* Of the cheapest way here so far, unless the state is CELL_SURVEYED. */
    uint16_t previous;
    uint8_t room; /* Held between 0 and 255. */
    bool is_harmful;
} Cell;

typedef struct OpenCell {
    float estimate;
    int cell;
} OpenCell;

typedef struct Search {
    const Surveyor *surveyor;
    Vec2 origin, goal;
    uint8_t states[CELLS];
    Cell cells[CELLS];       /* A cell is uninitialised while its state is CELL_UNKNOWN. */
    OpenCell open[MAX_OPEN]; /* A binary heap, with the lowest estimate first. */
    int open_count;
} Search;

/* The last stretch is not tested, since a goal may lie against a wall. */
static bool is_line_clear(const Surveyor *surveyor, Vec2 from, Vec2 to) {
    const Vec2 way = vec2_toward(from, to, vec2(0, 0));
    const int steps = floor_i(min_f(vec2_distance(from, to), LONGEST_LINE) / LINE_STEP);
    for (int step = 1; step < steps; step++) {
        const Ground ground =
            surveyor->survey(surveyor->context, vec2_along(from, way, (float)step * LINE_STEP));
        if (ground.is_harmful || ground.room < SQUEEZE * surveyor->radius) return false;
    }
    return true;
}

static Vec2 centre_of(const Search *search, int cell) {
    const int column = cell % SIDE, line = cell / SIDE;
    return vec2_along(search->origin, vec2((float)column, (float)line), CELL);
}

static bool is_on_edge(int cell) {
    return cell < SIDE || cell >= CELLS - SIDE || cell % SIDE == 0 || cell % SIDE == SIDE - 1;
}

static Cell *surveyed(Search *search, int cell) {
    if (search->states[cell] == CELL_UNKNOWN) {
        const Surveyor *surveyor = search->surveyor;
        const Ground ground = surveyor->survey(surveyor->context, centre_of(search, cell));
        search->cells[cell] = (Cell){.room = (uint8_t)clamp_f(ground.room, 0, UINT8_MAX),
                                     .is_harmful = ground.is_harmful};
        search->states[cell] = CELL_SURVEYED;
    }
    return &search->cells[cell];
}

static void push_open(Search *search, OpenCell entry) {
    if (search->open_count == MAX_OPEN) return;
    int at = search->open_count++;
    for (; at > 0 && search->open[(at - 1) / 2].estimate > entry.estimate; at = (at - 1) / 2)
        search->open[at] = search->open[(at - 1) / 2];
    search->open[at] = entry;
}

static int pop_open(Search *search) {
    OpenCell *open = search->open;
    const int first = open[0].cell, count = --search->open_count;
    int at = 0;
    for (int child = 1; child < count; at = child, child = 2 * child + 1) {
        if (child + 1 < count && open[child + 1].estimate < open[child].estimate) child++;
        if (open[count].estimate <= open[child].estimate) break;
        open[at] = open[child];
    }
    open[at] = open[count];
    return first;
}

/* If the room at the two ends of a step adds up to its length, no wall can lie across it. */
static void try_step(Search *search, int from, int to, float length) {
    if (search->states[to] == CELL_VISITED) return;
    const Cell *start = &search->cells[from];
    Cell *end = surveyed(search, to);
    if (end->room < SQUEEZE * search->surveyor->radius || start->room + end->room < length) return;
    const float cost_per_unit = end->is_harmful    ? HARMFUL_COST
                                : end->room < CELL ? NEAR_WALL_COST
                                                   : 1,
                cost = start->cost + cost_per_unit * length;
    if (search->states[to] == CELL_OPEN && cost >= end->cost) return;
    search->states[to] = CELL_OPEN;
    end->cost = cost;
    end->previous = (uint16_t)from;
    push_open(search, (OpenCell){cost + vec2_distance(centre_of(search, to), search->goal), to});
}

/* Returns the cell at which the route ends: one beside the goal, one on the edge if the goal lies
 * beyond the grid, or else the nearest to the goal that was reached. */
static int explore(Search *search, int start, bool *is_blocked) {
    static const int NEIGHBOURS[] = {1, SIDE, -1, -SIDE, SIDE + 1, SIDE - 1, 1 - SIDE, -1 - SIDE};
    const Vec2 offset = vec2_sub(search->goal, search->origin);
    const bool is_goal_beyond =
        min_f(offset.x, offset.y) < 0 || max_f(offset.x, offset.y) > (SIDE - 1) * CELL;
    int nearest = start;
    float least_distance = INFINITY;
    surveyed(search, start);
    push_open(search, (OpenCell){0, start});
    for (int visits = 0; visits < MAX_VISITS && search->open_count > 0;) {
        const int cell = pop_open(search);
        if (search->states[cell] == CELL_VISITED) continue;
        search->states[cell] = CELL_VISITED;
        visits++;
        const float distance = vec2_distance(centre_of(search, cell), search->goal);
        if (distance < 1.5f * CELL || (is_goal_beyond && is_on_edge(cell))) return cell;
        if (distance < least_distance) {
            least_distance = distance;
            nearest = cell;
        }
        for (int i = 0; i < COUNT_OF(NEIGHBOURS) && !is_on_edge(cell); i++)
            try_step(search, cell, cell + NEIGHBOURS[i], i < 4 ? CELL : CELL * sqrtf(2));
    }
    *is_blocked = true;
    return nearest;
}

/* Returns the farthest of the route's first few cells that can be walked to in a straight line. */
static Vec2 choose_waypoint(const Search *search, int start, int end) {
    int steps = 0;
    for (int cell = end; cell != start; cell = search->cells[cell].previous) steps++;
    for (; steps > 2; steps--, end = search->cells[end].previous)
        if (steps <= WAYPOINT_STEPS &&
            is_line_clear(search->surveyor, centre_of(search, start), centre_of(search, end)))
            break;
    return centre_of(search, end);
}

Route route_find(const Surveyor *surveyor, Vec2 from, Vec2 to) {
    if (is_line_clear(surveyor, from, to))
        return (Route){.waypoint = to, .length = vec2_distance(from, to), .is_direct = true};
    /* The player stands on the centre of a cell, and the grid reaches farther towards the goal. */
    const Vec2 shift = vec2_limit(vec2_scale(vec2_sub(to, from), 0.5f / CELL), SIDE / 4.0f);
    const int column = SIDE / 2 - round_i(shift.x), line = SIDE / 2 - round_i(shift.y),
              start = line * SIDE + column;
    Search search; /* Not zero-initialised, because it is large. */
    search.surveyor = surveyor;
    search.origin = vec2_along(from, vec2((float)column, (float)line), -CELL);
    search.goal = to;
    search.open_count = 0;
    memset(search.states, CELL_UNKNOWN, sizeof search.states);
    Route route = {0};
    const int end = explore(&search, start, &route.is_blocked);
    route.waypoint = choose_waypoint(&search, start, end);
    route.length = search.cells[end].cost + vec2_distance(centre_of(&search, end), to);
    return route;
}
