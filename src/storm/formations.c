#include "storm/formations.h"

#include "storm/foes.h"
#include "storm/placement.h"
#include "storm/ships.h"

/* The values shared by all foes of one batch. */
typedef struct Batch {
    const StormFormationRow *formation;
    Random *random;
    int count;
    float size; /* The radius of one foe. */
    Vec2 half;  /* Half extents of the box within which foes' centres may lie. */
    Vec2 ship;
    Vec2 centre; /* The centre of a cluster. */
    Vec2 turn;   /* The direction in which a ring or spiral starts. */
    int side;    /* Which of the four walls or corners to start from. */
} Batch;

/* Where a foe spawns, and its heading. A zero heading means that one is picked at random. */
typedef struct SpawnPoint {
    Vec2 place, heading;
} SpawnPoint;

static const Vec2 OUTWARD[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static Vec2 multiply_components(Vec2 a, Vec2 b) {
    return vec2(a.x * b.x, a.y * b.y);
}

static SpawnPoint along_wall(const Batch *batch, int side, int nth, int count) {
    const Vec2 out = OUTWARD[side % 4];
    const float along = (2 * (float)nth + 1) / (float)count - 1;
    return (SpawnPoint){multiply_components(vec2_along(out, vec2_left(out), along), batch->half),
                        vec2_scale(out, -1)};
}

static SpawnPoint in_corner(const Batch *batch, int side) {
    const Vec2 signs = vec2_add(OUTWARD[side % 4], OUTWARD[(side + 1) % 4]);
    const Vec2 offset = random_in_disc(batch->random, batch->formation->size);
    return (SpawnPoint){.place = multiply_components(
                            signs, vec2_sub(batch->half, vec2(fabsf(offset.x), fabsf(offset.y))))};
}

static SpawnPoint in_grid(const Batch *batch, int nth) {
    const int columns = max_i(
        round_i(sqrtf((float)batch->count * max_f(batch->half.x, 1) / max_f(batch->half.y, 1))), 1);
    const int rows = (batch->count + columns - 1) / columns, row = nth / columns;
    const Vec2 share = {(2 * (float)(nth % columns) + 1) / (float)columns - 1,
                        (2 * (float)row + 1) / (float)rows - 1};
    return (SpawnPoint){multiply_components(share, batch->half), OUTWARD[(nth + row) % 4]};
}

static SpawnPoint spawn_point(const StormRun *run, const Batch *batch, int nth) {
    const float share = (float)nth / (float)batch->count, radius = batch->formation->size;
    switch (batch->formation->layout) {
    case PATTERN_CLUSTER:
        return (SpawnPoint){.place =
                                vec2_add(batch->centre, random_in_disc(batch->random, radius))};
    case PATTERN_CORNER: return in_corner(batch, batch->side);
    case PATTERN_CORNERS: return in_corner(batch, batch->side + nth);
    case PATTERN_EDGE: return along_wall(batch, batch->side, nth, batch->count);
    case PATTERN_PINCER:
        return along_wall(batch, batch->side + 2 * nth, nth / 2, (batch->count + 1) / 2);
    case PATTERN_BORDER:
        return along_wall(batch, batch->side + nth, nth / 4, (batch->count + 3) / 4);
    case PATTERN_RING:
        return (SpawnPoint){
            .place = vec2_along(batch->ship, vec2_turn(batch->turn, share * TAU), radius)};
    case PATTERN_SPIRAL:
        return (SpawnPoint){.place =
                                vec2_along(batch->ship, vec2_turn(batch->turn, 2 * share * TAU),
                                           radius * (1 + share))};
    case PATTERN_GRID: return in_grid(batch, nth);
    case PATTERN_SCATTER: break;
    }
    return (SpawnPoint){.place = place_anywhere(run, batch->random, batch->size)};
}

Random *batch_random(StormRun *run, SpawnBatch name, Random *own) {
    if (run->rules_version < RULES_BATCHES_HAVE_OWN_STREAMS) return &run->state.spawns;
    const uint64_t table = random_stream(run->seed, name.table).state,
                   row = random_stream(table, name.row).state;
    *own = random_stream(row + (uint64_t)name.number, "batch");
    return own;
}

int formation_spawn(StormRun *run, Random *random, BatchPlan plan) {
    static const StormFormationRow SCATTERED = {.layout = PATTERN_SCATTER};
    const StormFoeRow *foe = &run->tables->foes.rows[plan.foe];
    Batch batch = {.formation = plan.formation == NO_ROW
                                    ? &SCATTERED
                                    : &run->tables->formations.rows[plan.formation],
                   .random = random,
                   .size = foe->size};
    batch.count = min_i(plan.count, storm_spawn_room(run));
    if (batch.count <= 0) return 0;
    batch.half = storm_clamp_to_arena(run->rules, storm_half_arena(run->rules), batch.size);
    batch.centre = place_anywhere(run, random, batch.formation->size);
    const Ship *ship = ships_nearest(run, batch.centre);
    batch.ship = ship ? ship->pose.now : vec2(0, 0);
    batch.centre = place_clear_of_ships(
        run, batch.centre, batch.size + min_f(batch.formation->size, batch.half.y / 2));
    batch.turn = random_direction(random);
    batch.side = random_below(random, 4);
    for (int nth = 0; nth < batch.count; nth++) {
        SpawnPoint point = spawn_point(run, &batch, nth);
        if (vec2_is_zero(point.heading))
            point.heading = foe->behaviour == BEHAVIOUR_ROCKET ? OUTWARD[random_below(random, 4)]
                                                               : random_direction(random);
        storm_spawn(run, plan.foe, place_clear_of_ships(run, point.place, batch.size),
                    point.heading, plan.speed_scale, storm_warp_time(run, plan.foe));
    }
    return batch.count;
}

int formation_spawn_batch(StormRun *run, SpawnBatch name, Random *random, BatchPlan plan) {
    run->events->batch = name;
    const int spawned = formation_spawn(run, random, plan);
    run->events->batch = (SpawnBatch){0};
    return spawned;
}
