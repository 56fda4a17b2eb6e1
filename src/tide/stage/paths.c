#include "tide/stage/paths.h"
#include "mechanics/swarms.h"

void paths_refresh(void *state) {
    TideRun *run = state;
    if (!run->flow) return;
    Vec2 goals[MAX_PLAYERS];
    int count = 0;
    for (int player = 0; player < run->players; player++)
        if (hero_is_alive(&run->state.heroes[player]))
            goals[count++] = run->state.heroes[player].pose.now;
    /* The way round a wall may lie well out of sight. */
    const bool has_barriers = run->terrain.stage->pathfinding;
    const float margin = 2 * run->rules->spawn_margin + (has_barriers ? run->half_view.y / 2 : 0);
    const Barriers barriers = {run->mechanics.placed,
                               has_barriers ? run->mechanics.state.solid_shapes : 0};
    const bool walls_fit = flow_build(run->flow, &run->terrain, barriers, run->state.centre.now,
                                      vec2_add(run->half_view, vec2(margin, margin)),
                                      run->rules->cell_size, goals, count);
    limit_note(run->limits, LIMIT_WALLS, !walls_fit);
}

int paths_period(const void *state) {
    return ((const TideRun *)state)->rules->path_period;
}

static void steer_part(void *state, Part part) {
    const TideRun *run = state;
    for (int foe = part.first; foe < part.end; foe++) {
        const int at = flow_cell(run->flow, store_place(&run->foes, foe));
        if (at == OFF_FIELD) continue;
        const FlowCell cell = run->flow->cells[at];
        const float unit = cell.x && cell.y ? 0.70710678f : 1;
        if (!cell.x && !cell.y) continue;
        run->crowd.heading_x[foe] = (float)cell.x * unit;
        run->crowd.heading_y[foe] = (float)cell.y * unit;
    }
}

void paths_steer(TideRun *run) {
    if (run->flow) parallel_for(run->foes.parallel, run->foes.count, steer_part, run);
}

/* The field may know no way round an obstacle on its own edge, and a boss has to arrive. */
static bool is_unseen_boss(const TideRun *run, int foe) {
    return foe_at(run, foe)->rank == RANK_BOSS &&
           run->rules_version >= RULES_UNSEEN_BOSSES_CROSS_OBSTACLES &&
           !party_sees(run, store_place(&run->foes, foe), 0);
}

static bool passes_over_obstacles(const TideRun *run, int foe) {
    return foe_row(run, foe)->movement == MOVEMENT_FLOCK ||
           foe_is_of_a_body(&run->mechanics, foe) || is_unseen_boss(run, foe);
}

/* The radius used against obstacles is capped, or a large foe would get stuck between them. */
static inline Vec2 out_of_obstacles(const TideRun *run, int foe, Vec2 place) {
    const int at = flow_cell(run->flow, place);
    if (at == OFF_FIELD || !run->flow->cells[at].wall) return place;
    const Vec2 clear = wall_push_out(&run->flow->walls[run->flow->cells[at].wall - 1], place,
                                     min_f(store_radius(&run->foes, foe), run->rules->cell_size));
    const bool has_moved = clear.x != place.x || clear.y != place.y;
    return has_moved && !passes_over_obstacles(run, foe) ? clear : place;
}

enum { LONGEST_PART = 16, MAX_PARTS = 64 };

static inline bool is_long_move(Vec2 from, Vec2 to) {
    return vec2_distance_squared(from, to) > LONGEST_PART * LONGEST_PART;
}

/* A long move is made in parts, each too short to reach the middle of the thinnest obstacle. */
void paths_stop_at_obstacles(TideRun *run, int foe, Vec2 from) {
    if (!run->flow || !is_long_move(from, store_place(&run->foes, foe))) return;
    const Vec2 move = vec2_sub(store_place(&run->foes, foe), from);
    const int parts = min_i(floor_i(vec2_length(move) / LONGEST_PART) + 1, MAX_PARTS);
    for (int i = 0; i < parts; i++)
        from = out_of_obstacles(run, foe, vec2_along(from, move, 1 / (float)parts));
    store_move(&run->foes, foe, from);
}

/* Only a crowd with pressure or momentum can be forced through an obstacle. A plain crowd's long
 * moves are not made in parts, since that would alter old replays. */
static void keep_part_out(void *state, Part part) {
    TideRun *run = state;
    const bool can_be_forced = run->foes.physics != PHYSICS_PLAIN;
    for (int foe = part.first; foe < part.end; foe++) {
        if (can_be_forced &&
            is_long_move(crowd_origin(&run->foes, foe), store_place(&run->foes, foe)))
            paths_stop_at_obstacles(run, foe, crowd_origin(&run->foes, foe));
        store_move(&run->foes, foe, out_of_obstacles(run, foe, store_place(&run->foes, foe)));
    }
}

void paths_keep_out(TideRun *run) {
    if (run->flow) parallel_for(run->foes.parallel, run->foes.count, keep_part_out, run);
}
