/* Every wall is convex, so it lies wholly behind the line that touches it at its nearest point. A
 * move that stays in front of that line for every wall nearby cannot cross any of them. All moves
 * here are cut into such safe parts. */
#include "mechanics/travel.h"

#include "mechanics/budget.h"

static const float STRIP_WIDTH = 128;
/* Up to this many walls and bounds, testing them all is faster than asking the index. */
enum { FEW_WALLS = 8 };
/* A body this near a wall touches it. */
static const float SKIN = 0.1f;
/* A move may go this far past a wall's line, so that rounding cannot stop a slide along it. */
static const float SLACK = 0.01f;

/* The strips from `first` to `last`, before their numbers wrap round. */
typedef struct Strips {
    int first, last;
} Strips;

static Strips strips_within(float centre, float half) {
    const int first = floor_i((centre - half) / STRIP_WIDTH);
    return (Strips){first, min_i(floor_i((centre + half) / STRIP_WIDTH), first + WALL_STRIPS - 1)};
}

static void mark_strips(uint64_t bits[WALL_STRIPS][WALL_WORDS], Strips strips, int wall) {
    for (int strip = strips.first; strip <= strips.last; strip++)
        bits[(unsigned)strip % WALL_STRIPS][wall / 64] |= (uint64_t)1 << wall % 64;
}

static uint64_t walls_in_strips(const uint64_t bits[WALL_STRIPS][WALL_WORDS], Strips strips,
                                int word) {
    uint64_t walls = 0;
    for (int strip = strips.first; strip <= strips.last; strip++)
        walls |= bits[(unsigned)strip % WALL_STRIPS][word];
    return walls;
}

/* The walls and bounds come first among the placed shapes. */
void walls_index(Mechanics *mechanics) {
    WallIndex *index = &mechanics->wall_index;
    if (mechanics->state.solid_shapes) *index = (WallIndex){0};
    for (int i = 0; i < mechanics->state.solid_shapes; i++) {
        const Placed *placed = &mechanics->placed[i];
        const Vec2 half = box_half_extent(&placed->box);
        index->has_bounds |= placed->kind == SHAPE_KIND_BOUNDS;
        if (placed->kind != SHAPE_KIND_WALL) continue;
        mark_strips(index->columns, strips_within(placed->box.centre.x, half.x), i);
        mark_strips(index->rows, strips_within(placed->box.centre.y, half.y), i);
    }
}

/* One body's move, and the walls that it could meet. */
typedef struct Journey {
    const Mechanics *mechanics;
    int64_t *work_left;
    Traveller traveller;
    Passage passage;
    int wall_count;
    const Placed *walls[MAX_PLACED];
} Journey;

static void find_walls(Journey *journey, Kind side, Vec2 centre, float reach) {
    const Mechanics *mechanics = journey->mechanics;
    const WallIndex *index = &mechanics->wall_index;
    const int count = mechanics->state.solid_shapes;
    journey->wall_count = 0;
    if (count <= FEW_WALLS) {
        for (const Placed *wall = mechanics->placed; wall < mechanics->placed + count; wall++)
            if (wall->kind == SHAPE_KIND_WALL && wall->affects & side)
                journey->walls[journey->wall_count++] = wall;
        return;
    }
    const Strips columns = strips_within(centre.x, reach), rows = strips_within(centre.y, reach);
    for (int word = 0; word * 64 < count; word++)
        for (uint64_t bits = walls_in_strips(index->columns, columns, word) &
                             walls_in_strips(index->rows, rows, word);
             bits; bits &= bits - 1) {
            const Placed *wall = &mechanics->placed[word * 64 + __builtin_ctzll(bits)];
            if (wall->affects & side) journey->walls[journey->wall_count++] = wall;
            *journey->work_left -= 1;
        }
}

static Clearance clearance_of(const Journey *journey, const Placed *placed, Vec2 point) {
    *journey->work_left -= COST_OF_CLEARANCE;
    return box_clearance(&placed->box, point);
}

/* Returns the bounds that the point is deepest within or nearest to, or NULL if there are none. */
static const Placed *nearest_bounds(const Journey *journey, Kind side, Vec2 point,
                                    Clearance *nearest) {
    const Mechanics *mechanics = journey->mechanics;
    if (!mechanics->wall_index.has_bounds) return NULL;
    const Placed *found = NULL, *end = mechanics->placed + mechanics->state.solid_shapes;
    *journey->work_left -= mechanics->state.solid_shapes;
    for (const Placed *placed = mechanics->placed; placed < end; placed++) {
        if (placed->kind != SHAPE_KIND_BOUNDS || !(placed->affects & side)) continue;
        const Clearance clearance = clearance_of(journey, placed, point);
        if (found && clearance.distance >= nearest->distance) continue;
        found = placed;
        *nearest = clearance;
    }
    return found;
}

/* Moves the body by as much of `move` as is safe, and returns that share. It stays `gap` from each
 * wall, or comes no nearer if it is nearer already. `blocker` gets the wall that cut the move
 * short. A wall that has the body's centre inside it does not block, so that the body can leave. */
static float advance(Journey *journey, Vec2 move, float gap, const Placed **blocker) {
    float share = 1;
    for (int i = 0; i < journey->wall_count; i++) {
        const Clearance clearance =
            clearance_of(journey, journey->walls[i], journey->passage.place);
        const float approach = -vec2_dot(move, clearance.normal),
                    room = max_f(clearance.distance - gap, 0);
        if (clearance.distance <= 0 || approach * share <= room + SLACK) continue;
        share = room / approach;
        *blocker = journey->walls[i];
    }
    journey->passage.place = vec2_along(journey->passage.place, move, share);
    return share;
}

/* Moves the body away from one shape. It may be squeezed into other walls, but only half way. */
static void eject(Journey *journey, const Placed *shape, Vec2 normal, float distance) {
    const Placed *blocker = NULL;
    advance(journey, vec2_scale(normal, distance), journey->traveller.radius / 2, &blocker);
    journey->passage.normal = normal;
    journey->passage.shape = shape->source;
}

/* A body overlaps a wall when it has been put there, or when the wall has come or moved. */
static void leave_walls(Journey *journey) {
    for (int i = 0; i < journey->wall_count && *journey->work_left >= 0; i++) {
        const Clearance clearance =
            clearance_of(journey, journey->walls[i], journey->passage.place);
        const float depth = journey->traveller.radius - clearance.distance;
        if (depth <= 2 * SLACK) continue;
        eject(journey, journey->walls[i], clearance.normal, depth);
    }
}

/* What is left of the move after the last try is dropped. */
static void slide(Journey *journey, Vec2 move) {
    enum { MAX_TRIES = 10 };
    const float radius = journey->traveller.radius;
    for (int try = 0; try < MAX_TRIES && !vec2_is_zero(move); try++) {
        const Placed *wall = NULL;
        move = vec2_scale(move, 1 - advance(journey, move, radius, &wall));
        if (!wall) return;
        const Clearance clearance = clearance_of(journey, wall, journey->passage.place);
        if (clearance.distance > radius + SKIN) continue;
        move = velocity_along_wall(move, clearance.normal);
        journey->passage.normal = clearance.normal;
        journey->passage.shape = wall->source;
    }
}

/* A corner takes two pushes, one from each side. */
static void return_to_bounds(Journey *journey) {
    const Traveller traveller = journey->traveller;
    for (int push = 0; push < 2; push++) {
        Clearance clearance = {0};
        const Placed *bounds =
            nearest_bounds(journey, traveller.side, journey->passage.place, &clearance);
        if (!bounds) return;
        const float excess = clearance.distance +
                             min_f(traveller.radius, min_f(bounds->box.half.x, bounds->box.half.y) +
                                                         bounds->box.radius);
        if (excess <= 0.001f) return;
        const Vec2 inward = vec2_scale(clearance.normal, -1), first = journey->passage.normal;
        eject(journey, bounds, inward, excess);
        if (push) journey->passage.normal = vec2_unit_or(vec2_add(first, inward), inward);
    }
}

/* Within bounds a long move is made in parts, so that it does not jump from one area to another. */
Passage placed_travel(const Mechanics *mechanics, Traveller traveller, Vec2 from, Vec2 to) {
    enum { MAX_PARTS = 64 };
    if (!mechanics->state.solid_shapes) return (Passage){.place = to};
    if (limit_note(mechanics->game.limits, LIMIT_WALL_BUDGET, *mechanics->wall_work_left < 0))
        return (Passage){.place = from};
    Journey journey; /* It is too large to zero for every foe. */
    journey.mechanics = mechanics;
    journey.work_left = mechanics->wall_work_left;
    journey.traveller = traveller;
    journey.traveller.radius = max_f(traveller.radius, 0.5f);
    journey.passage = (Passage){.place = from};
    journey.wall_count = 0;

    Clearance start = {0};
    const bool is_bounded = nearest_bounds(&journey, traveller.side, from, &start) &&
                            (!traveller.may_be_outside || start.distance < 0);
    if (is_bounded && start.distance >= 0) return_to_bounds(&journey);
    const float length = vec2_distance(from, to);
    find_walls(&journey, traveller.side, journey.passage.place,
               length + 3 * journey.traveller.radius);
    leave_walls(&journey);
    const int parts =
        is_bounded ? clamp_i(floor_i(length / max_f(traveller.radius, 2)) + 1, 1, MAX_PARTS) : 1;
    for (int i = 0; i < parts; i++) {
        slide(&journey, vec2_scale(vec2_sub(to, from), 1 / (float)parts));
        if (is_bounded) return_to_bounds(&journey);
    }
    const bool has_arrived = vec2_distance_squared(journey.passage.place, to) < SKIN * SKIN;
    return journey.passage.shape || !has_arrived ? journey.passage : (Passage){.place = to};
}

float clearing_radius(const Mechanics *mechanics, Kind side, Vec2 point, int64_t *work_left) {
    if (*work_left < 0) return 0;
    Journey journey;
    journey.mechanics = mechanics;
    journey.work_left = work_left;
    const float largest = mechanics->state.solid_shapes <= FEW_WALLS ? 1e5f : 2 * STRIP_WIDTH;
    find_walls(&journey, side, point, largest);
    Clearance bounds = {.distance = largest};
    nearest_bounds(&journey, side, point, &bounds);
    float radius = min_f(fabsf(bounds.distance), largest);
    for (int i = 0; i < journey.wall_count; i++)
        radius = min_f(radius, clearance_of(&journey, journey.walls[i], point).distance);
    return radius - SKIN;
}
